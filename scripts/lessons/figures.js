// Keeps the kit's elements away from Markdown, which would read a blank line in a lab's code as the end of the HTML.
import { parse } from 'node-html-parser';
import { cueLabels } from './labels.js';
import { replaceInProse } from './tidy.js';

const ELEMENT = /<((?:snake|console|queue|deck|grid|shuffle)-[\w-]+)[\s>][^]*?<\/\1\s*>/gi;

/** What stands for a figure in the text: its number, between two characters that nobody types. */
const TICKET = /\uE000(\d+)\uE001/g;

export const holdsOnlyFigures = (text) => text.replace(TICKET, '').trim() === '';

/** One reading of a lesson's figures, each of which leaves a ticket in the text. */
export class Figures {
  #html = [];

  constructor(language) {
    this.language = language;
  }

  /** Takes a parsed element, and gives its ticket. */
  keep(element) {
    const figure = element.clone();
    for (const name of ['data-opening-cues', 'data-cues']) {
      const cues = figure.getAttribute(name);
      if (cues) figure.setAttribute(name, cueLabels(cues, this.language).join('|'));
    }
    return `\uE000${this.#html.push(figure.outerHTML) - 1}\uE001`;
  }

  /** Swaps each element that is written out in the text for a ticket. */
  takeFrom(text) {
    return replaceInProse(text, ELEMENT, (html) => this.keep(parse(html).firstChild));
  }

  returnTo(html) {
    return html.replace(TICKET, (_, number) => this.#html[number]);
  }
}

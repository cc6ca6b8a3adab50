// Keeps the kit's elements away from Markdown, which would read a blank line in a lab's code as the end of the HTML.
import { type HTMLElement, parse } from 'node-html-parser';
import { at } from '../../core/structures/checked.js';
import type { Language } from '../../i18n/registry.js';
import { cueLabels } from './labels.js';
import { replaceInProse } from './prose.js';

const ELEMENT = /<((?:snake|console|queue|deck|grid|shuffle)-[\w-]+)[\s>][^]*?<\/\1\s*>/gi;

/** What stands for a figure in the text: its number, between two characters that nobody types. */
const MARKER = /\uE000(\d+)\uE001/g;

export const tagsIn = (html: string): string[] => [...html.matchAll(ELEMENT)].map(([, tag = '']) => tag.toLowerCase());

export const holdsOnlyFigures = (text: string): boolean => text.replace(MARKER, '').trim() === '';

/** One reading of a lesson's figures, each of which leaves a marker in the text. */
export class Figures {
  #html: string[] = [];

  constructor(private language: Language) {}

  /** Takes a parsed element, and gives its marker. */
  keep(element: HTMLElement): string {
    const figure = element.clone() as HTMLElement;
    for (const name of ['data-opening-cues', 'data-cues']) {
      const cues = figure.getAttribute(name);
      if (cues) figure.setAttribute(name, cueLabels(cues, this.language).join('|'));
    }
    return `\uE000${this.#html.push(figure.outerHTML) - 1}\uE001`;
  }

  /** Swaps each element that is written out in the text for a marker. */
  takeFrom(text: string): string {
    return replaceInProse(text, ELEMENT, ([html]) => this.keep(at(parse(html).children, 0)));
  }

  returnTo(html: string): string {
    return html.replace(MARKER, (_, number) => at(this.#html, Number(number)));
  }
}

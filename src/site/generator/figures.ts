// Keeps the kit's elements away from Markdown, which would read a blank line in a lab's code as the end of the HTML.
import MarkdownIt from 'markdown-it';
import { type HTMLElement, parse } from 'node-html-parser';
import { at, present } from '../../core/structures/checked.js';
import type { Language } from '../../i18n/registry.js';
import { cueLabels } from './labels.js';
import { replaceInProse } from './prose.js';

const ELEMENT = /<((?:snake|console|queue|stack|list|deck|grid|shuffle)-[\w-]+)[\s>][^]*?<\/\1\s*>/gi;

/** What stands for a figure in the text: its number, between two characters that nobody types. */
const MARKER = /\uE000(\d+)\uE001/g;

export const tagsIn = (html: string): string[] => [...html.matchAll(ELEMENT)].map(([, tag = '']) => tag.toLowerCase());

export const holdsOnlyFigures = (text: string): boolean => text.replace(MARKER, '').trim() === '';

const markdown = new MarkdownIt();

/** A fenced block inside an element is its code. One inside a script is only a part of that script's text. */
function withFencesAsHtml(element: string): string {
  if (/<script/i.test(element)) return element;
  const lines = element.split('\n');
  const fences = markdown.parse(element, {}).filter(({ type }) => type === 'fence');
  for (const fence of fences.reverse()) {
    const [start, end] = present(fence.map);
    lines.splice(start, end - start, markdown.renderer.render([fence], markdown.options, {}));
  }
  return lines.join('\n');
}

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
    return replaceInProse(text, ELEMENT, ([html]) => this.keep(at(parse(withFencesAsHtml(html)).children, 0)));
  }

  returnTo(html: string): string {
    return html.replace(MARKER, (_, number) => at(this.#html, Number(number)));
  }
}

// From a listing's template to the lines that the panel shows.
import type { CodeLanguage } from '../../core/input/look.js';
import type { Step } from '../../core/structures/steps.js';
import type { Names } from '../../i18n/phrase.js';
import type { Translator } from '../../i18n/translator.js';
import type { QueueMoment } from '../../ui/frames/frame.js';
import { taggedLines } from './listings/template.js';

export interface ListingLine {
  text: string;
  /** The line before it was translated. */
  english: string;
  tags: string[];
}

export interface ListingOptions {
  language: CodeLanguage;
  /** The pointers' names, which must be legal in code. */
  names: Names;
  /** Translates pseudocode. Real code stays in English. */
  t: Translator<string>;
}

/** Writes the code of a frame's queue, or of its whole game. */
export type Listing = (frame: QueueMoment, options: ListingOptions) => ListingLine[];

/** `placeholders` are the formulas that pseudocode names, and anything else that its lines have in braces. */
export function linesOf(listing: string, { language, t }: ListingOptions, placeholders: object = {}): ListingLine[] {
  // The pieces are joined as they are, or a formula such as -1 would get the minus sign of prose.
  const translate = (line: string) => t.phrase(line, placeholders).join('');
  return taggedLines(listing).map(({ text, tags }) => ({
    text: language === 'pseudocode' ? text.replace(/\S.*/, translate) : text,
    english: text,
    tags,
  }));
}

/** The line on which a step happens; −1 if there is none. */
export function lineOf(lines: ListingLine[], { label, topic }: Step): number {
  const exact = lines.findIndex(({ tags }) => tags.includes(`${label}:${topic}`));
  return exact >= 0 ? exact : lines.findIndex(({ tags }) => tags.includes(label));
}

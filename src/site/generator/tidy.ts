// Undoes the slips of typing that Markdown or HTML would take in silence for something else.
import { replaceInProse } from './prose.js';

const OPENING_TAG = /<([a-z][\w-]*)(\s[^<>]*?)?(\/?)>/gi;
const CURLY_VALUE = /=\s*(?:[“”„«»]([^"“”„«»]*)["“”„«»]|"([^"“”=]*)[“”](?=\s|$)|[‘’‚]([^'‘’"]*)['‘’])/g;

/** Whether this tag is closed before another of its name opens. */
function isClosed(name: string, rest: string): boolean {
  const [, slash] = new RegExp(`<(/?)${name}[\\s/>]`, 'i').exec(rest) ?? [];
  return slash === '/';
}

function tidyTags(text: string): string {
  return replaceInProse(text, OPENING_TAG, (match, prose) => {
    const [tag, name = '', attributes = '', slash] = match;
    const straight = attributes
      .replaceAll('\u00A0', ' ')
      .replace(CURLY_VALUE, (_, double, mixed, single) => `="${double ?? mixed ?? single}"`);
    if (!name.includes('-')) return `<${name}${straight}${slash}>`;
    // HTML has no short form for these: all that follows would vanish inside the element.
    const end = isClosed(name, prose.slice(match.index + tag.length)) ? '' : `</${name}>`;
    return `<${name}${straight}>${end}`;
  });
}

type TitleTest = (words: string) => boolean;

const HEADING = /^[ \u00A0]{0,3}([#＃]{1,6})([^\S\n]*)(\S.*)$/gm;

/** `#1` and `#include` are no headings, so a lone # with no space counts only before a title that is expected. */
function tidyHeadings(text: string, isPageTitle: TitleTest): string {
  const start = text.search(/\S/);
  return replaceInProse(text, HEADING, (match) => {
    const [line, signs = '', space, words = ''] = match;
    const isHeading = space || signs.length > 1 || match.index <= start || isPageTitle(words);
    // Without the blank line, it would belong to any HTML above it.
    return isHeading ? `\n${'#'.repeat(signs.length)} ${words}` : line;
  });
}

export const tidy = (text: string, isPageTitle: TitleTest): string => tidyHeadings(tidyTags(text), isPageTitle);

// Undoes the slips of typing that Markdown or HTML would take in silence for something else.

/** A fence, an indented block, a script or a listing, and a span between backticks. */
const CODE = [
  /^[ \t>]*(?<fence>`{3,}(?!.*`)|~{3,})[^]*?(?:^[ \t>]*\k<fence>[`~]*[ \t]*$|(?![^]))/,
  /(?<=\n\n)(?: {4}|\t)(?!\s*<).*(?:\n(?: {4}|\t).*)*/,
  /<(?<tag>script|pre|code|style)\b[^]*?<\/\k<tag>>/,
  /(?<ticks>`+)(?:(?!\n\n)[^])*?\k<ticks>/,
];
const ANY_CODE = new RegExp(CODE.map(({ source }) => source).join('|'), 'gim');

/** The text at its own length, with each character of its code blanked out. */
export const masked = (text) => text.replace(ANY_CODE, (code) => code.replace(/[^\n]/g, '\0'));

/** Like `replace`, for the matches that begin outside code. `change` gets the matched text, and then its groups. */
export function replaceInProse(text, pattern, change) {
  const mask = masked(text);
  return text.replace(pattern, (...match) => {
    const offset = match.find((part) => typeof part === 'number');
    return mask[offset] === '\0' ? match[0] : change(...match);
  });
}

const OPENING_TAG = /<([a-z][\w-]*)(\s[^<>]*?)?(\/?)>/gi;
const CURLY_VALUE = /=\s*(?:[“”„«»]([^"“”„«»]*)["“”„«»]|"([^"“”=]*)[“”](?=\s|$)|[‘’‚]([^'‘’"]*)['‘’])/g;

/** Whether this tag is closed before another of its name opens. */
function isClosed(name, rest) {
  const [, slash] = new RegExp(`<(/?)${name}[\\s/>]`, 'i').exec(rest) ?? [];
  return slash === '/';
}

function tidyTags(text) {
  const mask = masked(text);
  return replaceInProse(text, OPENING_TAG, (tag, name, attributes = '', slash, offset) => {
    const straight = attributes
      .replaceAll('\u00A0', ' ')
      .replace(CURLY_VALUE, (_, double, mixed, single) => `="${double ?? mixed ?? single}"`);
    if (!name.includes('-')) return `<${name}${straight}${slash}>`;
    // HTML has no short form for these: all that follows would vanish inside the element.
    const end = isClosed(name, mask.slice(offset + tag.length)) ? '' : `</${name}>`;
    return `<${name}${straight}>${end}`;
  });
}

const HEADING = /^[ \u00A0]{0,3}([#＃]{1,6})([^\S\n]*)(\S.*)$/gm;

/** `#1` and `#include` are no headings, so a lone # with no space counts only before a title that is expected. */
function tidyHeadings(text, isPageTitle) {
  const start = text.search(/\S/);
  return replaceInProse(text, HEADING, (line, signs, space, words, offset) => {
    const isHeading = space || signs.length > 1 || offset <= start || isPageTitle(words);
    // Without the blank line, it would belong to any HTML above it.
    return isHeading ? `\n${'#'.repeat(signs.length)} ${words}` : line;
  });
}

export const tidy = (text, isPageTitle) => tidyHeadings(tidyTags(text), isPageTitle);

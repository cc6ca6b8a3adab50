// Tells a lesson's prose from its code, in which nothing is to be tidied or filled in.
import MarkdownIt, { type Token } from 'markdown-it';

/** With HTML off, it also finds the code that stands directly under a tag. */
const markdown = new MarkdownIt({ html: false });

const CODE_ELEMENT = /<(script|pre|code|style)\b/gi;

/** Offsets in a text: the first character, and the one after the last. */
type Range = [start: number, end: number];

/** An inline token has no offsets, so each span is found by its backticks and its words. */
function codeSpans(text: string, [start]: Range, children: Token[]): Range[] {
  const spans: Range[] = [];
  let from = start;
  for (const { markup, content } of children.filter(({ type }) => type === 'code_inline')) {
    const words = content.replace(/[^\w\s]/g, '\\$&').replace(/\s+/g, '[\\s>]+');
    const span = new RegExp(`${markup}\\s*${words}\\s*${markup}`, 'g');
    span.lastIndex = from;
    const match = span.exec(text);
    if (!match) continue;
    from = span.lastIndex;
    spans.push([match.index, from]);
  }
  return spans;
}

function markdownCode(text: string): Range[] {
  const lineStarts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  let lines: Range = [0, 0];
  return markdown.parse(text, {}).flatMap(({ type, map, content, children }) => {
    // A table's cell has no lines of its own, and takes those of its row.
    if (map) lines = [lineStarts[map[0]] ?? 0, lineStarts[map[1]] ?? text.length];
    if (type === 'inline') return codeSpans(text, lines, children ?? []);
    // People indent the HTML inside an element, and mean no listing by it.
    const isListing = type === 'fence' || (type === 'code_block' && !/^\s*</.test(content));
    return isListing ? [lines] : [];
  });
}

function htmlCode(text: string, prose: string): Range[] {
  return [...prose.matchAll(CODE_ELEMENT)].flatMap(({ 1: name, index }): Range[] => {
    const closingTag = new RegExp(`</${name}>`, 'gi');
    closingTag.lastIndex = index;
    return closingTag.test(text) ? [[index, closingTag.lastIndex]] : [];
  });
}

function blanked(text: string, ranges: Range[]): string {
  const characters = text.split('');
  for (const [start, end] of ranges) {
    for (let offset = start; offset < end; offset++) if (text[offset] !== '\n') characters[offset] = '\0';
  }
  return characters.join('');
}

/** The text at its own length, with a NUL in place of each character of its code. */
export function masked(text: string): string {
  const prose = blanked(text, markdownCode(text));
  return blanked(prose, htmlCode(text, prose));
}

/** Like `replace`, for the matches that begin outside code. `change` is also given the masked text. */
export function replaceInProse(
  text: string,
  pattern: RegExp,
  change: (match: RegExpExecArray, prose: string) => string,
): string {
  const prose = masked(text);
  let result = '';
  let done = 0;
  for (const match of text.matchAll(pattern)) {
    if (prose[match.index] === '\0') continue;
    result += text.slice(done, match.index) + change(match, prose);
    done = match.index + match[0].length;
  }
  return result + text.slice(done);
}

// markdown-it, with the rules of a lesson. Its `env` holds `names`, the textbook's two pointers.
import MarkdownIt, { type RendererRule, type Token } from 'markdown-it';
import { at } from '../../core/structures/checked.js';
import type { Names } from '../../i18n/phrase.js';
import { holdsOnlyFigures } from './figures.js';
import { highlighted, withPointers } from './highlight.js';

// Curly quotes are welcome, but not © for (c).
const markdown = new MarkdownIt({ html: true, typographer: true }).disable('replacements');

/** A browser puts a space at a line's end, where Chinese has none. */
const WIDE = /[\p{Script=Han}\u3000-\u303F\uFF00-\uFFEF]/u;

/** So many characters fit on a phone's line, and are kept together. */
const SHORT_CODE = 20;

markdown.core.ruler.push('figures', ({ tokens }) => {
  tokens.forEach((token, place) => {
    const isFigure = token.type === 'paragraph_open' && holdsOnlyFigures(at(tokens, place + 1).content);
    if (!isFigure) return;
    token.attrSet('class', 'figure');
    token.tag = 'div';
    at(tokens, place + 2).tag = 'div';
  });
});

const inlineCode: RendererRule = (tokens, place, _, env) => {
  const { content } = at(tokens, place);
  const look = content.length <= SHORT_CODE ? ' class="unbroken"' : '';
  return `<code translate="no"${look}>${withPointers(content, env?.names as Names)}</code>`;
};

/** What may scroll on a phone must be reachable by keyboard. */
const listing: RendererRule = (tokens, place, _, env) => {
  const { content, info } = at(tokens, place);
  const code = highlighted(content, info.trim(), env?.names as Names);
  return `<pre tabindex="0" translate="no"><code>${code}</code></pre>\n`;
};

const softbreak: RendererRule = (tokens, place) => {
  const [before, after] = [tokens[place - 1]?.content.at(-1), tokens[place + 1]?.content.at(0)];
  return WIDE.test(before ?? '') && WIDE.test(after ?? '') ? '' : '\n';
};

Object.assign(markdown.renderer.rules, { code_inline: inlineCode, fence: listing, code_block: listing, softbreak });

const isHeading = ({ type, tag, level }: Token, wanted: string) =>
  type === 'heading_open' && tag === wanted && level === 0;

/** The tokens in runs, each of which but the first begins at such a heading. A heading in `<details>` begins none. */
function splitAt(tag: string, tokens: Token[]): Token[][] {
  const runs: Token[][] = [[]];
  let depth = 0;
  for (const token of tokens) {
    if (isHeading(token, tag) && (depth <= 0 || tag === 'h1')) runs.push([]);
    if (token.type === 'html_block') {
      const count = (pattern: RegExp) => token.content.match(pattern)?.length ?? 0;
      depth += count(/<(details|div|section|aside|figure)\b/gi) - count(/<\/(details|div|section|aside|figure)>/gi);
    }
    runs.at(-1)?.push(token);
  }
  return runs;
}

/** A heading is three tokens: its opening, its words and its end. */
const wordsOf = ([, inline]: Token[]) =>
  (inline?.children ?? [])
    .filter(({ type }) => type !== 'html_inline')
    .map(({ content }) => content)
    .join('');

export interface ParsedPage {
  title: string;
  tokens: Token[];
}

/** What stands before the first `#`, and then each page. */
export function pagesOf(text: string): { before: Token[]; pages: ParsedPage[] } {
  const [before = [], ...pages] = splitAt('h1', markdown.parse(text, {}));
  return { before, pages: pages.map((tokens) => ({ title: wordsOf(tokens), tokens: tokens.slice(3) })) };
}

/** The prefix keeps a part's address apart from the scenes' own ids. */
function anchorFor(heading: string, taken: Set<string>): string {
  const plain = heading.normalize().toLowerCase();
  let id = ['part', ...(plain.match(/[\p{L}\d]+/gu) ?? [])].join('-');
  while (taken.has(id)) id += '-again';
  taken.add(id);
  return id;
}

/** A page's opening and each of its `##` parts. */
export function partsOf(tokens: Token[], names: Names): { html: string }[] {
  const taken = new Set<string>();
  return splitAt('h2', tokens).map((part, place) => {
    if (place > 0) at(part, 0).attrSet('id', anchorFor(wordsOf(part), taken));
    return { html: markdown.renderer.render(part, markdown.options, { names }) };
  });
}

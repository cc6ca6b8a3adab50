// markdown-it, with the rules of a lesson. Its `env` holds `names`, the textbook's two pointers.
import MarkdownIt from 'markdown-it';
import { holdsOnlyFigures } from './figures.js';
import { highlighted, withPointers } from './listings.js';

// Curly quotes are welcome, but not © for (c).
const markdown = new MarkdownIt({ html: true, typographer: true }).disable('replacements');

/** A browser puts a space at a line's end, where Chinese has none. */
const WIDE = /[\p{Script=Han}\u3000-\u303F\uFF00-\uFFEF]/u;

/** So many characters fit on a phone's line, and are kept together. */
const SHORT_CODE = 20;

markdown.core.ruler.push('figures', ({ tokens }) => {
  tokens.forEach((token, place) => {
    const isFigure = token.type === 'paragraph_open' && holdsOnlyFigures(tokens[place + 1].content);
    if (!isFigure) return;
    token.attrSet('class', 'figure');
    token.tag = 'div';
    tokens[place + 2].tag = 'div';
  });
});

Object.assign(markdown.renderer.rules, {
  code_inline(tokens, place, _, { names }) {
    const { content } = tokens[place];
    const look = content.length <= SHORT_CODE ? ' class="unbroken"' : '';
    return `<code translate="no"${look}>${withPointers(content, names)}</code>`;
  },
  // What may scroll on a phone must be reachable by keyboard.
  fence(tokens, place, _, { names }) {
    const { content, info } = tokens[place];
    return `<pre tabindex="0" translate="no"><code>${highlighted(content, info.trim(), names)}</code></pre>\n`;
  },
  code_block: (...args) => markdown.renderer.rules.fence(...args),
  softbreak(tokens, place) {
    const [before, after] = [tokens[place - 1]?.content.at(-1), tokens[place + 1]?.content.at(0)];
    return WIDE.test(before ?? '') && WIDE.test(after ?? '') ? '' : '\n';
  },
});

const isHeading = ({ type, tag, level }, wanted) => type === 'heading_open' && tag === wanted && level === 0;

/** The tokens in runs, each of which but the first begins at such a heading. A heading in `<details>` begins none. */
function splitAt(tag, tokens) {
  const runs = [[]];
  let depth = 0;
  for (const token of tokens) {
    if (isHeading(token, tag) && (depth <= 0 || tag === 'h1')) runs.push([]);
    if (token.type === 'html_block') {
      const count = (pattern) => token.content.match(pattern)?.length ?? 0;
      depth += count(/<(details|div|section|aside|figure)\b/gi) - count(/<\/(details|div|section|aside|figure)>/gi);
    }
    runs.at(-1).push(token);
  }
  return runs;
}

/** A heading is three tokens: its opening, its words and its end. */
const wordsOf = ([, inline]) =>
  inline.children
    .filter(({ type }) => type !== 'html_inline')
    .map(({ content }) => content)
    .join('');

/** What stands before the first `#`, and then each page: its title and its tokens. */
export function pagesOf(text) {
  const [before, ...pages] = splitAt('h1', markdown.parse(text, {}));
  return { before, pages: pages.map((tokens) => ({ title: wordsOf(tokens), tokens: tokens.slice(3) })) };
}

/** The prefix keeps a part's address apart from the scenes' own ids. */
function anchorFor(heading, taken) {
  const plain = heading.normalize().toLowerCase();
  let id = ['part', ...(plain.match(/[\p{L}\d]+/gu) ?? [])].join('-');
  while (taken.has(id)) id += '-again';
  taken.add(id);
  return id;
}

/** A page's opening and each of its `##` parts, as `{ html }`. */
export function partsOf(tokens, names) {
  const taken = new Set();
  return splitAt('h2', tokens).map((part, place) => {
    if (place > 0) part[0].attrSet('id', anchorFor(wordsOf(part), taken));
    return { html: markdown.renderer.render(part, markdown.options, { names }) };
  });
}

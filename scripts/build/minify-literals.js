import { transform } from 'lightningcss';
import { Visitor } from 'vite';
import { styleTargets } from './browser-floor.js';

const KEEPS_WHITESPACE = /<(pre|textarea)\b/;
const COMMENT = { css: /\/\*[^]*?\*\//g, markup: /<!--[^]*?-->/g };

const escapeTemplate = (text) => text.replace(/\\|`|\$\{/g, '\\$&');

/** A line break and its indent become one space, which renders the same. Dropping that space too would join words. */
const collapseLines = (text) => text.replace(/[ \t]*\n[ \t\n]*/g, ' ');

function minifyMarkup(parts) {
  if (parts.some(({ raw }) => KEEPS_WHITESPACE.test(raw))) return parts.map(({ raw }) => raw);
  return parts.map(({ raw }) => collapseLines(raw.replace(COMMENT.markup, '')));
}

function minifyCss(parts, filename) {
  // Only a whole style sheet can be parsed: not one with holes, nor a few declarations that are meant for a hole.
  if (parts.length > 1 || !parts[0].raw.includes('{')) {
    return parts.map(({ raw }) => collapseLines(raw.replace(COMMENT.css, '')));
  }
  const { code } = transform({ filename, code: Buffer.from(parts[0].cooked), minify: true, targets: styleTargets });
  return [escapeTemplate(code.toString())];
}

const minifiers = new Map([
  ['css', minifyCss],
  ['html', minifyMarkup],
  ['svg', minifyMarkup],
]);

/**
 * A Vite plugin that shrinks Lit's css``, html`` and svg`` literals without changing what they render.
 * It also fits each style sheet to the oldest browsers, with prefixes and older syntax.
 */
export function minifyLiterals() {
  return {
    name: 'minify-literals',
    transform: {
      filter: { id: /\.ts$/, code: /\b(css|html|svg)`/ },
      handler(code, id) {
        const edits = [];
        new Visitor({
          TaggedTemplateExpression({ tag, quasi: { quasis } }) {
            const texts =
              minifiers.get(tag.name)?.(
                quasis.map(({ value }) => value),
                id,
              ) ?? [];
            texts.forEach((text, index) => edits.push({ ...quasis[index], text }));
          },
        }).visit(this.parse(code));
        edits.sort((a, b) => b.start - a.start);
        return edits.reduce((result, { start, end, text }) => result.slice(0, start) + text + result.slice(end), code);
      },
    },
  };
}

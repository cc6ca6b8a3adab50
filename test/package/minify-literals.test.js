import { parseAst } from 'vite';
import { expect, it } from 'vitest';
import { minifyLiterals } from '../../scripts/build/minify-literals.js';

const minify = (code) => minifyLiterals().transform.handler.call({ parse: parseAst }, code, 'example.ts');

it.each([
  ['keeps the space between words', 'html`<b>蛇</b>\n    <i>${b}</i>`', 'html`<b>蛇</b> <i>${b}</i>`'],
  ['keeps an SVG shape closed', 'svg`<rect\n  x=${x} />\n  <g></g>`', 'svg`<rect x=${x} /> <g></g>`'],
  ['reaches nested literals', 'html`<p>\n  ${html`a\n  b`}<!-- why --></p>`', 'html`<p> ${html`a b`}</p>`'],
  ['minifies a style sheet', 'css`\n  /* why */\n  a {\n    color: #ff0000;\n  }\n`', 'css`a{color:red}`'],
  [
    'adds the prefixes of the oldest browsers',
    'css`a { user-select: none }`',
    'css`a{-webkit-user-select:none;user-select:none}`',
  ],
  ['undoes nesting, which they lack', 'css`a { b { top: 0 } }`', 'css`a b{top:0}`'],
  ['keeps escapes', 'css`a { content: "\\\\\\\\\\`" }`', 'css`a{content:"\\\\\\\\\\`"}`'],
  ['keeps the holes in a style sheet', 'css`a {\n  margin: ${x} ${y};\n}`', 'css`a { margin: ${x} ${y}; }`'],
])('%s', (_, source, expected) => {
  expect(minify(source)).toBe(expected);
});

it.each(['html`<pre>a\n  b</pre>`', 'html`<textarea>\n  a</textarea>`', 'other`a\n  b`'])(
  'leaves %j alone',
  (source) => {
    expect(minify(source)).toBe(source);
  },
);

// Cuts the console's glyphs out of Terminus Font's bold 8×14 face. Run it after adding characters below:
//   node scripts/subset-font.js ter-u14b.bdf
import { readFileSync, writeFileSync } from 'node:fs';

const range = (first, last) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, offset) => first + offset));

// Other scripts, Cyrillic and Chinese among them, come from the reader's system, which keeps the download small.
const CHARS = [range(0x20, 0x7e), 'ĄąĆćĘęŁłŃńÓóŚśŹźŻż', '─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬█▀▄░▒▓■♦♥♣♠☺☻'].join('');

// Walls and food must be seen from the back of a room, so these two are redrawn to fill their cells.
const REDRAWN = { '■': `00${'7e'.repeat(12)}00`, '♦': '0018183c3c7effff7e3c3c181800' };

const bdf = readFileSync(process.argv[2], 'utf8');

function rowsOf(char) {
  const glyph = bdf.match(new RegExp(`^ENCODING ${char.codePointAt(0)}\n[^]*?BITMAP\n([^]*?)ENDCHAR`, 'm'));
  if (!glyph) throw new Error(`The font has no ${char}`);
  return REDRAWN[char] ?? glyph[1].replace(/\s/g, '').toLowerCase();
}

const lines = [...CHARS]
  .map(rowsOf)
  .join('')
  .match(/.{1,112}/g);
writeFileSync(
  new URL('../src/figures/console-screen/font.ts', import.meta.url),
  `// Written by scripts/subset-font.js. These glyphs are under the SIL Open Font License: see licenses/console-font.txt.

export const FONT_CHARS = ${JSON.stringify(CHARS)};

/** Fourteen bytes a glyph, top row first, with the leftmost pixel in the highest bit. */
export const FONT_HEX =
  ${lines.map((line) => `'${line}'`).join(' +\n  ')};
`,
);

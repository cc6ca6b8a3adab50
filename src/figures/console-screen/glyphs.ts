// Scales the 8×14 bitmap font to a cell of any size.
import { FONT_CHARS, FONT_HEX } from './font.js';
import { FULL_INK } from './palette.js';

const FONT_WIDTH = 8;
const FONT_HEIGHT = 14;
/** Each pixel is sampled on a small square grid. Its shade is the number of samples that land on ink. */
const SAMPLES_A_SIDE = Math.sqrt(FULL_INK);
/** A letter is stretched to at most this share of its height. */
const WIDEST_LETTER = 0.7;
const LINES_AND_BLOCKS = /[─-■]/;

export const isInFont = (char: string): boolean => FONT_CHARS.includes(char);

/** A byte a row, top first, with the leftmost dot in the highest bit. */
function bitmapOf(char: string): number[] {
  const firstRow = FONT_CHARS.indexOf(char) * FONT_HEIGHT;
  return Array.from({ length: FONT_HEIGHT }, (_, row) => {
    const start = (firstRow + row) * 2;
    return parseInt(FONT_HEX.slice(start, start + 2), 16);
  });
}

/** A cell just too short loses the font's nearly blank outer rows, which is crisper than squeezing them all in. */
function cropped(bitmap: number[], height: number): number[] {
  const isJustTooShort = height < FONT_HEIGHT && height >= FONT_HEIGHT - 2;
  return isJustTooShort ? bitmap.slice(1, 1 + height) : bitmap;
}

/** In a large square cell a letter keeps its shape; lines and blocks still reach the edges, so that they join. */
function inkWidthOf(char: string, width: number, height: number): number {
  if (LINES_AND_BLOCKS.test(char)) return width;
  return Math.min(width, Math.max(FONT_WIDTH, height * WIDEST_LETTER));
}

/** Stretches one row of dots, and centres it. Gives the number of inked samples across each pixel. */
function stretched(dots: number, inkWidth: number, width: number): Uint8Array {
  const inked = new Uint8Array(width);
  const samples = inkWidth * SAMPLES_A_SIDE;
  const margin = Math.round((width * SAMPLES_A_SIDE - samples) / 2);
  for (let sample = 0; sample < samples; sample++) {
    const dot = Math.floor(((sample + 0.5) * FONT_WIDTH) / samples);
    const x = Math.floor((margin + sample) / SAMPLES_A_SIDE);
    if (dots & (0x80 >> dot)) inked[x] = (inked[x] ?? 0) + 1;
  }
  return inked;
}

/** The shade, from 0 to FULL_INK, of each pixel of a cell that shows one of the font's characters. Row by row. */
export function shadesOf(char: string, width: number, height: number): Uint8Array {
  const inkWidth = inkWidthOf(char, width, height);
  const rows = cropped(bitmapOf(char), height).map((dots) => stretched(dots, inkWidth, width));

  // The same downwards: each line of pixels adds up the rows that its samples land on.
  const shades = new Uint8Array(width * height);
  const samples = height * SAMPLES_A_SIDE;
  for (let sample = 0; sample < samples; sample++) {
    const row = rows[Math.floor(((sample + 0.5) * rows.length) / samples)];
    const lineStart = Math.floor(sample / SAMPLES_A_SIDE) * width;
    row?.forEach((inked, x) => {
      shades[lineStart + x] = (shades[lineStart + x] ?? 0) + inked;
    });
  }
  return shades;
}

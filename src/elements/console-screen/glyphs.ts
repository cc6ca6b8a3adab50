import { FONT_CHARS, FONT_HEX } from './font.js';

const FONT_WIDTH = 8;
const FONT_HEIGHT = 14;
const SAMPLES = 4;
/** A mask's value where ink covers the whole pixel. */
export const FULL_INK = SAMPLES * SAMPLES;

/** In a large square cell a letter keeps its shape; lines and blocks still reach the edges, so that they join. */
const inkWidth = (char: string, width: number, height: number) =>
  /[─-■]/.test(char) ? width : Math.min(width, Math.max(FONT_WIDTH, height * 0.7));

function fromFont(glyph: number, width: number, height: number): Uint8Array {
  const mask = new Uint8Array(width * height);
  const ink = inkWidth(FONT_CHARS[glyph]!, width, height) * SAMPLES;
  const margin = Math.round((width * SAMPLES - ink) / 2);
  // A cell just too short loses the font's nearly blank outer rows, which is crisper than squeezing them all in.
  const isCropped = height < FONT_HEIGHT && height >= FONT_HEIGHT - 2;
  const [top, rows] = isCropped ? [1, height] : [0, FONT_HEIGHT];
  for (let y = 0; y < height * SAMPLES; y++) {
    const start = (glyph * FONT_HEIGHT + top + Math.floor(((y + 0.5) * rows) / (height * SAMPLES))) * 2;
    const row = parseInt(FONT_HEX.slice(start, start + 2), 16);
    for (let x = 0; row && x < ink; x++) {
      const bit = 0x80 >> (((x + 0.5) * FONT_WIDTH) / ink);
      if (row & bit) mask[Math.floor(y / SAMPLES) * width + Math.floor((x + margin) / SAMPLES)]!++;
    }
  }
  return mask;
}

/** Cyrillic, Chinese and whatever else our small font lacks, is borrowed from the reader's system. */
function fromSystem(char: string, width: number, height: number, lang: string): Uint8Array {
  const context = Object.assign(document.createElement('canvas'), { width, height, lang }).getContext('2d')!;
  Object.assign(context, { font: `${width < height * 0.8 ? 'bold ' : ''}${height}px monospace`, textAlign: 'center' });
  context.fillText(char, width / 2, Math.round(height * 0.86), width);
  const { data } = context.getImageData(0, 0, width, height);
  return Uint8Array.from({ length: width * height }, (_, pixel) => Math.round((data[pixel * 4 + 3]! * FULL_INK) / 255));
}

/** How much ink, from 0 to FULL_INK, a character puts on each pixel of a cell of any size. */
export function maskOf(char: string, width: number, height: number, lang: string): Uint8Array {
  const glyph = FONT_CHARS.indexOf(char);
  return glyph < 0 ? fromSystem(char, width, height, lang) : fromFont(glyph, width, height);
}

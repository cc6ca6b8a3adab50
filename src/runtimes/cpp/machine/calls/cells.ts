// For the calls that treat a cell as one byte.
import { CONTROL_GLYPHS, glyphOf } from '../../../console/terminal.js';
import { type CodePage, decode, encode } from '../../../source/code-pages.js';

export const glyphOfByte = (byte: number, page: CodePage): number => glyphOf(decode(Uint8Array.of(byte), page) || '?');

/** One byte, or two for a wide character. */
export function bytesOfGlyph(code: number, page: CodePage): number[] {
  const char = String.fromCodePoint(code);
  const control = CONTROL_GLYPHS.indexOf(char, 1);
  const bytes = [...encode(char, page)];
  return control > 0 && String.fromCharCode(...bytes) === '?' ? [control] : bytes;
}

export const byteOfGlyph = (code: number, page: CodePage): number => bytesOfGlyph(code, page)[0] ?? 0;

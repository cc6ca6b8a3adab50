import { nothing, svg, type SVGTemplateResult } from 'lit';

/** A monospaced letter's width over its size. */
const LETTER = 0.61;

export const widthOf = (letters: number, size: number): number => letters * size * LETTER;

/** Chinese characters and emoji come from another font, and take up to twice the room. */
export const lettersIn = (text: string): number => text.replace(/[\u2600-\u{10ffff}]/gu, '--').length;

/** The largest type, up to `size`, in which so many letters fit a width. */
export const sizeToFit = (letters: number, width: number, size = 16): number =>
  Math.min(size, width / widthOf(letters, 1));

/** Text centred on a point. The baseline is worked out here, since word processors ignore `dominant-baseline`. */
export const label = (
  { x, y }: { x: number; y: number },
  look: string,
  size: number,
  text: unknown,
  degrees = 0,
): SVGTemplateResult =>
  svg`<text class=${look} font-size=${size} x=${x} y=${y + size * 0.35}
    transform=${degrees ? `rotate(${degrees} ${x} ${y})` : nothing}>${text}</text>`;

import { cssForegroundOf } from './palette.js';

/** How far down its cell a letter stands. */
const BASELINE = 0.86;
/** A cell narrower than this share of its height squeezes a letter thin, so the letter is made bold. */
const NARROW_CELL = 0.8;

/** A rectangle of the canvas, in pixels. */
interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/**
 * Cyrillic, Chinese and whatever else our small font lacks, is drawn in one of the reader's own fonts.
 * It is drawn afresh each time: a browser that resists fingerprinting scrambles pixels that are read back.
 */
export function drawSystemGlyph(context: CanvasRenderingContext2D, char: string, attr: number, box: Box): void {
  const { left, top, width, height } = box;
  const weight = width < height * NARROW_CELL ? 'bold' : 'normal';
  context.save();

  // Ink that strayed into a neighbouring cell would never be wiped.
  context.beginPath();
  context.rect(left, top, width, height);
  context.clip();

  context.font = `${weight} ${height}px monospace`;
  context.textAlign = 'center';
  context.fillStyle = cssForegroundOf(attr);
  context.fillText(char, left + width / 2, top + Math.round(height * BASELINE), width);
  context.restore();
}

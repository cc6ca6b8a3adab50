import { RIGHT_HALF, type ScreenState, SPACE } from '../../core/structures/text-screen.js';
import { RowImage } from './row-image.js';
import { drawSystemGlyph } from './system-glyph.js';

type Row = Readonly<Uint32Array>;

/** No cell holds this, so the first paint finds that every cell has changed. */
const UNPAINTED = 0xffffffff;

const codeAt = (row: Row, col: number) => (row[col] ?? SPACE << 8) >> 8;
const attrAt = (row: Row, col: number) => (row[col] ?? 0) & 0xff;
const isRightHalf = (row: Row, col: number) => col < row.length && codeAt(row, col) === RIGHT_HALF;

/** The columns from a row's first change up to the end of its last, if it has changed. */
function changedSpan(row: Row, shown: Row): { start: number; end: number } | undefined {
  let start = 0;
  let end = row.length;
  while (start < end && row[start] === shown[start]) start++;
  if (start === end) return undefined;
  while (row[end - 1] === shown[end - 1]) end--;

  // A wide character is wiped whole, and painted whole.
  if (isRightHalf(row, start) || isRightHalf(shown, start)) start--;
  if (isRightHalf(row, end)) end++;
  return { start, end };
}

/** Paints a text screen on a canvas, in whole device pixels so that there are no seams, and only where it changed. */
export class Painter {
  readonly #context: CanvasRenderingContext2D;
  readonly #rowImage: RowImage;
  /** The cells as the canvas shows them. */
  readonly #shown: Uint32Array;

  constructor(
    canvas: HTMLCanvasElement,
    { cols, rows }: ScreenState,
    private readonly cellWidth: number,
    private readonly cellHeight: number,
    lang: string,
  ) {
    canvas.width = cols * cellWidth;
    canvas.height = rows * cellHeight;
    // The same Chinese character has different shapes in different languages.
    canvas.lang = lang;
    const context = canvas.getContext('2d', { alpha: false });
    if (!context) throw new Error('This canvas cannot draw in 2D.');
    this.#context = context;
    this.#rowImage = new RowImage(cols, cellWidth, cellHeight);
    this.#shown = new Uint32Array(cols * rows).fill(UNPAINTED);
  }

  paint({ cols, rows, cells }: ScreenState): void {
    for (let y = 0; y < rows; y++) {
      const row = cells.subarray(y * cols, (y + 1) * cols);
      const span = changedSpan(row, this.#shown.subarray(y * cols, (y + 1) * cols));
      if (span) this.#paintSpan(row, y, span.start, span.end);
    }
    this.#shown.set(cells);
  }

  #paintSpan(row: Row, y: number, start: number, end: number): void {
    const { cellWidth, cellHeight } = this;
    const rowImage = this.#rowImage;
    const top = y * cellHeight;

    rowImage.wipe(row, start, end);
    const notInFont: number[] = [];
    for (let col = start; col < end; col++) {
      const code = codeAt(row, col);
      if (code === SPACE || code === RIGHT_HALF) continue;
      const isStamped = rowImage.stamp(col, code, attrAt(row, col), isRightHalf(row, col + 1));
      if (!isStamped) notInFont.push(col);
    }
    this.#context.putImageData(rowImage.image, 0, top, start * cellWidth, 0, (end - start) * cellWidth, cellHeight);

    for (const col of notInFont) {
      const width = isRightHalf(row, col + 1) ? 2 * cellWidth : cellWidth;
      const box = { left: col * cellWidth, top, width, height: cellHeight };
      drawSystemGlyph(this.#context, String.fromCodePoint(codeAt(row, col)), attrAt(row, col), box);
    }
  }
}

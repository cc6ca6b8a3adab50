import type { Cell } from './cell.js';
import type { Log } from './log.js';

/** A character and its colours: `attr` is background << 4 | foreground. */
export interface ScreenCell {
  char: string;
  attr: number;
}

export const SPACE = 32;
/** The code in the right half of a double-width character. */
export const RIGHT_HALF = 0;

const FIRST_WIDE = 0x1100;
const WIDE =
  /[\u1100-\u115f\u2e80-\u303e\u3041-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60\uffe0-\uffe6\p{sc=Han}\p{EPres}]/u;

/** A text-mode screen as the hardware kept it: one array, with a character and its colours in each number. */
export class TextScreen {
  /** code point << 8 | attr */
  cells: Uint32Array;

  /** `alsoWide` lists symbols such as ■, which only East Asian consoles draw two columns wide. */
  constructor(
    readonly cols: number,
    readonly rows: number,
    attr = 0x07,
    private log?: Log,
    private alsoWide = '',
  ) {
    this.cells = new Uint32Array(cols * rows);
    this.clear(attr);
  }

  clear(attr: number): void {
    this.cells.fill((SPACE << 8) | (attr & 0xff));
  }

  widthOf(text: string): number {
    let width = 0;
    for (const char of text) width += WIDE.test(char) || this.alsoWide.includes(char) ? 2 : 1;
    return width;
  }

  /** Outside the screen every cell is a black blank. The right half of a wide character is ''. */
  cellAt(x: number, y: number): ScreenCell {
    const cell = this.contains(x, y) ? this.cells[y * this.cols + x]! : SPACE << 8;
    return { char: cell >> 8 === RIGHT_HALF ? '' : String.fromCodePoint(cell >> 8), attr: cell & 0xff };
  }

  /** Just the character, and quickly: a pilot looks at every cell. */
  charAt(x: number, y: number): string {
    return this.contains(x, y) ? String.fromCharCode(this.cells[y * this.cols + x]! >> 8) : ' ';
  }

  /** Puts one character, clipping what falls outside, and returns how many columns it takes. */
  put(x: number, y: number, code: number, attr: number): number {
    if (code < FIRST_WIDE || this.widthOf(String.fromCodePoint(code)) === 1) {
      this.store(x, y, Math.max(SPACE, code), attr);
      return 1;
    }
    // Half a character cannot be shown, so one that is cut by the edge leaves a blank.
    const fits = x >= 0 && x + 1 < this.cols;
    this.store(x, y, fits ? code : SPACE, attr);
    this.store(x + 1, y, fits ? RIGHT_HALF : SPACE, attr);
    return 2;
  }

  write(x: number, y: number, text: string, attr: number): void {
    for (const char of text) x += this.put(x, y, char.codePointAt(0)!, attr);
  }

  centre(y: number, text: string, attr: number): void {
    this.write((this.cols - this.widthOf(text)) >> 1, y, text, attr);
  }

  /** `lines` is six characters: the four corners, then the horizontal and the vertical. */
  frame(bottom: number, lines: string, attr: number): void {
    const edge = lines[4]!.repeat(this.cols - 2);
    this.write(0, 0, lines[0] + edge + lines[1], attr);
    this.write(0, bottom, lines[2] + edge + lines[3], attr);
    for (let y = 1; y < bottom; y++) for (const x of [0, this.cols - 1]) this.write(x, y, lines[5]!, attr);
  }

  /** Writing as a step of the game, which the log counts. */
  draw(cell: Cell, text: string, attr: number, cellWidth = 1): void {
    this.write(cell.x * cellWidth, cell.y, text, attr);
    if (!this.log) return;
    this.log.painted++;
    this.log.step('screen.draw', { cell, value: text });
  }

  /** Reading back as a step of the game. */
  read(cell: Cell): string {
    const char = this.charAt(cell.x, cell.y);
    if (this.log) {
      this.log.comparisons++;
      this.log.step('screen.read', { cell, value: char });
    }
    return char;
  }

  toText(): string {
    const row = (y: number) =>
      String.fromCodePoint(
        ...this.cells
          .slice(y * this.cols, (y + 1) * this.cols)
          .map((cell) => cell >> 8)
          .filter(Boolean),
      );
    return Array.from({ length: this.rows }, (_, y) => row(y)).join('\n');
  }

  private contains(x: number, y: number): boolean {
    return x >= 0 && x < this.cols && y >= 0 && y < this.rows;
  }

  private store(x: number, y: number, code: number, attr: number): void {
    if (!this.contains(x, y)) return;
    const { cells } = this;
    const index = y * this.cols + x;
    // Overwriting either half of a wide character blanks the other half.
    if (cells[index]! >> 8 === RIGHT_HALF) this.blank(index - 1);
    if (x + 1 < this.cols && cells[index + 1]! >> 8 === RIGHT_HALF) this.blank(index + 1);
    cells[index] = (code << 8) | (attr & 0xff);
  }

  private blank(index: number): void {
    this.cells[index] = (SPACE << 8) | (this.cells[index]! & 0xff);
  }
}

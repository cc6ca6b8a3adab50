import type { Cell } from './cell.js';
import { at } from './checked.js';
import type { Log } from './log.js';
import { isWideChar } from './wide.js';

/** A character and its colours: `attr` is background << 4 | foreground. */
export interface ScreenCell {
  char: string;
  attr: number;
}

export const SPACE = 32;
/** The code in the right half of a double-width character. */
export const RIGHT_HALF = 0;

/** No character before this one is wide. */
const FIRST_WIDE = 0x1100;
const BLACK_BLANK = SPACE << 8;

/** The characters of a frame round the screen. */
export type FrameLines = Record<'topLeft' | 'topRight' | 'bottomLeft' | 'bottomRight' | 'across' | 'down', string>;

export const SINGLE_LINES: FrameLines = {
  topLeft: '┌',
  topRight: '┐',
  bottomLeft: '└',
  bottomRight: '┘',
  across: '─',
  down: '│',
};
export const DOUBLE_LINES: FrameLines = {
  topLeft: '╔',
  topRight: '╗',
  bottomLeft: '╚',
  bottomRight: '╝',
  across: '═',
  down: '║',
};

/** A screen to look at, but not to write on. */
export type ScreenState = Readonly<Pick<TextScreen, 'cols' | 'rows' | 'cells' | 'cellAt' | 'charAt' | 'toText'>>;

const codeOf = (char: string) => char.codePointAt(0) ?? SPACE;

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
    for (const char of text) width += this.isWide(codeOf(char)) ? 2 : 1;
    return width;
  }

  /** Outside the screen every cell is a black blank. The right half of a wide character is ''. */
  cellAt(x: number, y: number): ScreenCell {
    const cell = this.numberAt(x, y);
    const code = cell >> 8;
    return { char: code === RIGHT_HALF ? '' : String.fromCodePoint(code), attr: cell & 0xff };
  }

  /** Just the character, and quickly: a pilot looks at every cell. */
  charAt(x: number, y: number): string {
    return String.fromCharCode(this.numberAt(x, y) >> 8);
  }

  /** Puts one character, clipping what falls outside, and returns how many columns it takes. */
  put(x: number, y: number, code: number, attr: number): number {
    if (!this.isWide(code)) {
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
    for (const char of text) x += this.put(x, y, codeOf(char), attr);
  }

  centre(y: number, text: string, attr: number): void {
    this.write((this.cols - this.widthOf(text)) >> 1, y, text, attr);
  }

  frame(bottom: number, lines: FrameLines, attr: number): void {
    const edge = lines.across.repeat(this.cols - 2);
    this.write(0, 0, lines.topLeft + edge + lines.topRight, attr);
    this.write(0, bottom, lines.bottomLeft + edge + lines.bottomRight, attr);
    for (let y = 1; y < bottom; y++) {
      this.write(0, y, lines.down, attr);
      this.write(this.cols - 1, y, lines.down, attr);
    }
  }

  /** Writing as a step of the game, which the log counts. */
  draw(cell: Cell, text: string, attr: number, cellWidth = 1): void {
    this.write(cell.x * cellWidth, cell.y, text, attr);
    if (!this.log) return;
    this.log.painted++;
    this.log.step('screen.draw', { cell, text });
  }

  /** Reading back as a step of the game. */
  read(cell: Cell): string {
    const char = this.charAt(cell.x, cell.y);
    if (this.log) {
      this.log.comparisons++;
      this.log.step('screen.read', { cell, text: char });
    }
    return char;
  }

  toText(): string {
    const codes = this.cells.map((cell) => cell >> 8);
    const rowText = (y: number) => {
      const row = codes.subarray(y * this.cols, (y + 1) * this.cols);
      return String.fromCodePoint(...row.filter((code) => code !== RIGHT_HALF));
    };
    return Array.from({ length: this.rows }, (_, y) => rowText(y)).join('\n');
  }

  private isWide(code: number): boolean {
    if (code < FIRST_WIDE) return false;
    const char = String.fromCodePoint(code);
    return isWideChar(char) || this.alsoWide.includes(char);
  }

  private contains(x: number, y: number): boolean {
    return x >= 0 && x < this.cols && y >= 0 && y < this.rows;
  }

  private numberAt(x: number, y: number): number {
    if (!this.contains(x, y)) return BLACK_BLANK;
    return this.cells[y * this.cols + x] ?? BLACK_BLANK;
  }

  private store(x: number, y: number, code: number, attr: number): void {
    if (!this.contains(x, y)) return;
    const index = y * this.cols + x;
    // Overwriting either half of a wide character blanks the other half.
    if (this.isRightHalf(index)) this.blank(index - 1);
    if (x + 1 < this.cols && this.isRightHalf(index + 1)) this.blank(index + 1);
    this.cells[index] = (code << 8) | (attr & 0xff);
  }

  private isRightHalf(index: number): boolean {
    return (this.cells[index] ?? BLACK_BLANK) >> 8 === RIGHT_HALF;
  }

  private blank(index: number): void {
    this.cells[index] = BLACK_BLANK | (at(this.cells, index) & 0xff);
  }
}

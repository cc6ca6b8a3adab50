import { clamp } from '../../core/structures/bounds.js';
import { RIGHT_HALF, SPACE } from '../../core/structures/text-screen.js';
import type { Platform } from './platforms.js';

export const GREY_ON_BLACK = 0x07;
const MAX_COLS = 250;
/** An elastic screen grows so far for a cursor that is put there, and less far before printing scrolls it. */
const MAX_ROWS = 100;
const MAX_PRINTED_ROWS = 50;
/** A screen that is only printed on keeps so many rows, and grows by so many at a time. When it is full, the older half goes. */
const SCROLLBACK = { rows: 1000, growth: 50 };

/** The cells from `left` and `top`, up to but not including `right` and `bottom`. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const cellOf = (code: number, attr: number) => (code << 8) | (attr & 0xff);

/** One of a console's screens: its cells, as a TextScreen has them, and its cursor. */
export class Screen {
  cols: number;
  rows: number;
  cells: Uint32Array;
  /** It is `cols` while a wrap is still to come. */
  x = 0;
  y = 0;
  attr = GREY_ON_BLACK;
  showsCursor = true;
  /** Borland's, within which its own calls print. */
  window?: Box;
  /** Until the program gives it a height. */
  isElastic: boolean;
  /** The furthest that anything has been drawn. */
  used: [cols: number, rows: number] = [0, 0];

  /** The part of it that a window of Windows would show. The screen cannot be made smaller. */
  windowSize: [cols: number, rows: number];
  /** The cells that may have changed, from the first up to but not including the last, since this was reset. */
  dirty = { start: 0, end: Infinity };

  constructor(
    private platform: Platform,
    private isOnlyPrintedOn = false,
  ) {
    this.windowSize = [platform.cols, platform.rows];
    this.cols = platform.cols;
    this.rows = platform.rows;
    this.isElastic = platform.isElastic;
    this.cells = new Uint32Array(this.cols * this.rows).fill(cellOf(SPACE, this.attr));
  }

  get whole(): Box {
    return { left: 0, top: 0, right: this.cols, bottom: this.rows };
  }

  /** Undefined while it is hidden. */
  get cursor(): [x: number, y: number] | undefined {
    return this.showsCursor && this.x < this.cols ? [this.x, this.y] : undefined;
  }

  /** Whether there is such a cell, now that an elastic screen has grown to it. */
  reaches(x: number, y: number): boolean {
    if (x < 0 || x >= this.cols || y < 0) return false;
    if (this.isElastic && y >= this.rows && y < MAX_ROWS) this.resize(this.cols, y + 1);
    return y < this.rows;
  }

  moveTo(x: number, y: number): boolean {
    if (!this.reaches(x, y)) return false;
    this.x = x;
    this.y = y;
    return true;
  }

  resize(wantedCols: number, wantedRows: number): void {
    const cols = clamp(wantedCols, 1, MAX_COLS);
    const rows = clamp(wantedRows, 1, this.#hasScrollback ? SCROLLBACK.rows : MAX_ROWS);
    const cells = new Uint32Array(cols * rows).fill(cellOf(SPACE, this.cells.at(-1) ?? this.attr));
    for (let y = 0; y < Math.min(rows, this.rows); y++) {
      cells.set(this.cells.subarray(y * this.cols, y * this.cols + Math.min(cols, this.cols)), y * cols);
    }
    Object.assign(this, {
      cols,
      rows,
      cells,
      x: Math.min(this.x, cols),
      y: Math.min(this.y, rows - 1),
      window: undefined,
    });
    this.#touch(0, Infinity);
  }

  codeAt(x: number, y: number): number {
    return (this.cells[y * this.cols + x] ?? 0) >>> 8;
  }

  attrAt(x: number, y: number): number {
    return (this.cells[y * this.cols + x] ?? 0) & 0xff;
  }

  /** A wide character is put as itself and then RIGHT_HALF. */
  put(x: number, y: number, code: number, attr: number): void {
    // Overwriting either half of a wide character blanks the other half.
    if (x > 0 && this.codeAt(x, y) === RIGHT_HALF && code !== RIGHT_HALF) this.#set(x - 1, y, SPACE);
    if (x + 1 < this.cols && this.codeAt(x + 1, y) === RIGHT_HALF) this.#set(x + 1, y, SPACE);
    this.#set(x, y, code, attr);
    const isSeen = code !== SPACE || (attr & 0xf0) !== (this.attrAt(this.cols - 1, this.rows - 1) & 0xf0);
    if (isSeen && (x >= this.used[0] || y >= this.used[1]))
      this.used = [Math.max(this.used[0], x + 1), Math.max(this.used[1], y + 1)];
  }

  colour(x: number, y: number, attr: number): void {
    this.#set(x, y, this.codeAt(x, y), attr);
  }

  /** Gives every cell these colours. */
  recolour(attr: number): void {
    this.attr = attr;
    this.cells = this.cells.map((cell) => cellOf(cell >>> 8, attr));
    this.#touch(0, Infinity);
  }

  wipe({ left, top, right, bottom }: Box, attr = this.attr): void {
    this.#touch(top * this.cols, bottom * this.cols);
    for (let y = top; y < bottom; y++)
      this.cells.fill(cellOf(SPACE, attr), y * this.cols + left, y * this.cols + right);
  }

  clear(box = this.whole): void {
    this.wipe(box);
    this.moveTo(box.left, box.top);
    if (this.#hasScrollback && !this.window) this.used = [0, 0];
  }

  /** Moves a box's rows up by one, or with −1 down, and blanks the row that comes in. */
  scroll(box: Box, by: 1 | -1): void {
    const { left, top, right, bottom } = box;
    this.#touch(top * this.cols, bottom * this.cols);
    const last = by > 0 ? bottom - 1 : top;
    for (let y = by > 0 ? top : bottom - 1; y !== last; y += by) {
      const from = (y + by) * this.cols;
      this.cells.copyWithin(y * this.cols + left, from + left, from + right);
    }
    this.wipe({ ...box, top: last, bottom: last + 1 });
  }

  feedLine(window?: Box): void {
    if (!window && this.y + 1 === this.rows) this.#makeRoomBelow();
    const box = window ?? this.whole;
    if (this.y + 1 < box.bottom) this.y++;
    else this.scroll(box, 1);
  }

  /** Prints one character at the cursor. With no `attr`, the cell keeps its colours. */
  print(code: number, isWide: boolean, attr?: number, window?: Box): void {
    const { left, right } = window ?? this.whole;
    const wrap = () => {
      this.x = left;
      this.feedLine(window);
    };
    if (this.x + Number(isWide) >= right) wrap();
    for (const half of isWide && left + 1 < right ? [code, RIGHT_HALF] : [code]) {
      this.put(this.x, this.y, half, attr ?? this.attrAt(this.x, this.y));
      this.x++;
    }
    if (this.x >= right && this.platform.wrapsAtOnce) wrap();
  }

  /** A program that sets the screen's height gives up what lies above it, as on Windows. */
  get #hasScrollback(): boolean {
    return this.isOnlyPrintedOn && this.isElastic === this.platform.isElastic;
  }

  #makeRoomBelow(): void {
    const { cols, rows } = this;
    if (!this.#hasScrollback) {
      if (rows < MAX_PRINTED_ROWS) this.reaches(0, rows);
    } else if (rows < SCROLLBACK.rows) {
      this.resize(cols, rows + SCROLLBACK.growth);
    } else {
      const dropped = rows / 2;
      this.cells.copyWithin(0, dropped * cols);
      this.wipe({ ...this.whole, top: rows - dropped });
      this.#touch(0, Infinity);
      this.y -= dropped;
      this.used = [this.used[0], this.y + 1];
    }
  }

  #touch(start: number, end: number): void {
    const { dirty } = this;
    dirty.start = Math.min(dirty.start, start);
    dirty.end = Math.max(dirty.end, end);
  }

  #set(x: number, y: number, code: number, attr = this.attrAt(x, y)): void {
    this.#touch(y * this.cols + x, y * this.cols + x + 1);
    this.cells[y * this.cols + x] = cellOf(code, attr);
  }
}

// The way back through a tick: what each write overwrote, in order, with a mark wherever a line began.
import type { Display } from './display.js';

/** `saved` is a value that is kept only for going back. A `return` is a line that goes on after its call. */
export const KIND = { written: 0, saved: 1, line: 2, return: 3 };

export const tagOf = (address: number, size: number, kind: number): number => address | (size << 27) | (kind << 30);
export const addressIn = (tag: number): number => tag & (2 ** 27 - 1);
export const sizeIn = (tag: number): number => (tag >>> 27) & 7;
export const kindOf = (tag: number): number => tag >>> 30;

/** Stands for the cursor among a screen's cells. */
export const CURSOR = 2 ** 32 - 1;
export const packCursor = (cursor: Display['cursor']): number => (cursor ? 1 + cursor[0] + (cursor[1] << 16) : 0);
export const unpackCursor = (packed: number): Display['cursor'] =>
  packed ? [(packed - 1) & 0xffff, (packed - 1) >>> 16] : undefined;

/** An entry is undone by swapping its value with the one in memory, and done again by the same swap. */
export interface LineLog {
  /** Pairs: a tag, as `tagOf` and C's include/watch.h make it, and a value. A line's mark is a write of the program's place. */
  entries: Uint32Array;
  /** Triples: how many entries came before, a cell, and a value. */
  cells: Uint32Array;
  /** What the display was until it changed its shape, after so many entries. */
  displays: [entries: number, display: Display][];
  /** Whether the tick was too long, and its first entries have gone. */
  isCut: boolean;
  /** How many entries there were when `main` had only destructors left to run. */
  mainEnd?: number;
}

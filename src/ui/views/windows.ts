import { range } from '../../core/structures/bounds.js';

/** The part of a grid that is on display. */
export interface Window {
  left: number;
  top: number;
  cols: number;
  rows: number;
}

/** Stands for a run of indices that is left out. */
export const GAP = -Infinity;

/** A window that follows a pointer stays still for this many of its steps. */
const STEPS_HELD = 3;

function withGaps(indices: Set<number>, count: number): number[] {
  const shown: number[] = [];
  let previous = -1;
  for (const index of [...indices, count].sort((a, b) => a - b)) {
    const skipped = index - previous - 1;
    // A gap of one would take as much room as what it hides.
    if (skipped > 0) shown.push(skipped === 1 ? index - 1 : GAP);
    shown.push(index);
    previous = index;
  }
  return shown.slice(0, -1);
}

/**
 * Which indices of a long array to show in `room` places: the anchors in order of importance, the two ends, and then
 * the neighbours of the centres.
 */
export function windowsAround(
  count: number,
  anchors: readonly (number | undefined)[],
  room: number,
  centres = anchors,
): number[] {
  if (count <= room) return range(0, count);
  const needed = anchors.filter((anchor) => anchor !== undefined);
  const middles = centres.filter((centre) => centre !== undefined);
  const wanted = [...needed, 0, count - 1];
  for (let reach = 0; reach < room; reach++) {
    // The windows take turns, so that each gets its share.
    wanted.push(...middles.map((middle) => middle - reach), ...middles.map((middle) => middle + reach));
  }

  const indices = new Set<number>();
  let shown = [GAP];
  for (const [rank, index] of wanted.entries()) {
    if (shown.length === room && rank >= needed.length) break;
    if (index < 0 || index >= count || indices.has(index)) continue;
    const attempt = withGaps(indices.add(index), count);
    if (attempt.length <= room) shown = attempt;
    else indices.delete(index);
  }
  return shown;
}

/**
 * A centre for a pointer's window that jumps now and then, because boxes that slide on every tick cannot be read.
 * It depends on the pointer alone, so a moment looks the same however it was reached.
 */
export const heldCentre = (pointer: number): number => Math.ceil(pointer / STEPS_HELD) * STEPS_HELD - 1;

/** How much of a large board a question shows. */
export const MAX_BOARD_COLS = 16;
export const MAX_BOARD_ROWS = 12;

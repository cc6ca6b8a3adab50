import type { Structure } from '../../../core/structures/structure.js';
import type { Operation } from '../drill.js';
import type { MistakeName } from '../misconceptions.js';
import type { TraceRow } from './cells.js';

/** One row to be marked: the true structure before it, and the pupil's own line and items before it. */
export interface RowToMark<S extends Structure = Structure> {
  operation: Operation<S>;
  before: S;
  hers: TraceRow;
  herItems: readonly string[];
}

/** A way of going wrong, with the line that it leads to. */
export type KnownMistake = [MistakeName, TraceRow];

/** How the rows of one kind of structure go right and wrong. `typed` is the pupil's line for this row. */
export interface TraceRules<S extends Structure = Structure> {
  /** The lines that follow rightly from her own work, whatever slip that has in it. */
  soundLines(row: RowToMark<S>, typed: TraceRow): Partial<TraceRow>[];
  /** The usual ways to get this row wrong, likeliest first. */
  knownMistakes(row: RowToMark<S>, typed: TraceRow): KnownMistake[];
}

export const unchanged = ({ hers }: RowToMark): TraceRow => ({ ...hers, item: '', slot: '', next: '' });

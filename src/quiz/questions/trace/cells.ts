import type { Op } from '../../../core/input/ops.js';
import { at } from '../../../core/structures/checked.js';
import type { RingState } from '../../../core/structures/queue.js';
import { stepsOf } from '../../../core/structures/steps.js';
import { textOf } from '../../../i18n/phrase.js';
import type { Drill, Operation } from '../drill.js';
import { plainText, readNumberIn } from '../question.js';

/** One row of a trace table. `item` is what a dequeue gives, as it is compared: '' for nothing. */
export interface TraceRow {
  item: string;
  pk: number;
  kk: number;
  size: number;
}

export type Column = keyof TraceRow;
export const COLUMNS: Column[] = ['item', 'pk', 'kk', 'size'];

/** What pupils write for a dequeue that gives nothing. */
const NOTHING = ['-', 'none', 'nothing', 'null', 'nil', 'undefined', 'empty', 'underflow', 'error'];

/** An enqueue names its own item, so that cell is not asked for. */
export const columnsFor = (op: Op): Column[] => (op === null ? COLUMNS : COLUMNS.slice(1));

export const cellCount = (ops: readonly Op[]): number => ops.flatMap(columnsFor).length;

export const itemRead = ({ steps }: Operation): unknown => stepsOf(steps, 'queue.read')[0]?.item;

export const lineOf = ({ pk, kk, size }: RingState, item?: unknown): TraceRow => ({
  item: plainText(textOf(item)),
  pk,
  kk,
  size,
});

export const trueLines = ({ operations }: Drill): TraceRow[] =>
  operations.map((operation) => lineOf(operation.queue, itemRead(operation)));

/** The cells to fill, in reading order. An answer keeps their texts in this order. */
export const fieldsOf = ({ operations }: Drill): { row: number; column: Column }[] =>
  operations.flatMap(({ op }, row) => columnsFor(op).map((column) => ({ row, column })));

/** The pupil's lines, from the value in each field. */
export function linesFrom(drill: Drill, given: readonly string[]): TraceRow[] {
  const lines = trueLines(drill);
  for (const [field, { row, column }] of fieldsOf(drill).entries()) {
    const text = given[field];
    Object.assign(at(lines, row), { [column]: column === 'item' ? text : Number(text) });
  }
  return lines;
}

/** A cell's value, or undefined if it holds none. `forNothing` are the words for that in the quiz's language. */
export function readCell(
  column: Column,
  typed: string,
  truth: TraceRow,
  forNothing: string[],
): TraceRow[Column] | undefined {
  if (column !== 'item') return readNumberIn(typed);
  const text = plainText(typed);
  if (typed.trim() === '') return undefined;
  return text !== truth.item && [...NOTHING, ...forNothing.map(plainText)].includes(text) ? '' : text;
}

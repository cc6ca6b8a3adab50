import { itemIn, type Op } from '../../../core/input/ops.js';
import { at } from '../../../core/structures/checked.js';
import { hasRear } from '../../../core/structures/convention.js';
import { isLinked, isTable, NONE } from '../../../core/structures/linked-nodes.js';
import { isRing, itemsOf, numberOf, type QueueState } from '../../../core/structures/queue.js';
import { stepsOf } from '../../../core/structures/steps.js';
import { readIn } from '../../../core/structures/structure.js';
import { textOf } from '../../../i18n/phrase.js';
import type { Drill, Operation } from '../drill.js';
import { plainText, readNumberIn } from '../question.js';
import { type SubjectName, subjectOf } from '../subjects.js';

/** One row of a trace table. A text is as it is compared, and '' stands for nothing. */
export interface TraceRow {
  /** What a removal gives. */
  item: string;
  /** A stack's top and a table's free list are `kk`. */
  pk: number;
  kk: number;
  size: number;
  /** The slot that was written, or that a table has freed; and its link afterwards. */
  slot?: string;
  next?: string;
  /** All of a list, with a space between its items. */
  items?: string;
}

export type Column = keyof TraceRow;

const COLUMNS: Record<SubjectName, Column[]> = {
  queue: ['item', 'pk', 'kk', 'size'],
  deque: ['item', 'pk', 'kk', 'size'],
  stack: ['item', 'kk', 'size'],
  list: ['item', 'items'],
  table: ['item', 'slot', 'next', 'pk', 'kk'],
};

export const isNumeric = (column: Column): column is 'pk' | 'kk' | 'size' =>
  column === 'pk' || column === 'kk' || column === 'size';

const MAX_LIST_LENGTH = 2000;

const NULLS = ['null', 'nil', 'none'];
/** What pupils write where there is nothing. */
const NOTHING = [...NULLS, '-', 'nothing', 'undefined', 'empty', 'underflow', 'overflow', 'error'];

export const columnsOf = (structure: QueueState): Column[] =>
  COLUMNS[subjectOf(structure)].filter((column) => column !== 'kk' || hasRear(structure.convention));

/** An addition names its own item, so that cell is not asked for. */
export const columnsFor = (op: Op, structure: QueueState): Column[] =>
  columnsOf(structure).slice(itemIn(op) === null ? 0 : 1);

export const cellCount = (ops: readonly Op[], structure: QueueState): number =>
  ops.flatMap((op) => columnsFor(op, structure)).length;

export const itemRead = ({ steps }: Operation): unknown => readIn(steps)?.item;

/** Pupils part a list's items with spaces, commas or arrows, and may put brackets round it. */
const listText = (typed: string): string =>
  typed
    .slice(0, MAX_LIST_LENGTH)
    .split(/-+>|[\s,;，、→⟶[\]]+/)
    .map(plainText)
    .filter(Boolean)
    .join(' ');

export function lineOf(structure: QueueState, item?: unknown): TraceRow {
  const line = { item: plainText(textOf(item)), size: structure.size };
  if (isRing(structure)) return { ...line, pk: structure.pk, kk: structure.kk };
  if (!isLinked(structure)) return { ...line, pk: NaN, kk: NaN };
  const items = structure.design.table ? undefined : listText(itemsOf(structure).join(' '));
  return { ...line, pk: numberOf(structure, structure.front), kk: numberOf(structure, structure.free), items };
}

export function trueLine(operation: Operation): TraceRow {
  const { queue, steps } = operation;
  const [step] = stepsOf(steps, 'queue.write', 'list.new', 'list.old');
  const slot = step?.label === 'queue.write' ? step.slot : step?.node;
  const textFor = (pointer?: number) => (pointer === undefined ? '' : `${numberOf(queue, pointer)}`);
  const next = isLinked(queue) && slot !== undefined ? queue.nodeAt(slot).next : undefined;
  return { ...lineOf(queue, itemRead(operation)), slot: textFor(slot), next: textFor(next) };
}

export const trueLines = ({ operations }: Drill): TraceRow[] => operations.map(trueLine);

/** The cells to fill, in reading order. An answer keeps their texts in this order. */
export const fieldsOf = ({ start, operations }: Drill): { row: number; column: Column }[] =>
  operations.flatMap(({ op }, row) => columnsFor(op, start).map((column) => ({ row, column })));

/** The pupil's lines, from the value in each field. */
export function linesFrom(drill: Drill, given: readonly string[]): TraceRow[] {
  const lines = trueLines(drill);
  for (const [field, { row, column }] of fieldsOf(drill).entries()) {
    const text = given[field];
    Object.assign(at(lines, row), { [column]: isNumeric(column) ? Number(text) : text });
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
  if (isNumeric(column)) return readNumberIn(typed);
  if (typed.trim() === '') return undefined;
  const text = column === 'items' ? listText(typed) : plainText(typed);
  if (text !== truth[column] && [...NOTHING, ...forNothing.map(plainText)].includes(text)) return '';
  return column === 'slot' || column === 'next' ? readNumberIn(typed)?.toString() : text;
}

/** A table's null pointer is a number, but pupils also write it as a word. */
export function nullAsNumber(column: Column, typed: string, truth: TraceRow, structure: QueueState): string {
  const isPointer = isTable(structure) && ['pk', 'kk', 'next'].includes(column) && truth[column] !== '';
  return isPointer && NULLS.includes(plainText(typed)) ? `${numberOf(structure, NONE)}` : typed;
}

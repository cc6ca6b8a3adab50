import { at } from '../../../core/structures/checked.js';
import { itemsOf } from '../../../core/structures/queue.js';
import type { Drill } from '../drill.js';
import type { MistakeName } from '../misconceptions.js';
import { type Column, COLUMNS, columnsFor, itemRead, lineOf, type TraceRow } from './cells.js';
import { knownMistakesFor, type RowToMark, soundLines, wasStopped } from './known-mistakes.js';

/** `carried`: not the true value, but it follows from a slip that has cost its mark already. */
interface CellMark {
  outcome: 'right' | 'carried' | 'wrong';
  mistake?: MistakeName;
}

export type RowMarks = Partial<Record<Column, CellMark>>;

/** Whether she has worked the size out rightly from her own two pointers. */
function fitsPointers({ pk, kk, size }: TraceRow, { operation: { queue } }: RowToMark): boolean {
  const span = kk - pk + Number(queue.convention.marks === 'last');
  return (pk !== queue.pk || kk !== queue.kk) && size === (span + queue.slots.length) % queue.slots.length;
}

/** Without `isWorking`, only true cells count. */
function markRow(row: RowToMark, typed: TraceRow, isWorking: boolean): RowMarks {
  const { operation } = row;
  const truth = lineOf(operation.queue, itemRead(operation));
  const columns = columnsFor(operation.op);
  const sound = soundLines(row);
  const known = knownMistakesFor(row, typed);
  const charged = new Set<MistakeName>();

  const markCell = (column: Column): CellMark => {
    const isAsTyped = (line: TraceRow, each = column) => line[each] === typed[each];
    if (isAsTyped(truth)) return { outcome: 'right' };
    if (!isWorking) return { outcome: 'wrong' };
    const follows = sound.some((line) => isAsTyped(line)) || (column === 'size' && fitsPointers(typed, row));
    if (follows) return { outcome: 'carried' };

    // A mistake that explains the whole row is likelier than one that explains this cell.
    const fitting = known.filter(([, line]) => isAsTyped(line));
    const [mistake] = fitting.find(([, line]) => columns.every((each) => isAsTyped(line, each))) ?? fitting[0] ?? [];
    if (!mistake) {
      const isNear = column !== 'item' && sound.some((line) => Math.abs(line[column] - typed[column]) === 1);
      return { outcome: 'wrong', mistake: isNear ? 'offByOne' : undefined };
    }
    if (charged.has(mistake)) return { outcome: 'carried' };
    charged.add(mistake);
    return { outcome: 'wrong', mistake };
  };
  return Object.fromEntries(columns.map((column) => [column, markCell(column)]));
}

/** Marks each row against the truth, and then against the pupil's own row above, so that one slip costs one mark. */
export function markTrace({ start, operations }: Drill, lines: readonly TraceRow[]): RowMarks[] {
  let before = start;
  let hers = lineOf(start);
  const herItems = itemsOf(start).map((item) => lineOf(start, item).item);
  // No slip makes a queue ignore enqueues and dequeues alike. Rows that are only copied down earn no follow-through.
  const ignored = new Set<'enqueue' | 'dequeue'>();

  return operations.map((operation, place) => {
    const typed = at(lines, place);
    const row = { operation, before, hers, herItems };
    const isCopied = COLUMNS.every((column) => column === 'item' || typed[column] === hers[column]);
    if (!isCopied) ignored.clear();
    else if (!wasStopped(row)) ignored.add(operation.op === null ? 'dequeue' : 'enqueue');

    const marks = markRow(row, typed, ignored.size < 2);
    const hasGrown = typed.kk !== hers.kk || typed.size > hers.size;
    if (operation.op !== null && hasGrown) herItems.push(lineOf(start, operation.op).item);
    if (operation.op === null && typed.item) herItems.splice(Math.max(0, herItems.indexOf(typed.item)), 1);
    before = operation.queue;
    hers = typed;
    return marks;
  });
}

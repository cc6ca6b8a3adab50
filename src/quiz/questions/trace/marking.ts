import { actionOf } from '../../../core/input/ops.js';
import { at } from '../../../core/structures/checked.js';
import { isLinked } from '../../../core/structures/linked-nodes.js';
import { itemsOf } from '../../../core/structures/queue.js';
import { isAddition } from '../../../core/structures/structure.js';
import { type Drill, wasRefused } from '../drill.js';
import type { MistakeName } from '../misconceptions.js';
import { type Column, columnsFor, columnsOf, isNumeric, lineOf, type TraceRow, trueLine } from './cells.js';
import type { RowToMark } from './row.js';
import { rulesOf } from './rules.js';

/** `carried`: not the true value, but it follows from a slip that has cost its mark already. */
interface CellMark {
  outcome: 'right' | 'carried' | 'wrong';
  mistake?: MistakeName;
}

export type RowMarks = Partial<Record<Column, CellMark>>;

/** Without `isWorking`, only true cells count. */
function markRow(row: RowToMark, typed: TraceRow, isWorking: boolean): RowMarks {
  const { operation, before } = row;
  const rules = rulesOf(before);
  const truth = trueLine(operation);
  const columns = columnsFor(operation.op, before);
  const sound = rules.soundLines(row, typed);
  const known = rules.knownMistakes(row, typed);
  const charged = new Set<MistakeName>();

  const markCell = (column: Column): CellMark => {
    const isAsTyped = (line: Partial<TraceRow>, each = column) => line[each] === typed[each];
    if (isAsTyped(truth)) return { outcome: 'right' };
    if (!isWorking) return { outcome: 'wrong' };
    if (sound.some((line) => isAsTyped(line))) return { outcome: 'carried' };

    // A mistake that explains the whole row is likelier than one that explains this cell.
    const fitting = known.filter(([, line]) => isAsTyped(line));
    const [mistake] = fitting.find(([, line]) => columns.every((each) => isAsTyped(line, each))) ?? fitting[0] ?? [];
    if (!mistake) {
      // A list's slots are in no order, so the next one is no nearer than any other.
      const whole = isLinked(before) ? [] : sound.filter((line) => 'pk' in line);
      const isNear = isNumeric(column) && whole.some((line) => Math.abs(Number(line[column]) - typed[column]) === 1);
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
  // No slip makes a structure ignore additions and removals alike. Rows that are only copied down earn no follow-through.
  const ignored = new Set<boolean>();

  const kept = columnsOf(start).filter((column) => isNumeric(column) || column === 'items');
  return operations.map((operation, place) => {
    const { item, place: asked } = actionOf(operation.op, start);
    const adds = isAddition(operation.name);
    const typed = at(lines, place);
    const row = { operation, before, hers, herItems };
    const isCopied = kept.every((column) => typed[column] === hers[column]);
    if (!isCopied) ignored.clear();
    else if (!wasRefused(operation)) ignored.add(adds);

    const marks = markRow(row, typed, ignored.size < 2);
    const hasGrown = typed.kk !== hers.kk || typed.size > hers.size;
    const joinsAt = operation.name === 'addFirst' ? 0 : (asked ?? herItems.length);
    if (adds && hasGrown) herItems.splice(joinsAt, 0, lineOf(start, item).item);
    if (!adds && typed.item) herItems.splice(Math.max(0, herItems.indexOf(typed.item)), 1);
    before = operation.queue;
    hers = typed;
    return marks;
  });
}

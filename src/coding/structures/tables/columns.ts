// The ways in which an array can hold a list's links: as a field of each record, a place in each row, or beside another array.
import { range } from '../../../core/structures/bounds.js';
import type { Variable } from '../../../runtimes/snapshot.js';
import { ownerOf, type Scan, type SeenArray } from '../scan.js';

/** A longer array is not searched for a list. */
const MAX_SLOTS = 1000;

export interface Column {
  /** The same whenever it is met again. */
  key: string;
  /** The array that has the links comes last. */
  arrays: SeenArray[];
  /** The name of the field or the place that has the link. Absent if the whole array is links. */
  part?: string;
  length: number;
  linkAt(slot: number): Variable | undefined;
  dataAt(slot: number): Variable[];
}

function partsOf(item: Variable): Variable[] {
  if (item.kind === 'record') return item.fields();
  return item.kind === 'array' ? range(0, item.length()).map(item.at) : [];
}

/** NaN for None. Undefined for anything else that is no whole number. */
export function indexIn(link: Variable | undefined): number | undefined {
  if (link?.kind === 'integer') return link.value();
  return link?.kind === 'text' && link.value() === 'None' ? NaN : undefined;
}

function columnsOf(seen: SeenArray, { arrays }: Scan): Column[] {
  const { key, variable } = seen;
  const length = variable.length();
  if (length < 2 || length > MAX_SLOTS) return [];
  const parts = partsOf(variable.at(length - 1));
  const partsAt = (slot: number) => partsOf(variable.at(slot));
  if (parts.length > 1)
    return parts.flatMap((part, place) => {
      const linkAt = (slot: number) => partsAt(slot)[place];
      const dataAt = (slot: number) => partsAt(slot).filter((_, other) => other !== place);
      return indexIn(part) === undefined
        ? []
        : { key: `${key} ${place}`, arrays: [seen], part: part.name, length, linkAt, dataAt };
    });

  const isBeside = ({ variable: other }: SeenArray) =>
    other !== variable && other.length() === length && ownerOf(other.path) === ownerOf(variable.path);
  const data = arrays.find(isBeside);
  if (!data || indexIn(variable.at(0)) === undefined) return [];
  return [{ key, arrays: [data, seen], length, linkAt: variable.at, dataAt: (slot) => [data.variable.at(slot)] }];
}

export const columnsIn = (scan: Scan): Column[] => scan.arrays.flatMap((seen) => columnsOf(seen, scan));

export const linksIn = ({ length, linkAt }: Column): (number | undefined)[] =>
  range(0, length).map(linkAt).map(indexIn);

/** The slots that follow from one. `isEndless`: they come round to one of themselves. */
export function slotsFrom(
  start: number,
  links: (number | undefined)[],
  base: number,
): { slots: number[]; isEndless: boolean } {
  const slots = new Set<number>();
  let slot = start;
  for (; slot >= base && slot < links.length && !slots.has(slot); slot = links[slot] ?? NaN) slots.add(slot);
  return { slots: [...slots], isEndless: slots.has(slot) };
}

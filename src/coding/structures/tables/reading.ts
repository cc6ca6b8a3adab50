// A list that lies in an array, at one moment.
import { range } from '../../../core/structures/bounds.js';
import type { ProgramNode, Variable } from '../../../runtimes/snapshot.js';
import type { FoundList, FoundNode } from '../found.js';
import { leavesOf } from '../items.js';
import { type Column, linksIn, slotsFrom } from './columns.js';

/** Of the slots that are in neither list, so many are drawn. */
const MAX_ASTRAY = 6;

export interface TablePointer {
  key: string;
  variable: Variable;
  depth: number;
  /** NaN for None. */
  value: number;
}

const textIn = (link?: Variable) => leavesOf(link ? [link] : []).join();

export interface Table {
  column: Column;
  base: number;
  start: TablePointer;
  free?: TablePointer;
  /** Whether each slot is known to belong in the list or in the free list. */
  isSharedOut: boolean;
}

export function readTable({ column, base, start, free, isSharedOut }: Table, others: TablePointer[]): FoundList {
  const links = linksIn(column);
  const slots = range(base, column.length - base).map((slot) => {
    const link = column.linkAt(slot);
    // A node's address is its index.
    const node: ProgramNode = {
      address: slot,
      addressOf: () => link?.address ?? 0,
      follow: () => nodeAt(links[slot] ?? NaN),
      payload: () => column.dataAt(slot),
      isFreed: () => false,
      origin: () => undefined,
    };
    return { node, link: textIn(link) };
  });
  const nodeAt = (slot: number): ProgramNode | undefined => slots[slot - base]?.node;
  const reachedFrom = ({ value }: TablePointer) => slotsFrom(value, links, base).slots;
  const inState = (state: FoundNode['state']) => (slot: number) => ({ node: nodeAt(slot) as ProgramNode, state });

  const { slots: linked, isEndless } = slotsFrom(start.value, links, base);
  const accounted = new Set([...linked, ...(free ? reachedFrom(free) : [])]);
  const astray = isSharedOut ? range(base, slots.length).filter((slot) => !accounted.has(slot)) : [];
  const held = new Set(others.flatMap(reachedFrom));
  const pointerOf = ({ variable, value }: TablePointer) => ({ path: variable.path, address: nodeAt(value)?.address });
  return {
    kind: 'list',
    name: column.arrays.map(({ variable }) => variable.path).join(' '),
    nodes: [
      ...linked.map(inState('linked')),
      ...astray.slice(0, MAX_ASTRAY).map((slot) => inState(held.has(slot) ? 'loose' : 'lost')(slot)),
    ],
    links: { next: 'next' },
    pointers: [
      { ...pointerOf(start), role: 'front' },
      ...(free ? [{ ...pointerOf(free), role: 'free' as const }] : []),
      ...others.map(pointerOf).filter(({ address }) => address !== undefined),
    ],
    dummies: 0,
    isSettled: !isEndless,
    nullText: textIn(((nodeAt(start.value) && free) || start).variable),
    table: { base, slots },
  };
}

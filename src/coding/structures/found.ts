// What has been found in a program, at one moment of its run.
import type { ProgramNode, Variable } from '../../runtimes/snapshot.js';

/** A line that has broken a structure. `time` is just after it, and `name` is that of the pointer concerned. */
export interface Fault {
  kind: 'overwritten' | 'pastEnd' | 'underflow' | 'skipped' | 'cutOff';
  time: number;
  place: number;
  name: string;
  /** A slot, the pointer's value, or how many nodes. */
  n: number;
}

export interface FoundPointer {
  name: string;
  /** As the program has it; for a real pointer, the index that it comes to. */
  value: number;
  /** What it was before its latest move. */
  previous?: number;
  /** Where it is drawn, counted from 0. A counter that is never wrapped stands at its remainder. */
  slot: number;
}

/** The slots in use. `first` is that of the front, or of a stack's bottom. */
export interface FoundSpan {
  first: number;
  size: number;
  direction: 1 | -1;
}

interface FoundBase {
  name: string;
  /** What has broken it, up to this moment. */
  fault?: Fault;
}

export interface FoundArray extends FoundBase {
  kind: 'ring' | 'stack' | 'array';
  /** The slots that are drawn: so many, from the index `base` on. A slot is counted from there. */
  length: number;
  base: number;
  /** What lies in a slot: one variable, or one of each of several arrays side by side. */
  variablesAt(slot: number): Variable[];
  front?: FoundPointer;
  rear?: FoundPointer;
  count?: FoundPointer;
  /** Absent until the run has settled it. */
  inUse?: FoundSpan;
  /** A slot that has been written, and that the rear has yet to take in. */
  inTransit?: number;
  /** What the pointers mark, once that is known. */
  marks?: { frontIsBefore: boolean; rearIsFree: boolean };
  /** Whether it is known to keep one slot spare. Only the user can say so. */
  hasSpare?: boolean;
  wraps?: boolean;
  hasBothEnds?: boolean;
  /** Whether the run has shown which end of a container is its front, or its top. */
  hasKnownEnds?: boolean;
  /** Whether it gains a slot for each item, and so is never full. */
  grows?: boolean;
  /** A library's container, whose slots are its own affair. */
  container?: 'queue' | 'stack' | 'list' | 'array';
}

export interface FoundNode {
  node: ProgramNode;
  /** `loose`: only another pointer leads to it. `lost`: nothing does. */
  state: 'linked' | 'loose' | 'lost' | 'freed';
}

export interface FoundList extends FoundBase {
  kind: 'list';
  /** Those that the front leads to come first, in order. */
  nodes: FoundNode[];
  links: { next: string; prev?: string };
  /** Each with the address of its node. */
  pointers: { path: string; role?: 'front' | 'rear' | 'free'; address?: number }[];
  /** How many of the linked nodes hold no item: the first, or the first and the last. */
  dummies: number;
  /** Whether the linked nodes are known to be its items, in order. */
  isSettled: boolean;
  nullText?: string;
  /** Present if its nodes are the slots of an array, and its links are indexes. */
  table?: FoundTable;
}

interface FoundTable {
  /** The index of the first slot that is used. */
  base: number;
  /** From that one on, each with its link as the program has it. */
  slots: { node: ProgramNode; link: string }[];
}

export type Found = FoundArray | FoundList;

/** The fault of the line on show, if it has one. Otherwise the first that has happened, which the later ones may follow from. */
export function faultAt(faults: readonly (Fault | undefined)[], time: number): Fault | undefined {
  const past = faults.filter((fault) => fault && fault.time <= time + 1);
  return past.find((fault) => fault && fault.time >= time) ?? past[0];
}

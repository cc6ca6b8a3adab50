import type { ProgramNode, VariableOf } from '../../../runtimes/snapshot.js';

/** A longer list is not followed to its end. */
const MAX_NODES = 10_000;

const BACK = /prev|prior|pre$|back|last|left|before/i;
const ON = /next|nxt|link|succ|forw|after/i;

export interface Links {
  next: string;
  prev?: string;
}

/** Undefined for a node that is not a list's. Of two links, the first is taken to lead on unless the names say otherwise. */
export function linksOf({ links }: VariableOf<'link'>): Links | undefined {
  const [first, second] = links;
  if (!first || links.length > 2) return undefined;
  if (!second) return { next: first };
  const isSwapped = BACK.test(first) || (ON.test(second) && !ON.test(first));
  return isSwapped ? { next: second, prev: first } : { next: first, prev: second };
}

/** Whether two links are named as a list's are, and not as a tree's. */
export const isNamedAsList = ({ next, prev }: Links): boolean => !prev || (ON.test(next) && BACK.test(prev));

export interface Chain {
  nodes: ProgramNode[];
  /** The place of each node's address. */
  places: Map<number, number>;
  /** The node that the last one leads to, if any: one of these again, one that has been freed, or one too many. */
  beyond?: ProgramNode;
}

export function chainFrom(start: ProgramNode | undefined, link: string): Chain {
  const chain: Chain = { nodes: [], places: new Map() };
  let node = start;
  while (node && !node.isFreed() && !chain.places.has(node.address) && chain.nodes.length < MAX_NODES) {
    chain.places.set(node.address, chain.nodes.push(node) - 1);
    node = node.follow(link);
  }
  return { ...chain, beyond: node };
}

export const isCircle = ({ nodes, beyond }: Chain): boolean => !!beyond && beyond.address === nodes[0]?.address;

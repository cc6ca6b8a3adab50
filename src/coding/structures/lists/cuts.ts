// Notices nodes that drop out of a list. It is a fault only if nothing leads to them once the operation is over.
import type { ProgramNode } from '../../../runtimes/snapshot.js';
import type { Fault } from '../found.js';
import type { Scan } from '../scan.js';
import { type Chain, chainFrom } from './chain.js';
import type { Root } from './root.js';

export interface Cut {
  front: Root;
  rear?: Root;
  nodes: ProgramNode[];
  time: number;
  place: number;
  /** That of the call in which it was made. */
  depth: number;
}

/**
 * One node that is unlinked and never freed is only a leak, and where garbage is collected, any number are simply
 * deleted. One whose place another has taken is lost.
 */
export function droppedFrom(before: Chain, now: Chain, collectsGarbage?: boolean): ProgramNode[] {
  const dropped = before.nodes.filter((node) => !now.places.has(node.address) && !node.isFreed());
  const hasGained = now.nodes.some(({ address }) => !before.places.has(address));
  return (dropped.length > 1 && !collectsGarbage) || hasGained ? dropped : [];
}

/** Its nodes that are still out of the list, and not freed. */
export const stillOut = ({ front, nodes }: Cut): ProgramNode[] =>
  nodes.filter((node) => !node.isFreed() && !front.chain?.places.has(node.address));

/** Those of them that no variable leads to, unless it is the list's own rear. */
export function lostOf(cut: Cut, { links }: Scan, link: string): ProgramNode[] {
  const { type } = cut.front.seen.variable;
  const others = links.filter(({ key, variable }) => variable.type === type && key !== cut.rear?.seen.key);
  const chains = others.map(({ variable }) => chainFrom(variable.node(), link));
  return stillOut(cut).filter(({ address }) => !chains.some(({ places }) => places.has(address)));
}

export function blame({ front, time, place }: Cut, lost: ProgramNode[]): void {
  const fault: Fault = { kind: 'cutOff', time, place, name: front.path, n: lost.length };
  front.faults.push(fault);
  front.lost.set(fault, lost);
}

// Tells a dummy first node from one that holds an item.
import type { ProgramNode, Snapshot } from '../../../runtimes/snapshot.js';
import { leavesOf } from '../items.js';
import type { Chain } from './chain.js';

/** What programs put in a node that holds no item. */
const BLANKS = new Set(['', '0', '-1', 'false', 'False', 'None', String(2 ** 31 - 1), String(-(2 ** 31))]);
const NAMED = /dummy|sentinel|guard/i;

/** A list from when its front was given a node, until it has none. */
export interface Lifetime {
  /** How many calls were under way as it began. */
  depth: number;
  /** Absent while that is open; `unclear` if the run cannot settle it. With `dummies`, the last node is one too. */
  start?: 'dummy' | 'dummies' | 'item' | 'unclear';
  /** Whether it has had only one node, at the end of a call. */
  wasAlone?: boolean;
}

export const isUnset = (node: ProgramNode, snapshot: Snapshot): boolean =>
  node.payload().every((field) => snapshot.isUnset(field));

const isBlank = (node: ProgramNode) => leavesOf(node.payload()).every((leaf) => BLANKS.has(String(leaf)));

/** None is never an item, as 0 may be. */
export const holdsNoItem = (chain?: Chain): boolean =>
  !!chain?.nodes.length &&
  chain.nodes.length <= 2 &&
  chain.nodes.every((node) => String(leavesOf(node.payload())) === 'None');

/** A dummy is blank, and is made in another way than the nodes that follow it. */
export function judgeFirst(
  [first, second]: ProgramNode[],
  path: string,
  lifetime: Lifetime,
  snapshot: Snapshot,
): Lifetime['start'] {
  if (!first) return undefined;
  const isNamed = NAMED.test(path);
  if (!isNamed && !isBlank(first)) return 'item';
  if (!second) return undefined;

  const [made, next] = [first.origin(), second.origin()];
  const isPair = made?.calls && made.calls === next?.calls && made.place !== next.place && !lifetime.wasAlone;
  if (isPair && isBlank(second)) return 'dummies';
  if (isNamed) return 'dummy';
  if (!made) return next ? 'dummy' : 'unclear';
  const isSameWay = made.calls === next?.calls;
  if (isSameWay && made.place === next.place) return 'item';
  if (isUnset(first, snapshot)) return 'dummy';
  if (isSameWay) return lifetime.wasAlone ? 'item' : 'unclear';
  return made.calls === 0 ? 'unclear' : 'dummy';
}

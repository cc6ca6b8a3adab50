// The linked lists at one moment, each with the program's pointers into it.
import type { ProgramNode, Snapshot } from '../../../runtimes/snapshot.js';
import { faultAt, type FoundList, type FoundNode } from '../found.js';
import type { Scan, SeenLink } from '../scan.js';
import { type Chain, chainFrom, isCircle, type Links } from './chain.js';
import { isUnset } from './dummy.js';
import type { Root } from './root.js';
import type { ListTracer } from './tracer.js';

/** Of nodes that are not in the list, so many are drawn for each pointer. */
const MAX_LOOSE = 6;

const DUMMIES = { unclear: 0, item: 0, dummy: 1, dummies: 2 };

interface Setting {
  scan: Scan;
  snapshot: Snapshot;
  time: number;
  /** The roots that exist at this moment, and those that are fronts. */
  present: Root[];
  fronts: Root[];
  variableOf(root: Root): SeenLink['variable'];
}

/** A circle has no first node of its own. One root that stays where it is marks it, and so does a name. */
function isOrderKnown(front: Root, chain: Chain, hasRear: boolean): boolean {
  if (chain.beyond && !isCircle(chain)) return false;
  return (
    !isCircle(chain) ||
    chain.nodes.length < 2 ||
    front.moves === 0 ||
    front.followsNewest ||
    hasRear ||
    /head|front|first|top|rear|tail|last/i.test(front.path)
  );
}

function listOf(root: Root, links: Links, setting: Setting): FoundList {
  const { scan, snapshot, time, present, fronts, variableOf } = setting;
  const variable = variableOf(root);
  const rear = root.rearAmong(present);
  const start = variable.node();
  // A circle is often kept by its rear alone.
  const isKeptByRear = (root.isRear || root.followsNewest) && isCircle(chainFrom(start, links.next));
  const chain = chainFrom(isKeptByRear ? start?.follow(links.next) : start, links.next);

  const nodes = new Map(chain.nodes.map((node): [number, FoundNode] => [node.address, { node, state: 'linked' }]));
  const add = (node: ProgramNode | undefined, state: FoundNode['state']) => {
    if (node && !nodes.has(node.address)) nodes.set(node.address, { node, state: node.isFreed() ? 'freed' : state });
  };
  if (chain.beyond?.isFreed()) add(chain.beyond, 'freed');
  // A list that has been begun again is not the one that was broken.
  const { lifetimes } = root;
  const begunAt = lifetimes.at(time) ? lifetimes.timeOf(lifetimes.indexAt(time)) : 0;
  const faults = root.faults.filter((fault) => fault.time >= begunAt);
  const lost = faults.flatMap((fault) => (fault.time <= time && root.lost.get(fault)) || []);
  for (const node of lost.slice(0, MAX_LOOSE)) add(node, 'lost');
  const fault = faultAt(faults, time);

  const pointers: FoundList['pointers'] = [
    { path: variable.path, role: isKeptByRear ? 'rear' : 'front', address: start?.address },
  ];
  const elsewhere = fronts
    .filter((front) => front !== root)
    .map((front) => chainFrom(variableOf(front).node(), links.next));
  for (const { key, variable: other } of scan.links) {
    const node = other.type === variable.type && other !== variable ? other.node() : undefined;
    const isRear = key === rear?.seen.key;
    const isOthers =
      node && !nodes.has(node.address) && (node.isFreed() || elsewhere.some(({ places }) => places.has(node.address)));
    if (!isRear && (!node || isOthers || other.address === node.address)) continue;
    pointers.push({ path: other.path, role: isRear ? 'rear' : undefined, address: node?.address });
    if (node && !nodes.has(node.address))
      for (const each of [node, ...chainFrom(node, links.next).nodes.slice(1, MAX_LOOSE)]) add(each, 'loose');
  }

  const [first, second] = chain.nodes;
  const { start: verdict = first && !second && isUnset(first, snapshot) ? 'dummy' : 'unclear' } =
    root.lifetimes.at(time) ?? {};
  const isSettled = (!first || verdict !== 'unclear') && isOrderKnown(root, chain, !!rear);
  return {
    kind: 'list',
    name: variable.path,
    nodes: [...nodes.values()],
    links,
    pointers,
    dummies: Math.min(chain.nodes.length, DUMMIES[verdict]),
    isSettled,
    nullText: snapshot.nullText,
    fault,
  };
}

export function readLists(tracer: ListTracer, scan: Scan, snapshot: Snapshot, time: number): FoundList[] {
  const variables = new Map(
    scan.links.flatMap(({ key, variable }) => {
      const root = tracer.roots.get(key);
      return root ? [[root, variable] as const] : [];
    }),
  );
  const present = [...variables.keys()];
  const variableOf = (root: Root) => variables.get(root) ?? root.seen.variable;
  // A function's own pointer stands for a list only where no outer one does.
  const isOutermost = ({ seen }: Root) =>
    present.every(
      (other) => other.seen.variable.type !== seen.variable.type || Math.max(1, other.seen.depth) >= seen.depth,
    );
  const fronts = present.filter((root) => root.lifetimes.end > 0 && isOutermost(root) && root.isFrontAmong(present));
  return fronts.flatMap((root) => {
    const links = tracer.linksOf(root);
    return links ? listOf(root, links, { scan, snapshot, time, present, fronts, variableOf }) : [];
  });
}

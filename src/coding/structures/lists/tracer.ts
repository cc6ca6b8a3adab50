// Follows the variables that point to nodes, and looks at their lists whenever a line changes a link.
import type { Snapshot } from '../../../runtimes/snapshot.js';
import { ownerOf, type Scan } from '../scan.js';
import type { SourceUsage } from '../usage.js';
import { type Chain, chainFrom, isCircle, isNamedAsList, type Links, linksOf } from './chain.js';
import { blame, type Cut, droppedFrom, lostOf, stillOut } from './cuts.js';
import { holdsNoItem, judgeFirst } from './dummy.js';
import { Root } from './root.js';

/** So many nodes may be visited at first, and so many more for each line. A long list is then looked at less often. */
const BUDGET = { start: 200_000, perLine: 1, scan: 200 };
const MAX_CUTS = 8;

export class ListTracer {
  /** By the keys of a scan. */
  readonly roots = new Map<string, Root>();
  /** The types of node whose two links have been seen to mirror each other, as a tree's never do. */
  #mirrored = new Set<string>();
  #present: Root[] = [];
  #watched = new Set<number>();
  #isChanged = false;
  #cuts: Cut[] = [];
  #budget = BUDGET.start;

  constructor(
    private snapshot: Snapshot,
    private usage: SourceUsage,
    private scan: () => Scan,
  ) {}

  get depth(): number {
    return Math.max(0, ...this.#present.map(({ seen }) => seen.depth));
  }

  /** Undefined unless its nodes are known to be a list's. */
  linksOf({ seen: { variable } }: Root): Links | undefined {
    const links = linksOf(variable);
    return links && (isNamedAsList(links) || this.#mirrored.has(variable.type)) ? links : undefined;
  }

  write(address: number): void {
    this.#isChanged ||= this.#watched.has(address);
  }

  /** Watches the outermost variables that point to each type of node. It says whether any is new. */
  watch({ links }: Scan): boolean {
    const outermost = (type: string) => Math.max(1, links.find(({ variable }) => variable.type === type)?.depth ?? 0);
    const before = this.#present;
    const wanted = links.filter(({ variable, depth }) => linksOf(variable) && depth <= outermost(variable.type));
    this.#present = wanted.map((seen) => {
      const root = this.roots.get(seen.key) ?? new Root(seen, this.roots.size, this.usage);
      this.roots.set(seen.key, root);
      return Object.assign(root, { seen });
    });
    const fresh = this.#present.filter((root) => !before.includes(root));
    for (const root of fresh) root.chain = undefined;
    this.#isChanged ||= fresh.length > 0;
    return fresh.length > 0;
  }

  /** The line at `place` is done. `hasReturned`: it has ended a call, whose result is in no variable yet. */
  endLine(time: number, place: number, isWait: boolean, hasReturned: boolean): void {
    if (this.#present.length === 0) return;
    this.#budget += BUDGET.perLine;
    if (hasReturned) this.#noteReturn();
    const wasSkipped = this.#isChanged && this.#budget < 0;
    if (wasSkipped) for (const root of this.#present) root.chain = undefined;
    if (isWait || (this.#isChanged && !wasSkipped)) this.#examine(time, place, isWait);
    if (this.#cuts.length > 0 && !hasReturned && (isWait || this.#budget > 0)) this.#judgeCuts(isWait);
  }

  forgetFrom(time: number): void {
    for (const { lifetimes, faults } of this.roots.values()) {
      lifetimes.dropFrom(time);
      while ((faults.at(-1)?.time ?? 0) >= time) faults.pop();
    }
    this.#present = [];
    this.#cuts = [];
  }

  #noteReturn(): void {
    for (const {
      lifetimes: { latest },
      chain,
      seen,
    } of this.#present) {
      const origin = latest && !latest.start && chain?.nodes.length === 1 ? chain.nodes[0]?.origin() : undefined;
      // A constructor that has made its first dummy is not done.
      const outside = Math.max(1, Math.min(seen.depth, (latest?.depth ?? 0) - 1));
      if (latest && origin?.calls && this.snapshot.depth <= outside) latest.wasAlone = true;
    }
  }

  #examine(time: number, place: number, isWait: boolean): void {
    const present = this.#present;
    const before = present.map(({ chain }) => chain);
    this.#isChanged = false;
    this.#watched.clear();
    for (const root of present) this.#follow(root, time);
    for (const root of present) this.#compare(root, time, isWait);
    present.forEach((root, index) => {
      const [old, { chain }] = [before[index], root];
      if (!old || !chain || holdsNoItem(old) || !this.linksOf(root) || !root.isFrontAmong(present)) return;
      const rear = root.rearAmong(present);
      // Any other variable that keeps to the last node may well go elsewhere.
      const isOwn = rear && (ownerOf(rear.path) || this.usage.of(rear.path).named);
      const last = isOwn && !chain.beyond?.isFreed() ? rear.chain?.nodes[0] : undefined;
      const hasStrayed =
        last &&
        last.address !== before[present.indexOf(rear ?? root)]?.nodes[0]?.address &&
        !chain.places.has(last.address);
      const nodes = hasStrayed ? [last] : droppedFrom(old, chain, this.snapshot.collectsGarbage);
      if (nodes.length > 0)
        this.#cuts = [
          ...this.#cuts.slice(1 - MAX_CUTS),
          { front: root, rear: isOwn ? rear : undefined, nodes, time, place, depth: this.snapshot.depth },
        ];
    });
  }

  #follow(root: Root, time: number): void {
    const { variable } = root.seen;
    const { next, prev } = linksOf(variable) ?? { next: '' };
    const chain = chainFrom(variable.node(), next);
    const [first, second] = chain.nodes;
    // A blank node that makes way for the first item only held its place, and was no dummy.
    const isReplaced = !!first && !root.chain?.places.has(first.address) && holdsNoItem(root.chain);
    root.lead(chain);
    this.#budget -= chain.nodes.length + 1;
    this.#watched.add(variable.address);
    for (const node of chain.nodes) this.#watched.add(node.addressOf(next));
    if (first && prev && second?.follow(prev)?.address === first.address) this.#mirrored.add(variable.type);

    // A front that is on a freed node for a line has not lost its list.
    const { latest } = root.lifetimes;
    const lifetime = first || chain.beyond ? (!isReplaced && latest) || { depth: this.snapshot.depth } : undefined;
    if (lifetime !== latest) root.lifetimes.push(time, lifetime);
    if (lifetime) lifetime.start ??= judgeFirst(chain.nodes, root.path, lifetime, this.snapshot);
  }

  #compare(root: Root, time: number, isWait: boolean): void {
    const { nodes = [], beyond } = root.chain ?? {};
    const isDangling = nodes.length === 0 && !!beyond;
    let standing: 'ahead' | 'behind' | 'last' = isDangling ? 'behind' : 'ahead';
    for (const other of this.#present) {
      const place = other === root ? undefined : other.chain?.places.get(nodes[0]?.address ?? 0);
      if (place === undefined) continue;
      root.joined.add(other);
      other.joined.add(root);
      if (place > 0 && !isCircle(other.chain as Chain)) standing = nodes.length === 1 ? 'last' : 'behind';
    }
    root.stand(time, standing, isWait);
  }

  #judgeCuts(isWait: boolean): void {
    const { depth } = this.snapshot;
    this.#cuts = this.#cuts.filter((cut) => {
      if (stillOut(cut).length === 0) return false;
      const isOver = depth < cut.depth || depth <= Math.max(1, cut.front.seen.depth);
      if (!isOver && !isWait) return true;
      this.#budget -= BUDGET.scan + (cut.front.chain?.nodes.length ?? 0);
      const lost = lostOf(cut, this.scan(), this.linksOf(cut.front)?.next ?? '');
      if (lost.length > 0) blame(cut, lost);
      return lost.length === 0 && depth >= cut.depth;
    });
  }
}

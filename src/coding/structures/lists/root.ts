import type { ProgramNode } from '../../../runtimes/snapshot.js';
import { compareCosts } from '../costs.js';
import type { Fault } from '../found.js';
import { ownerOf, type SeenLink } from '../scan.js';
import { Series } from '../series.js';
import type { SourceUsage } from '../usage.js';
import type { Chain } from './chain.js';
import type { Lifetime } from './dummy.js';

/** A front may fall behind for a few lines, inside an operation. */
const BRIEF_LINES = 4;

/** A variable that points to nodes, and what the run has shown of it. */
export class Root {
  readonly lifetimes = new Series<Lifetime | undefined>();
  readonly faults: Fault[] = [];
  /** The nodes that each fault has cut off. */
  readonly lost = new Map<Fault, ProgramNode[]>();
  /** The roots with which it has shared a node. */
  readonly joined = new Set<Root>();
  /** What it led to when it was last looked at. */
  chain?: Chain;
  /** How often it has been pointed at another node. */
  moves = 0;
  /** Whether it has been seen to step on to the node that its list last gained, as a circle's rear does. */
  followsNewest = false;
  #newest?: number;
  /** For how many lines another root has been ahead of it, and for how many of those it was on the last node. */
  #behind = 0;
  #atLast = 0;
  #spell?: { since: number; lines: number; isAtLast: boolean };

  constructor(
    public seen: SeenLink,
    private order: number,
    private usage: SourceUsage,
  ) {}

  get path(): string {
    return this.seen.variable.path;
  }

  get isRear(): boolean {
    if (this.#behind > 0) return 2 * this.#atLast > this.#behind && this.#named !== 'front' && this.#named !== 'top';
    return this.#named === 'rear' || /tail/i.test(this.seen.variable.name);
  }

  /** Takes what it leads to now. */
  lead(chain: Chain): void {
    const before = this.chain;
    const [first] = chain.nodes;
    this.chain = chain;
    if (!before) return;
    this.#newest = chain.nodes.find(({ address }) => !before.places.has(address))?.address ?? this.#newest;
    if (!first || !before.nodes[0] || before.nodes[0].address === first.address) return;
    this.moves++;
    // In a circle of two, a step on is a step back.
    this.followsNewest ||=
      first.address === this.#newest && before.places.get(first.address) === 1 && chain.nodes.length > 2;
  }

  /** Whether it is the best of those that share its nodes to stand for their list. */
  isFrontAmong(present: Root[]): boolean {
    const costs = this.#costs;
    return present.every((other) => !this.joined.has(other) || compareCosts(costs, other.#costs) < 0);
  }

  /** A rear keeps to the last node, or is a field beside the front. */
  rearAmong(present: Root[]): Root | undefined {
    const owner = ownerOf(this.path);
    const isBeside = (other: Root) => ownerOf(other.path) === owner;
    const partners = present.filter((other) => this.joined.has(other) && isBeside(other));
    const named = partners.find((other) => other.isRear && other.#named);
    return (
      named ??
      (owner
        ? (partners.find(({ isRear }) => isRear) ?? partners[0])
        : partners.find((other) => other.isRear && other.seen.depth <= this.seen.depth))
    );
  }

  /** How it stands from now on. A wait counts as a long time. */
  stand(time: number, standing: 'ahead' | 'behind' | 'last', isWait: boolean): void {
    const spell = this.#spell;
    const lines = spell ? spell.lines + time - spell.since : 0;
    const counted = (total: number) => (total > BRIEF_LINES ? total : 0);
    const total = lines + (isWait && standing !== 'ahead' ? BRIEF_LINES + 1 : 0);
    const added = counted(total) - counted(spell?.lines ?? 0);
    this.#behind += added;
    if (spell?.isAtLast ?? standing === 'last') this.#atLast += added;
    this.#spell = standing === 'ahead' ? undefined : { since: time, lines: total, isAtLast: standing === 'last' };
  }

  get #named(): string | undefined {
    return this.usage.of(this.path).named;
  }

  get #costs(): number[] {
    return [Number(this.isRear && !!this.#named), Number(!this.#named), this.#behind, this.seen.depth, this.order];
  }
}

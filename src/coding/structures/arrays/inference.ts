// Keeps the designs that explain a run best. Only what all of them agree on is claimed.
import { compareCosts } from '../costs.js';
import type { SourceUsage } from '../usage.js';
import { Candidates, type Casting, castingsFor, designsFor, type Given, ringEndsOf, wayOf } from './candidates.js';
import { type Design, ROLES } from './design.js';
import { Fit } from './fit.js';
import type { ArrayTrace, NumberTrace } from './trace.js';

/** Every design reads so many events. Only those that lead by then read on. */
const TRIAL_EVENTS = 500;

export class ArrayInference {
  /** The best designs, which are equally good; none if no item has been seen to go in. */
  leaders: Fit[] = [];
  candidates?: Candidates;
  #fits = new Map<string, Fit>();
  #ids = new Map<NumberTrace | undefined, number>();
  /** The designs, with the likeliest variables first, and all that this list depends on. */
  #tiers: Fit[][] = [];
  #madeFrom = '';

  constructor(
    readonly array: ArrayTrace,
    private usage: SourceUsage,
  ) {}

  /** Takes in what has been traced since the last call. `numbers` and `arrayNames` are those that are in sight. */
  update(numbers: NumberTrace[], given: Given = {}, arrayNames: string[] = []): void {
    const { array } = this;
    const candidates = new Candidates(array, numbers, this.usage, arrayNames);
    const possible = () => (given.pointers ? castingsFor(given) : candidates.castings());
    const castings = array.highest < 0 ? [] : possible();
    const evidence = castings.map((casting) => [this.#keyOf(casting), ringEndsOf(casting, array)]);
    const madeFrom = JSON.stringify([evidence, given.convention, given.capacity]);
    if (madeFrom !== this.#madeFrom) this.#tiers = this.#tiersOf(castings, given);
    this.#madeFrom = madeFrom;
    this.candidates = candidates;

    this.leaders = [];
    for (const tier of this.#tiers) {
      this.leaders = this.#best(tier);
      if (this.leaders.length > 0) return;
    }
  }

  #keyOf(variables: Pick<Design, 'front' | 'rear' | 'count'>): string {
    const ids = this.#ids;
    return ROLES.map((role) => ids.get(variables[role]) ?? ids.set(variables[role], ids.size).size - 1).join();
  }

  #tiersOf(castings: Casting[], given: Given): Fit[][] {
    const known = this.#fits;
    this.#fits = new Map();
    const fitOf = (design: Design) => {
      const { frontIsBefore, rearIsFree, direction, base, slots } = design;
      const key = [this.#keyOf(design), frontIsBefore, rearIsFree, direction, base, slots].join();
      const fit = known.get(key) ?? new Fit({ ...design, isFrontOneWay: this.#isOneWay(design.front) }, this.array);
      this.#fits.set(key, fit);
      return fit;
    };
    const weights = [...new Set(castings.map(({ weight }) => weight))].sort((a, b) => b - a);
    return weights.map((weight) =>
      castings
        .filter((each) => each.weight === weight)
        .flatMap((each) => designsFor(each, this.array, given))
        .map(fitOf),
    );
  }

  #isOneWay(front?: NumberTrace): boolean {
    const usage = front && this.usage.of(front.path);
    return !!usage && wayOf(usage) !== 0 && !usage.isWrittenAt;
  }

  #best(tier: Fit[]): Fit[] {
    for (const fit of tier) fit.advance(TRIAL_EVENTS);
    for (;;) {
      const leaders = this.#cheapest(tier.filter((fit) => this.#isCredible(fit)));
      const read = leaders.map(({ eventsRead }) => eventsRead);
      for (const fit of leaders) fit.advance();
      // Those that have read on may no longer lead.
      if (leaders.every(({ eventsRead }, place) => eventsRead === read[place])) return leaders;
    }
  }

  /** Almost any two indexes would pass for a deque that began with items, so that takes a sign in the text. */
  #isCredible({ score, design, isHopeless }: Fit): boolean {
    if (isHopeless || score.operations <= score.failures) return false;
    const pointers = [design.front, design.rear].flatMap((number) => number ?? []);
    const isQueuelike = ({ path }: NumberTrace) => this.usage.of(path).isWrapped || this.usage.of(path).named;
    return (!score.ends.hasAddedFirst && score.trust < 2) || pointers.some(isQueuelike);
  }

  #cheapest(fits: Fit[]): Fit[] {
    const costed = fits
      .map((fit) => ({ fit, costs: this.#costsOf(fit) }))
      .sort((a, b) => compareCosts(a.costs, b.costs));
    return costed.filter(({ costs }) => compareCosts(costs, costed[0]?.costs ?? []) === 0).map(({ fit }) => fit);
  }

  /** The weightiest first. The design that was right for longest is the program's, and what it then fails on is a bug. */
  #costsOf({ score, design, strays, unfinished }: Fit): number[] {
    const [front, rear] = [design.front, design.rear].map((number) => number && this.usage.of(number.path));
    const isWrittenAtFront = !!front?.isWrittenAt && !!rear && !rear.isWrittenAt;
    const misnamed = Number(front?.named === 'rear') + Number(rear?.named === 'front');
    return [
      Number([front, rear].some((usage) => usage && wayOf(usage) === -design.direction)),
      // These two can outlast the true design by luck, where the program has a bug.
      Number(isWrittenAtFront && misnamed > 0),
      Number(score.lags && !score.isClean),
      -score.cleanUntil,
      score.failures,
      strays,
      score.clearings,
      Number(isWrittenAtFront) +
        // What goes both ways and is never written at is a count.
        Number(!!front?.isSteppedOn && front.isSteppedBack && !front.isWrittenAt) +
        Number(!!front?.isInSum && (!!rear?.isInSum || design.direction < 0)),
      Number(!!unfinished),
      score.trust,
      score.beganAt,
      misnamed,
      score.delay,
      Number(score.ends.hasRemovedLast) * (Number(score.ends.hasAddedFirst) + Number(score.ends.hasRemovedFirst)),
      Number(!!unfinished && !unfinished.operation),
      design.base + Number(design.slots !== undefined),
    ];
  }
}

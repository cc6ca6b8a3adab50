// Keeps the designs that explain a run best. Only what all of them agree on is claimed.
import type { SourceUsage } from '../usage.js';
import { Candidates, type Casting, castingsFor, designsFor, type Given, ringEndsOf } from './candidates.js';
import type { Design } from './design.js';
import { Fit } from './fit.js';
import { cheapestOf, isCredible } from './ranking.js';
import { signsOf } from './signs.js';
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
    this.candidates = candidates;
    const possible = () => (given.pointers ? castingsFor(given) : candidates.castings());
    const castings = array.highest < 0 ? [] : possible();
    const evidence = castings.map((casting) => [this.#keyOf(casting), ringEndsOf(casting, array)]);
    const madeFrom = JSON.stringify([evidence, given.convention, given.capacity]);
    if (madeFrom !== this.#madeFrom) this.#tiers = this.#tiersOf(castings, given, candidates);
    this.#madeFrom = madeFrom;

    this.leaders = [];
    for (const tier of this.#tiers) {
      this.leaders = this.#best(tier);
      if (this.leaders.length > 0) return;
    }
  }

  #keyOf({ front, rear, count, extraCount }: Omit<Casting, 'weight'>): string {
    const ids = this.#ids;
    return [front, rear, count, extraCount]
      .map((number) => ids.get(number) ?? ids.set(number, ids.size).size - 1)
      .join();
  }

  #tiersOf(castings: Casting[], given: Given, candidates: Candidates): Fit[][] {
    const { array, usage } = this;
    const known = this.#fits;
    this.#fits = new Map();
    const fitOf = (design: Design) => {
      const { frontIsBefore, rearIsFree, direction, base, slots } = design;
      const key = [this.#keyOf(design), frontIsBefore, rearIsFree, direction, base, slots].join();
      const fit = known.get(key) ?? new Fit(design, signsOf(design, usage, candidates), array, usage.assignments);
      this.#fits.set(key, fit);
      return fit;
    };
    const weights = [...new Set(castings.map(({ weight }) => weight))].sort((a, b) => b - a);
    return weights.map((weight) =>
      castings
        .filter((each) => each.weight === weight)
        .flatMap((each) => designsFor(each, array, given))
        .map(fitOf),
    );
  }

  #best(tier: Fit[]): Fit[] {
    for (const fit of tier) fit.advance(TRIAL_EVENTS);
    for (;;) {
      const leaders = cheapestOf(tier);
      const read = leaders.map(({ eventsRead }) => eventsRead);
      for (const fit of leaders) fit.advance();
      // Those that have read on may no longer lead.
      if (leaders.every(({ eventsRead }, place) => eventsRead === read[place])) return leaders.filter(isCredible);
    }
  }
}

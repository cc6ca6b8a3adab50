import { range } from '../../../../core/structures/bounds.js';
import { at } from '../../../../core/structures/checked.js';
import { DRAWS_REPORTED } from '../../../../runtimes/protocol.js';
import { type Hint, TestFailure } from '../../grading/test-failure.js';
import { type LabText, text } from '../../grading/text.js';
import { hint } from '../../hints/hint.js';
import { type Distribution, type Experiment, random, type SampledCall, waysOf, weightOf } from './runs.js';

/** A fair method strays this many standard deviations, and three runs more, less than once in a million times. */
const MAX_DEVIATIONS = 5;
const SLACK = 3;
const REPEATS = 12;

/** What a fair method must give equally often, and how to speak of one of them. */
interface Fairness<R extends SampledCall> {
  outcomes: string[];
  /** Those that one run has given. */
  outcomesOf(run: R): string[];
  nameOf(outcome: string): LabText;
  /** The exercise's reading of a bias. */
  hint(): Hint | undefined;
}

const isSame = (a: unknown[], b: unknown[]) => a.join() === b.join();

function unevenness<R extends SampledCall>(
  { runs, total, isExact }: Distribution<R>,
  { outcomes, outcomesOf, nameOf }: Fairness<R>,
): LabText | undefined {
  const counts = outcomes.map((outcome) => ({
    name: nameOf(outcome),
    weight: weightOf(runs.filter((run) => outcomesOf(run).includes(outcome))),
  }));
  counts.sort((a, b) => Number(a.weight - b.weight));
  const [least, most] = [at(counts, 0), at(counts, counts.length - 1)];
  const words = { rare: least.name, least: least.weight, common: most.name, most: most.weight, total };
  if (isExact) return least.weight === most.weight ? undefined : text('foundUneven', words);

  const chance = outcomesOf(at(runs, 0)).length / outcomes.length;
  const allowed = MAX_DEVIATIONS * Math.sqrt(runs.length * chance * (1 - chance)) + SLACK;
  const strays = counts.some(({ weight }) => Math.abs(Number(weight) - runs.length * chance) > allowed);
  return strays ? text('foundUnevenSample', words) : undefined;
}

/** Code that always draws alike has equally likely runs. If they cannot be shared out evenly, no sample need show it. */
async function indivisibility(
  experiment: Experiment<SampledCall>,
  { runs }: Distribution<SampledCall>,
  n: number,
  outcomesInRun: number,
): Promise<LabText | undefined> {
  const first = at(runs, 0);
  const { bounds } = first;
  const drawsAlike = (run: SampledCall) => isSame(run.bounds, bounds);
  const isDivisible = (waysOf(first) * BigInt(outcomesInRun)) % BigInt(n) === 0n;
  if (isDivisible || bounds.length >= DRAWS_REPORTED || !runs.every(drawsAlike)) return undefined;

  // It may draw again only after a tie or a top value, which a sample seldom meets.
  for (const script of [bounds.map(() => 0), bounds.map((bound) => bound - 1)]) {
    if (!drawsAlike(await experiment(random(0, script)))) return undefined;
  }
  const powers = [...new Set(bounds)].map((bound) => `${bound}^${bounds.filter((each) => each === bound).length}`);
  return text('foundIndivisible', { ways: powers.join(' × ').replace(/\^1\b/g, ''), n });
}

/** Whether the same draws can give another result. */
async function hasOwnChance(
  experiment: Experiment<SampledCall>,
  { runs }: Distribution<SampledCall>,
): Promise<boolean> {
  for (const repeat of range(0, REPEATS)) {
    const { draws, outcome } = at(runs, repeat % runs.length);
    if (draws.length >= DRAWS_REPORTED) return false;
    if ((await experiment(random(0, draws))).outcome !== outcome) return true;
  }
  return false;
}

/** @throws a TestFailure if one outcome is likelier than another. */
export async function demandFairness<R extends SampledCall>(
  experiment: Experiment<R>,
  census: Distribution<R>,
  fair: Fairness<R>,
): Promise<void> {
  const uneven = unevenness(census, fair);
  if (uneven) {
    if (await hasOwnChance(experiment, census))
      throw new TestFailure(text('foundOwnChance'), { hint: hint('hintDrawing') });
    const isDrawless = census.runs.every(({ draws }) => draws.length === 0);
    throw isDrawless ? new TestFailure(text('foundNoDraws')) : new TestFailure(uneven, { hint: fair.hint() });
  }
  if (census.isExact) return;
  const outcomesInRun = fair.outcomesOf(at(census.runs, 0)).length;
  const indivisible = await indivisibility(experiment, census, fair.outcomes.length, outcomesInRun);
  if (indivisible) throw new TestFailure(indivisible, { hint: hint('hintExactChoices') });
}

/** How far the verdict can be trusted. */
export function methodOf(censuses: Distribution<SampledCall>[]): LabText {
  const n = censuses.reduce((sum, { runs }) => sum + runs.length, 0);
  return text(censuses.every(({ isExact }) => isExact) ? 'judgedExactly' : 'judgedBySample', { n });
}

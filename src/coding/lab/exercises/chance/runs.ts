// Finds the chance of each outcome of code that draws random numbers, by deciding the draws for it.
import { range } from '../../../../core/structures/bounds.js';
import type { Argument, Datum } from '../../../../runtimes/protocol.js';

/** Code with more ways to run than this is sampled instead, as often. */
const MAX_RUNS = 1000;
const MAX_SHOWN = 5;

/** One call of the pupil's code. */
export interface SampledCall {
  /** The n of each `random(n)`, and what it gave. */
  bounds: number[];
  draws: number[];
  /** What it gave: an order of the cards, or a set of cells. */
  outcome: string;
}

/** Calls the pupil's code with this `random`. */
export type Experiment<R extends SampledCall> = (random: Argument) => Promise<R>;

/** Each run has the chance `weight / total`. */
export interface Distribution<R extends SampledCall> {
  runs: (R & { weight: bigint })[];
  total: bigint;
  isExact: boolean;
}

export const random = (seed: number, script: number[] = []): Argument => ({ kind: 'random', seed, script });

/** What a call has left of its `random`. */
export function drawsIn(after: Datum | undefined): Pick<SampledCall, 'bounds' | 'draws'> {
  const pairs = (Array.isArray(after) ? after : []) as number[][];
  return { bounds: pairs.map(([n = 1]) => n), draws: pairs.map(([, drawn = 0]) => drawn) };
}

/** The first draws, as calls to show. */
export function storyOf({ bounds, draws }: Pick<SampledCall, 'bounds' | 'draws'>): string[] {
  const calls = bounds.slice(0, MAX_SHOWN).map((n, place) => `random(${n}) → ${draws[place]}`);
  return bounds.length > MAX_SHOWN ? [...calls, '…'] : calls;
}

/** How many sequences of draws are as likely as this run's. */
export const waysOf = ({ bounds }: SampledCall): bigint => bounds.reduce((product, n) => product * BigInt(n), 1n);

const gcd = (a: bigint, b: bigint): bigint => (b === 0n ? a : gcd(b, a % b));
const lcm = (a: bigint, b: bigint) => (a / gcd(a, b)) * b;

function byDraws(a: SampledCall, b: SampledCall): number {
  const place = a.draws.findIndex((drawn, index) => drawn !== b.draws[index]);
  return (a.draws[place] ?? 0) - (b.draws[place] ?? 0);
}

/** One run for every sequence of draws; nothing if there are too many. Each run shows where others branch from it. */
async function everyRun<R extends SampledCall>(experiment: Experiment<R>): Promise<R[] | undefined> {
  const runs: R[] = [];
  const scripts: number[][] = [[]];
  for (const script of scripts) {
    const run = await experiment(random(runs.length, script));
    runs.push(run);
    for (const [place, n] of run.bounds.entries()) {
      if (place < script.length) continue;
      if (scripts.length + n - 1 > MAX_RUNS) return undefined;
      const others = range(0, n).filter((other) => other !== run.draws[place]);
      scripts.push(...others.map((other) => [...run.draws.slice(0, place), other]));
    }
  }
  return runs.sort(byDraws);
}

export async function distributionOf<R extends SampledCall>(experiment: Experiment<R>): Promise<Distribution<R>> {
  const all = await everyRun(experiment);
  if (all) {
    const total = all.map(waysOf).reduce(lcm);
    return { runs: all.map((run) => ({ ...run, weight: total / waysOf(run) })), total, isExact: true };
  }
  // Code that draws again until it is content has no end of runs.
  const runs = [];
  for (const seed of range(0, MAX_RUNS)) runs.push({ ...(await experiment(random(seed))), weight: 1n });
  return { runs, total: BigInt(MAX_RUNS), isExact: false };
}

export const weightOf = (runs: { weight: bigint }[]): bigint => runs.reduce((sum, { weight }) => sum + weight, 0n);

/** A weight as a chance, for a picture. */
export const chanceOf = (weight: bigint, total: bigint): number => Number((weight * 1_000_000n) / total) / 1_000_000;

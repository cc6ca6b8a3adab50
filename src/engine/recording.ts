import type { Program } from '../programs/program.js';
import type { Direction } from '../structures/cell.js';
import { COUNTERS, HALT, type Counter, type Log, type Step } from '../structures/log.js';

export type Cost = Record<Counter, number>;

/** What one tick did, or has done so far. */
export interface Recording {
  steps: readonly Step[];
  /** The counters as the tick began. */
  costBefore: Cost;
}

export const costOf = (log?: Log): Cost =>
  Object.fromEntries(COUNTERS.map((counter) => [counter, log?.[counter] ?? 0])) as Cost;

export function runTick(program: Program, direction: Direction): void {
  program.log.tick++;
  program.log.topic = 'move';
  program.tick(direction);
}

/** Runs a tick with the log on. Halted early, it leaves the real structures as they stand between two lines. */
export function recordTick(program: Program, direction: Direction, haltAfter = Infinity): Recording {
  const { log } = program;
  const recording = { steps: [], costBefore: costOf(log) };
  log.steps = recording.steps;
  log.haltAfter = haltAfter;
  try {
    runTick(program, direction);
  } catch (thrown) {
    if (thrown !== HALT) throw thrown;
  } finally {
    log.steps = undefined;
  }
  return recording;
}

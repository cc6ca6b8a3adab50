import type { Program, ProgramState } from '../programs/program.js';
import type { Direction } from '../structures/cell.js';
import { copyOf } from '../structures/copy.js';
import type { Counter } from '../structures/log.js';
import type { Step } from '../structures/steps.js';

export type Cost = Record<Counter, number>;

/** What one tick did, or has done so far. */
export interface Recording {
  steps: readonly Step[];
  /** The counters as the tick began. */
  costBefore: Cost;
}

/** A log's counters as they stand; with no log, all zero. */
export function costOf({ writes = 0, comparisons = 0, draws = 0, painted = 0, nodes = 0 }: Partial<Cost> = {}): Cost {
  return { writes, comparisons, draws, painted, nodes };
}

export function runTick(program: Program, direction: Direction): void {
  program.log.tick++;
  program.log.topic = 'move';
  program.tick(direction);
}

/** Runs a tick with the log on. Halted early, it leaves the real structures as they stand between two lines. */
export function recordTick(program: Program, direction: Direction, haltAfter?: number): Recording {
  const costBefore = costOf(program.log);
  const steps = program.log.record(() => runTick(program, direction), haltAfter);
  return { steps, costBefore };
}

/** What the next tick would do. It is played on a copy. */
export function foresee(
  state: ProgramState,
  direction: Direction,
  haltAfter?: number,
): Recording & { program: Program } {
  // Only the original is not ours to run.
  const program = copyOf(state) as Program;
  return { program, ...recordTick(program, direction, haltAfter) };
}

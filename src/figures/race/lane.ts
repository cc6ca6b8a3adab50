import { costOf } from '../../core/engine/recording.js';
import { Timeline } from '../../core/engine/timeline.js';
import type { GameOptions } from '../../core/input/options.js';
import { type Counter, COUNTERS } from '../../core/structures/log.js';
import type { ChartPoint } from './chart.js';

export const MEASURES = [...COUNTERS, 'all'] as const;
export type Measure = (typeof MEASURES)[number];

/** Placing food costs far more than moving, and would drown it; so the two kinds of tick are charted apart. */
export const TICK_KINDS = ['moving', 'placing'] as const;
export type TickKind = (typeof TICK_KINDS)[number];

/** The ticks of one kind that left the snake at one length. */
interface Sample extends Record<Counter, number> {
  ticks: number;
  firstTick: number;
}

export const measured = (cost: Record<Counter, number>, measure: Measure): number =>
  measure === 'all' ? COUNTERS.reduce((sum, counter) => sum + cost[counter], 0) : cost[measure];

/** One set-up, played by the cycle pilot so that it fills its board. */
export class Lane {
  readonly timeline: Timeline;
  #samples: Record<TickKind, Map<number, Sample>> = { moving: new Map(), placing: new Map() };

  /** `setup` is what sets it apart from the other lanes. */
  constructor(
    readonly setup: GameOptions,
    board: GameOptions,
  ) {
    this.timeline = new Timeline({ ...board, ...setup, pilot: 'cycle' });
  }

  /** Ticks played for the first time are sampled one by one. */
  seek(tick: number): void {
    const { timeline } = this;
    timeline.seek(Math.min(tick, timeline.history.reached));
    while (timeline.tick < tick && !timeline.hasEnded) {
      timeline.step(1);
      const { log, body, placer } = timeline.program;
      const samples = this.#samples[placer.placedAt === log.tick ? 'placing' : 'moving'];
      const sample = samples.get(body.size) ?? { ...costOf(), ticks: 0, firstTick: log.tick };
      for (const counter of COUNTERS) sample[counter] += log[counter] - timeline.recording.costBefore[counter];
      sample.ticks++;
      samples.set(body.size, sample);
    }
  }

  /** The mean cost of a tick at each length that the snake has had so far. */
  points(kind: TickKind, measure: Measure): ChartPoint[] {
    return [...this.#samples[kind]]
      .filter(([, { firstTick }]) => firstTick <= this.timeline.tick)
      .map(([length, sample]) => ({ length, cost: measured(sample, measure) / sample.ticks }))
      .sort((a, b) => a.length - b.length);
  }
}

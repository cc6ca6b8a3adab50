import { hasStep, type Label, type Step } from '../../core/structures/steps.js';
import type { Move } from '../frames/frame.js';
import type { Span } from './span.js';
import type { Timing } from './tween.js';

/** A move that is under way. Pictures are functions of this, so a step back is the same picture with time run down. */
export interface Motion {
  move: Move;
  beats: Beat[];
  /** Time 0 is the earlier moment, and 1 the later. */
  timing: Timing;
}

/** The stretch of a motion that one kind of step has to itself. */
interface Beat {
  label: Label;
  ms: number;
}

const BEAT_MS: Partial<Record<Label, number>> = {
  'queue.read': 160,
  'queue.front': 220,
  'queue.length': 220,
  'queue.start': 220,
  'queue.reset': 440,
  'queue.full': 280,
  'queue.copy': 1000,
  'queue.grow': 150,
  'queue.write': 440,
  'queue.rear': 220,
};
/** A wrap has further to go, and is the point of the lesson. */
const WRAP_MS = 650;

function msOf(step: Step, steps: readonly Step[]): number | undefined {
  const isWrap = (step.label === 'queue.front' || step.label === 'queue.rear') && step.to < step.from;
  if (isWrap) return WRAP_MS;
  // To be full is a motion only where the old array then makes way for a new one.
  return step.label === 'queue.full' && !hasStep(steps, 'queue.grow') ? undefined : BEAT_MS[step.label];
}

/** One beat for each kind of step that moves anything, in the order that the program took them. */
export function beatsOf({ steps }: Move): Beat[] {
  const beats: Beat[] = [];
  for (const step of steps) {
    const ms = msOf(step, steps);
    if (ms && !beats.some(({ label }) => label === step.label)) beats.push({ label: step.label, ms });
  }
  return beats;
}

export const durationOf = (beats: Beat[]): number => beats.reduce((sum, { ms }) => sum + ms, 0);

/** The span of the beat of the first of these labels. Nothing, if the motion has none of them. */
export function spanOf(motion: Motion | undefined, ...labels: Label[]): Span | undefined {
  const beats = motion?.beats ?? [];
  const place = labels.map((label) => beats.findIndex((each) => each.label === label)).find((each) => each >= 0);
  if (!motion || place === undefined) return undefined;
  const timeAfter = (count: number) => durationOf(beats.slice(0, count)) / durationOf(beats);
  return { timing: motion.timing, start: timeAfter(place), end: timeAfter(place + 1) };
}

export const between = (from: number, to: number, progress: number): number => from + (to - from) * progress;

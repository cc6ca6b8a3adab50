import { clamp } from '../../core/structures/bounds.js';
import { hasStep, type Label, type Step } from '../../core/structures/steps.js';
import type { Move } from '../frames/frame.js';

/** A move that is under way. Pictures are functions of this, so a step back is the same picture with time run down. */
export interface Motion {
  move: Move;
  beats: Beat[];
  /** From 0, the earlier moment, to 1, the later. */
  time: number;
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

/** From 0 to 1, how far the beat of the first of these labels has got. Nothing, if the motion has none of them. */
export function progressOf(motion: Motion | undefined, ...labels: Label[]): number | undefined {
  const beats = motion?.beats ?? [];
  const beat = labels.map((label) => beats.find((each) => each.label === label)).find(Boolean);
  if (!motion || !beat) return undefined;
  const startMs = durationOf(beats.slice(0, beats.indexOf(beat)));
  return clamp((motion.time * durationOf(beats) - startMs) / beat.ms, 0, 1);
}

/** Slow at both ends. */
export const eased = (progress: number): number => progress * progress * (3 - 2 * progress);

export const between = (from: number, to: number, progress: number): number => from + (to - from) * progress;

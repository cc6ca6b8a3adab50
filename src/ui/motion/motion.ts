import { isLinked } from '../../core/structures/linked-nodes.js';
import { hasStep, isWrap, type Label, type Step, stepsOf } from '../../core/structures/steps.js';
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
  'queue.resize': 150,
  'queue.write': 440,
  'queue.rear': 220,
  'queue.enter': 220,
  'queue.sparse': 280,
  'list.before': 260,
  'list.new': 380,
  'list.old': 220,
  'list.write': 260,
  'list.next': 420,
  'list.link': 420,
  'list.prev': 360,
  'list.back': 360,
  'list.front': 360,
  'list.rear': 360,
  'list.free': 420,
  'list.delete': 420,
};
/** A wrap has further to go, and is the point of the lesson. */
const WRAP_MS = 650;

/** A long walk shows only so many of its last hops. */
export const MAX_HOPS = 6;
const HOP_MS = 300;

/** Nodes that have been cut off drift slowly. */
const DRIFT_MS = 1800;

function msOf(step: Step, { steps, later: { queue } }: Move): number | undefined {
  if ((step.label === 'queue.front' || step.label === 'queue.rear') && isWrap(step)) return WRAP_MS;
  if (step.label === 'list.walk') return HOP_MS * Math.min(MAX_HOPS, stepsOf(steps, 'list.walk').length);
  if (step.label === 'list.delete' && isLinked(queue) && queue.isCutOff) return DRIFT_MS;
  // To be full is a motion only where the old array then makes way for a new one.
  return step.label === 'queue.full' && !hasStep(steps, 'queue.resize') ? undefined : BEAT_MS[step.label];
}

/** One beat for each kind of step that moves anything, in the order that the program took them. */
export function beatsOf(move: Move): Beat[] {
  const beats: Beat[] = [];
  // A halving is drawn with both arrays from the start, so the removal that led to it has no motion of its own.
  for (const step of move.steps.slice(
    Math.max(
      0,
      move.steps.findIndex(({ label }) => label === 'queue.sparse'),
    ),
  )) {
    const ms = beats.some(({ label }) => label === step.label) ? undefined : msOf(step, move);
    if (ms) beats.push({ label: step.label, ms });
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

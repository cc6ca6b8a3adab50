import { AsyncDirective, directive, type ElementPart } from 'lit/async-directive.js';
import { clamp, range } from '../../core/structures/bounds.js';
import { at } from '../../core/structures/checked.js';
import type { Span } from './span.js';
import { FRAME_MS, type Timing } from './tween.js';

/** The browser goes straight from one keyframe to the next. A span has one for each frame, up to this many. */
const MAX_STEPS = 32;
/** It holds its last pose until it is cancelled. Chromium wakes the page at an animation's end, even a cancelled one's. */
const HOLD_MS = 20_000;
/** Keyframes this close to each end of a span let a thing appear or vanish there at once. */
const INSTANT = 1e-4;

/** How a thing stands at one time. The browser changes only these two without laying out or painting. */
export interface Pose {
  transform?: string;
  opacity?: number;
}

export const translate = ({ x, y }: { x: number; y: number }): string => `translate(${x}px, ${y}px)`;

/** The same curve as `progressIn`. */
const EASING = 'cubic-bezier(0.333, 0, 0.667, 1)';

function timesIn({ timing, start, end }: Span): number[] {
  const steps = Math.min(MAX_STEPS, Math.ceil(((end - start) * timing.ms) / FRAME_MS));
  const times = range(0, steps).map((step) => start + ((end - start) * step) / steps);
  return [...times, start + INSTANT, end - INSTANT, end].map((time) => clamp(time, 0, 1));
}

/** In the order of playing, and with the hold at the end. There are none if nothing moves. */
function keyframesOf(
  { ms, isReversed }: Timing,
  spans: Span[],
  poseAt: (time: number) => Pose,
  isStraight: boolean,
): Keyframe[] {
  const inSpans = spans.flatMap((span) => (isStraight ? [span.start, span.end] : timesIn(span)));
  const times = [...new Set([0, 1, ...inSpans])].sort((a, b) => (isReversed ? b - a : a - b));
  const offsetOf = (time: number) => ((isReversed ? 1 - time : time) * ms) / (ms + HOLD_MS);
  const all = times.map((time) => ({ ...poseAt(time), offset: offsetOf(time), ...(isStraight && { easing: EASING }) }));
  all.push({ ...at(all, all.length - 1), offset: 1 });
  const isSame = (a?: Pose, b?: Pose) => a?.transform === b?.transform && a?.opacity === b?.opacity;
  if (all.every((pose) => isSame(pose, all[0]))) return [];
  return all.filter((pose, place) => !isSame(pose, all[place - 1]) || !isSame(pose, all[place + 1]));
}

class Animated extends AsyncDirective {
  #playing?: { timing: Timing; key: string; animation: Animation };

  render(_spans: (Span | undefined)[], _poseAt: (time: number) => Pose, _isStraight?: boolean): void {}

  override update({ element }: ElementPart, [given, poseAt, isStraight = false]: Parameters<this['render']>): void {
    const spans = given.filter((span) => span !== undefined);
    const timing = spans[0]?.timing;
    const keyframes = timing ? keyframesOf(timing, spans, poseAt, isStraight) : [];
    const key = JSON.stringify(keyframes);
    if (timing === this.#playing?.timing && key === this.#playing?.key) return;

    this.#cancel();
    if (!timing || !this.isConnected || keyframes.length === 0) return;
    const animation = element.animate(keyframes, {
      duration: timing.ms + HOLD_MS,
      // One that joins late starts where the others have got to.
      delay: timing.startedAt - performance.now(),
      fill: 'both',
    });
    this.#playing = { timing, key, animation };
  }

  /** The browser would go on animating an element that has been removed, and on the main thread. */
  protected override disconnected(): void {
    this.#cancel();
  }

  #cancel(): void {
    this.#playing?.animation.cancel();
    this.#playing = undefined;
  }
}

/**
 * `<g ${animated([span], poseAt)}>` hands a function of time to the browser as keyframes, which it plays off the main
 * thread. The pose may change only within the spans. With no span, the element stands as its template says.
 * A pose that goes straight from one end of each span to the other may say so, and then needs only those keyframes.
 */
export const animated = directive(Animated);

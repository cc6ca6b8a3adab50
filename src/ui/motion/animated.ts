import { Directive, directive, type ElementPart } from 'lit/directive.js';
import { clamp, range } from '../../core/structures/bounds.js';
import type { Span } from './span.js';
import type { Timing } from './tween.js';

/** The browser goes straight from one keyframe to the next. With this many in a span, a curve looks smooth. */
const STEPS = 16;
/** Keyframes this close to each end of a span let a thing appear or vanish there at once. */
const INSTANT = 1e-4;

/** How a thing stands at one time. The browser changes only these two without laying out or painting. */
export interface Pose {
  transform?: string;
  opacity?: number;
}

export const translate = ({ x, y }: { x: number; y: number }): string => `translate(${x}px, ${y}px)`;

function timesIn({ start, end }: Span): number[] {
  const steps = range(0, STEPS + 1).map((step) => start + ((end - start) * step) / STEPS);
  return [...steps, start + INSTANT, end - INSTANT].map((time) => clamp(time, 0, 1));
}

function keyframesOf(spans: Span[], poseAt: (time: number) => Pose): Keyframe[] {
  const times = [...new Set([0, 1, ...spans.flatMap(timesIn)])].sort((a, b) => a - b);
  const poses = times.map((time) => poseAt(time));
  const isSame = (a?: Pose, b?: Pose) => a?.transform === b?.transform && a?.opacity === b?.opacity;
  if (poses.every((pose) => isSame(pose, poses[0]))) return [];
  const isIdle = (place: number) => isSame(poses[place], poses[place - 1]) && isSame(poses[place], poses[place + 1]);
  return times.flatMap((offset, place) => (isIdle(place) ? [] : { ...poses[place], offset }));
}

class Animated extends Directive {
  #playing?: { timing: Timing; key: string; animation: Animation };

  render(_spans: (Span | undefined)[], _poseAt: (time: number) => Pose): void {}

  override update({ element }: ElementPart, [given, poseAt]: Parameters<this['render']>): void {
    const spans = given.filter((span) => span !== undefined);
    const timing = spans[0]?.timing;
    const keyframes = timing ? keyframesOf(spans, poseAt) : [];
    const key = JSON.stringify(keyframes);
    if (timing === this.#playing?.timing && key === this.#playing?.key) return;

    this.#playing?.animation.cancel();
    this.#playing = undefined;
    if (!timing || keyframes.length === 0) return;
    const animation = element.animate(keyframes, {
      duration: timing.ms,
      // One that joins late starts where the others have got to.
      delay: timing.startedAt - performance.now(),
      direction: timing.isReversed ? 'reverse' : 'normal',
      fill: 'both',
    });
    this.#playing = { timing, key, animation };
  }
}

/**
 * `<g ${animated([span], poseAt)}>` hands a function of time to the browser as keyframes, which it plays off the main
 * thread. The pose may change only within the spans. With no span, the element stands as its template says.
 */
export const animated = directive(Animated);

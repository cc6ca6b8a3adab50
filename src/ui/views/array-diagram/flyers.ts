import { svg, type SVGTemplateResult } from 'lit';
import { animated, translate } from '../../motion/animated.js';
import { isWithin, progressIn, type Span } from '../../motion/span.js';
import { boxText } from '../item-text.js';
import type { Slot } from './boxes.js';
import { label, sizeToFit } from './lettering.js';
import { type Point, pointBetween, type Track } from './track.js';

/** An item on its way from one place to another. */
export interface Flyer extends Slot {
  from: Point;
  to: Point;
  during: Span;
  /** How far it rises on the way. */
  hop?: number;
  /** What it does at the end. By default it waits there until its box is drawn with it. */
  ending?: 'fades' | 'vanishes';
}

/** Two cards on their way to each other's places. */
export interface Swap {
  pair: readonly [number, number];
  during: Span;
  isReversed: boolean;
}

/** Where a flyer is at some time. */
export function pointInFlight({ from, to, during, hop = 0 }: Omit<Flyer, keyof Slot>, time: number): Point {
  const progress = progressIn(during, time);
  const { x, y } = pointBetween(from, to, progress);
  return { x, y: y - hop * Math.sin(progress * Math.PI) };
}

export function flyer(flight: Flyer, { pitch, thickness, letters }: Track): SVGTemplateResult {
  const { value, look, during, ending } = flight;
  const opacityAt = (time: number) => {
    if (ending === 'fades') return Number(time > during.start) * (1 - progressIn(during, time) ** 2);
    return Number(ending ? isWithin(during, time) : time > during.start);
  };
  const poseAt = (time: number) => ({ transform: translate(pointInFlight(flight, time)), opacity: opacityAt(time) });
  const width = Math.max(Math.min(pitch, 44) - 3, letters * 7 + 4);
  const height = Math.min(thickness, 32);
  return svg`<g class="slot flyer ${look}" aria-hidden="true" ${animated([during], poseAt)}>
    <rect x=${-width / 2} y=${-height / 2} width=${width} height=${height} rx="5" />
    ${label({ x: 0, y: 0 }, 'value', sizeToFit(letters, width - 3), boxText(value))}
  </g>`;
}

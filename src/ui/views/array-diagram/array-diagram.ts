import { html, type TemplateResult } from 'lit';
import { animated, type Pose } from '../../motion/animated.js';
import type { Span } from '../../motion/span.js';
import { boxes, type Cover, cover, type Slot, type SlotRole } from './boxes.js';
import { type Flyer, flyer, type Swap } from './flyers.js';
import { type Marker, markers } from './markers.js';
import { placeOn, type Point, type Track } from './track.js';

/** An array as a picture. */
export interface ArrayDiagram {
  track: Track;
  slotAt(index: number): Slot;
  role?: SlotRole;
  markers?: Marker[];
  flyers?: Flyer[];
  cover?: Cover;
  /** How the boxes come in, all together. */
  entrance?: { during?: Span; poseAt(time: number): Pose };
  /** Drawn over the boxes, in the track's own measures. */
  over?: unknown;
}

export const spotOf = (track: Track, index: number, depth = 0): Point => track.spotAt(placeOn(track, index), 0, depth);

/** The same diagram while the cards at two places change over: one goes above, and the other below. */
export function swapping(arrayDiagram: ArrayDiagram, swap?: Swap): ArrayDiagram {
  if (!swap) return arrayDiagram;
  const { pair, during, isReversed } = swap;
  const [a, b] = pair;
  const { track, slotAt } = arrayDiagram;
  if (a === b) return arrayDiagram;
  const hop = (isReversed ? -1 : 1) * track.thickness;
  const flight = (from: number, to: number): Flyer => ({
    ...slotAt(to),
    from: spotOf(track, from),
    to: spotOf(track, to),
    during,
    hop: from < to ? hop : -hop,
  });
  return {
    ...arrayDiagram,
    slotAt: (index) => (pair.includes(index) ? { ...slotAt(index), value: undefined, look: 'stale' } : slotAt(index)),
    flyers: [flight(a, b), flight(b, a)],
  };
}

export function arrayDiagram({
  track,
  slotAt,
  role,
  over,
  entrance = { poseAt: () => ({}) },
  flyers = [],
  cover: earlier,
  markers: pointers = [],
}: ArrayDiagram): TemplateResult {
  const { left, top, width, height } = track.bounds;
  // Its height does not wait for its width to be measured, so the page does not jump.
  return html`<svg class="diagram" viewBox="${left} ${top} ${width} ${height}" height="${height / 16}em" role="none">
    <g ${animated([entrance.during], entrance.poseAt)}>${boxes(track, slotAt, role)}</g>
    ${earlier && cover(earlier, track)}${over}${markers(pointers, track)}${flyers.map((each) => flyer(each, track))}
  </svg>`;
}

import { html, nothing, svg, type TemplateResult } from 'lit';
import { eased } from '../../motion/motion.js';
import { boxes, type Slot, type SlotRole } from './boxes.js';
import { boxText, label, sizeToFit } from './lettering.js';
import { type Marker, markers } from './markers.js';
import { placeOn, type Point, pointBetween, type Track } from './track.js';

/** An item on its way from one place to another. */
export interface Flyer extends Slot {
  from: Point;
  to: Point;
  progress: number;
  /** How far it rises on the way. */
  hop?: number;
  fades?: boolean;
}

/** Two cards on their way to each other's places. */
export interface Swap {
  pair: readonly [number, number];
  progress: number;
  isReversed: boolean;
}

/** An array as a picture. */
export interface ArrayDiagram {
  track: Track;
  slotAt(index: number): Slot;
  role?: SlotRole;
  markers?: Marker[];
  flyers?: Flyer[];
  opacity?: number;
  /** Drawn over the boxes, in the track's own measures. */
  over?: unknown;
}

export const spotOf = (track: Track, index: number, depth = 0): Point => track.spotAt(placeOn(track, index), 0, depth);

function flyer({ value, look, from, to, progress, hop = 0, fades }: Flyer, { pitch, thickness, letters }: Track) {
  if (progress % 1 === 0) return nothing;
  const time = eased(progress);
  const { x, y: level } = pointBetween(from, to, time);
  const y = level - hop * Math.sin(time * Math.PI);
  const width = Math.max(Math.min(pitch, 44) - 3, letters * 7 + 4);
  const height = Math.min(thickness, 32);
  return svg`<g class="slot flyer ${look}" opacity=${fades ? 1 - time ** 2 : 1} aria-hidden="true">
    <rect x=${x - width / 2} y=${y - height / 2} width=${width} height=${height} rx="5" />
    ${label({ x, y }, 'value', sizeToFit(letters, width - 3), boxText(value))}
  </g>`;
}

/** The same diagram while the cards at two places change over: one goes above, and the other below. */
export function swapping(arrayDiagram: ArrayDiagram, swap?: Swap): ArrayDiagram {
  if (!swap) return arrayDiagram;
  const { pair, progress, isReversed } = swap;
  const [a, b] = pair;
  const { track, slotAt } = arrayDiagram;
  if (a === b || progress % 1 === 0) return arrayDiagram;
  const hop = (isReversed ? -1 : 1) * track.thickness;
  const flight = (from: number, to: number): Flyer => ({
    ...slotAt(to),
    from: spotOf(track, from),
    to: spotOf(track, to),
    progress,
    hop: from < to ? hop : -hop,
  });
  return {
    ...arrayDiagram,
    slotAt: (index) => (pair.includes(index) ? { ...slotAt(index), value: '', look: 'stale' } : slotAt(index)),
    flyers: [flight(a, b), flight(b, a)],
  };
}

export function arrayDiagram({
  track,
  slotAt,
  role,
  over,
  opacity = 1,
  flyers = [],
  markers: pointers = [],
}: ArrayDiagram): TemplateResult {
  const { left, top, width, height } = track.bounds;
  // Its height does not wait for its width to be measured, so the page does not jump.
  return html`<svg class="diagram" viewBox="${left} ${top} ${width} ${height}" height="${height / 16}em" role="none">
    <g opacity=${opacity}>${boxes(track, slotAt, role)}</g>
    ${over}${markers(pointers, track)}${flyers.map((each) => flyer(each, track))}
  </svg>`;
}

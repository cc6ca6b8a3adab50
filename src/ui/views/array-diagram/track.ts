import { clamp, range } from '../../../core/structures/bounds.js';
import { between } from '../../motion/motion.js';
import { widthOf } from './lettering.js';

// Lengths are in sixteenths of an em, so a picture grows with the text around it.
const SMALLEST_TYPE = 12;
const WIDEST_BOX = 64;
const RING_RADIUS = 88;
/** The room above the boxes, for indices, and below them, for pointers. */
const ABOVE = 17;
const BELOW = 30;

export interface Point {
  x: number;
  y: number;
}

/** A point, and how far the track has turned there, in radians. */
export interface Spot extends Point {
  angle: number;
}

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

interface Plan {
  /** The indices on display, with their gaps. */
  shown: readonly number[];
  /** Those of them that lie past an end of the array. They have no box, and are there for a pointer to stand at. */
  outside?: readonly number[];
  /** The number that index 0 is shown with. */
  base?: number;
  /** The letters of the longest value or index. */
  letters: number;
  width: number;
  /** A straight array has room for this many lines, and is folded into as few as will hold it. */
  lines?: number;
  /** From 0, a row, to 1, a ring. */
  bend?: number;
}

/** Where the boxes of an array lie: along a row, round a ring, or anywhere between. */
export interface Track extends Required<Plan> {
  /** From one box to the next, and across a box. */
  pitch: number;
  thickness: number;
  /** 0 for a straight row. */
  radius: number;
  bounds: Box;
  /** The middle of the box at `place`; or `along` boxes further on, and `depth` towards the pointers' side. */
  spotAt(place: number, along?: number, depth?: number): Spot;
}

export const degreesOf = ({ angle }: Spot): number => (angle * 180) / Math.PI;

export const pointBetween = (from: Point, to: Point, progress: number): Point => ({
  x: between(from.x, to.x, progress),
  y: between(from.y, to.y, progress),
});

const narrowestBox = (letters: number) => Math.max(24, widthOf(letters, SMALLEST_TYPE) + 6);

/** How many boxes a line can hold, with every value whole. */
export const boxesIn = (width: number, letters: number): number =>
  Math.max(2, Math.floor(width / narrowestBox(letters)));

function straight(plan: Required<Plan>): Track {
  const { shown, lines, letters, width } = plan;
  const places = Math.max(1, shown.length);
  const linesUsed = Math.min(lines, Math.ceil(places / boxesIn(width, letters)));
  const perLine = Math.ceil(places / linesUsed);
  const pitch = Math.min(width / perLine, Math.max(WIDEST_BOX, widthOf(letters, 16) + 8));
  const thickness = lines > 1 ? 26 : 36;
  const lineHeight = ABOVE + thickness + BELOW;

  const spotAt = (place: number, along = 0, depth = 0) => {
    const line = clamp(Math.floor(Math.round(place) / perLine), 0, linesUsed - 1);
    const across = place - line * perLine + along;
    return { x: (across + 0.5 - perLine / 2) * pitch, y: line * lineHeight + depth, angle: 0 };
  };
  const top = -ABOVE - (thickness + (lines - linesUsed) * lineHeight) / 2;
  const bounds = { left: -width / 2, top, width, height: lines * lineHeight };
  return { ...plan, pitch, thickness, radius: 0, bounds, spotAt };
}

function bent(plan: Required<Plan>): Track {
  const { shown, letters, bend } = plan;
  const row = straight(plan);
  const turn = 2 * Math.PI * bend;
  const length = between(row.pitch * shown.length, 2 * Math.PI * RING_RADIUS, bend);
  const radius = length / turn;
  const thickness = between(row.thickness, clamp(narrowestBox(letters), 44, 64), bend);
  // It begins as an arch, and ends with slot 0 at the top, as on a clock.
  const start = (-turn / 2) * (1 - bend ** 4);

  const onCircle = (share: number, depth: number) => {
    const angle = start + turn * share;
    return { x: (radius - depth) * Math.sin(angle), y: -(radius - depth) * Math.cos(angle), angle };
  };
  const reach = thickness / 2 + ABOVE + 3;
  const outline = range(0, 33).flatMap((step) => [-reach, reach + 10].map((depth) => onCircle(step / 32, depth)));
  const [left, right] = extremes(outline.map(({ x }) => x));
  const [top, bottom] = extremes(outline.map(({ y }) => y));

  const spotAt = (place: number, along = 0, depth = 0) => {
    const { x, y, angle } = onCircle((place + along + 0.5) / shown.length, depth);
    return { x: x - (left + right) / 2, y: y - (top + bottom) / 2, angle };
  };
  // It keeps the row's width, and so its scale, as it curls.
  const width = Math.max(plan.width, right - left);
  const bounds = { left: -width / 2, top: (top - bottom) / 2, width, height: bottom - top };
  return { ...plan, pitch: length / shown.length, thickness, radius, bounds, spotAt };
}

const extremes = (values: number[]) => [Math.min(...values), Math.max(...values)] as const;

export function trackOf({ lines = 1, bend = 0, outside = [], base = 0, ...rest }: Plan): Track {
  const plan = { lines, bend, outside, base, ...rest };
  return bend > 0 && plan.shown.length > 0 ? bent(plan) : straight(plan);
}

/** The place of an index on a track. One that is left out is at the gap that stands for it. */
export function placeOn({ shown }: Track, index: number): number {
  const place = shown.indexOf(index);
  return place >= 0 ? place : shown.findLastIndex((each) => each >= 0 && each < index) + 1;
}

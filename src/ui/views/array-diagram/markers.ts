import { nothing, svg } from 'lit';
import { clamp } from '../../../core/structures/bounds.js';
import { at } from '../../../core/structures/checked.js';
import { animated, type Pose, translate } from '../../motion/animated.js';
import { between } from '../../motion/motion.js';
import { isWithin, progressIn, type Span } from '../../motion/span.js';
import { label, lettersIn, sizeToFit, widthOf } from './lettering.js';
import { degreesOf, placeOn, type Point, pointBetween, type Spot, type Track } from './track.js';

const ARROW = 10;
const NAME_SIZE = 15;

/** A pointer: a named arrow at a slot, or on its way there. */
export interface Marker {
  name: string;
  look: string;
  index: number;
  slide?: { from: number; during?: Span; wraps: boolean; isBack?: boolean };
}

interface Placed extends Marker {
  tip: Spot;
  /** Its way back from the end of a line. */
  trail?: Point[];
}

/** De Casteljau's way to a point of a Bézier curve: go that far along each side, until one point is left. */
function alongCurve(points: Point[], progress: number): Point {
  if (points.length === 1) return at(points, 0);
  const fewer = points.slice(1).map((to, side) => pointBetween(at(points, side), to, progress));
  return alongCurve(fewer, progress);
}

function placed(marker: Marker, track: Track, time: number): Placed {
  const { spotAt, thickness, shown, bend } = track;
  const depth = thickness / 2 + 2;
  const to = placeOn(track, marker.index);
  const { from: fromIndex = marker.index, during, wraps = false, isBack } = marker.slide ?? {};
  const way = isBack ? -1 : 1;
  const from = placeOn(track, fromIndex);
  const progress = progressIn(during, time);

  const [start, end] = [spotAt(from, 0, depth), spotAt(to, 0, depth)];
  const leavesLine = bend === 0 ? wraps || start.y !== end.y : wraps && bend < 1;
  if (!during) return { ...marker, tip: end };
  if (!leavesLine) {
    const onwardTo = wraps ? to + way * shown.length : to;
    return { ...marker, tip: spotAt(between(from, onwardTo, progress), 0, depth) };
  }
  // On past one end, and round to the other.
  const trail = [start, spotAt(from, 2 * way, depth + 14), spotAt(to, -2 * way, depth + 14), end];
  return {
    ...marker,
    trail,
    tip: { ...alongCurve(trail, progress), angle: between(start.angle, end.angle, progress) },
  };
}

interface Name extends Point {
  width: number;
  size: number;
}

/** Beyond its arrow: further for a long name where the track is steep, or curves round it. */
function nameOf({ name, tip }: Placed, { radius, thickness, bounds }: Track): Name {
  const inside = radius ? radius - thickness / 2 : Infinity;
  const size = sizeToFit(lettersIn(name), Math.min(inside * 1.1, bounds.width / 2 - 8), NAME_SIZE);
  const width = widthOf(lettersIn(name), size);
  const [sin, cos] = [Math.sin(tip.angle), Math.cos(tip.angle)];
  const towardsArrow = (Math.abs(sin) * (width + 4) + Math.abs(cos) * size) / 2;
  const curve = (cos * width) ** 2 / (8 * inside);
  const depth = ARROW + 1 + towardsArrow + curve;
  return { x: tip.x - sin * depth, y: tip.y + cos * depth, width, size };
}

/** Two names that would collide move apart: sideways in a row, and up and down where it is bent. */
function apart(names: Name[], { bend, bounds }: Track): Name[] {
  const within = (x: number, width: number) => clamp(x, bounds.left + width / 2, -bounds.left - width / 2);
  // Their order is that of their arrows, before an edge pushes the longer name further in.
  const axis = bend > 0 ? 'y' : 'x';
  const [first, second] = [...names].sort((a, b) => a[axis] - b[axis]);
  for (const name of names) name.x = within(name.x, name.width);
  if (!first || !second) return names;

  const [wide, tall] = [(first.width + second.width) / 2 + 5, NAME_SIZE + 1];
  if (Math.abs(first.x - second.x) >= wide || Math.abs(first.y - second.y) >= tall) return names;

  if (bend > 0) {
    // Away from the boxes, towards the middle.
    if (first.y < 0 || bend < 1) second.y = first.y + tall;
    else first.y = second.y - tall;
  } else {
    first.x = within((first.x + second.x) / 2, 2 * wide) - wide + first.width / 2;
    second.x = first.x + wide;
  }
  return names;
}

interface Arranged extends Placed {
  nameSpot: Name;
  /** Two arrows at one slot stand side by side. */
  nudge: number;
}

function arranged(all: Marker[], track: Track, time: number): Arranged[] {
  const shown = all.map((marker) => placed(marker, track, time));
  const [a, b] = shown;
  const names = apart(
    shown.map((marker) => nameOf(marker, track)),
    track,
  );
  const nudge = a && b ? Math.max(0, 6.5 - Math.hypot(a.tip.x - b.tip.x, a.tip.y - b.tip.y) / 2) : 0;
  return shown.map((marker, place) => ({ ...marker, nameSpot: at(names, place), nudge: place ? nudge : -nudge }));
}

const arrowPose = ({ tip, nudge }: Arranged): Pose => ({
  transform: `${translate(tip)} rotate(${degreesOf(tip)}deg) translateX(${nudge}px)`,
});

function trailView({ trail, slide }: Placed): unknown {
  const during = slide?.during;
  if (!trail || !during) return nothing;
  const curve = trail.map(({ x, y }, point) => `${'MC'.charAt(point)}${x} ${y} `).join('');
  return svg`<path class="trail" d=${curve} ${animated([during], (time) => ({ opacity: Number(isWithin(during, time)) }))} />`;
}

export function markers(all: Marker[], track: Track): unknown[] {
  // A pointer that stands still may have to make way for the other.
  const spans = all.map(({ slide }) => slide?.during);
  const arrangements = new Map<number, Arranged[]>();
  const arrangedAt = (time: number) => {
    const arrangement = arrangements.get(time) ?? arranged(all, track, time);
    arrangements.set(time, arrangement);
    return arrangement;
  };
  return arrangedAt(1).map((marker, place) => {
    const { look, name, tip, nudge, nameSpot } = marker;
    const then = (time: number) => at(arrangedAt(time), place);
    return svg`<g class="marker ${look}" aria-hidden="true">
      ${trailView(marker)}
      <path d="M0 0l6 ${ARROW}h-12z" transform="translate(${tip.x} ${tip.y}) rotate(${degreesOf(tip)}) translate(${nudge})"
        ${animated(spans, (time) => arrowPose(then(time)))} />
      <g transform="translate(${nameSpot.x} ${nameSpot.y})" ${animated(spans, (time) => ({ transform: translate(then(time).nameSpot) }))}>
        ${label({ x: 0, y: 0 }, 'name', nameSpot.size, name)}
      </g>
    </g>`;
  });
}

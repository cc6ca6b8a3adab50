import { nothing, svg, type SVGTemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { textOf } from '../../../i18n/phrase.js';
import { animated } from '../../motion/animated.js';
import type { Span } from '../../motion/span.js';
import { boxText } from '../item-text.js';
import { GAP } from '../windows.js';
import { label, lettersIn, sizeToFit, widthOf } from './lettering.js';
import { degreesOf, type Track } from './track.js';

const INDEX_SIZE = 12.5;

/** One element of an array. */
export interface Slot {
  value?: unknown;
  /** Class names: one of live, head, food, stale; and any of written, read, lit. */
  look: string;
  /** All of it in words. */
  spoken?: string;
  /** A sign under the box. */
  note?: string;
  /** For an option, that the keyboard's cursor is on it; for a button, that it is pressed. */
  isChosen?: boolean;
}

/** What the slots are to a screen reader: the options of a list, buttons, or only pictures. */
export type SlotRole = 'option' | 'button' | 'img';

/** An arc of no radius is a straight line, so one outline serves a row and a ring. */
function outline({ spotAt, pitch, thickness, radius }: Track, place: number): string {
  const side = 0.5 - 1.5 / pitch;
  const half = thickness / 2;
  const corner = (along: number, depth: number) => {
    const { x, y } = spotAt(place, along, depth);
    return `${x.toFixed(1)} ${y.toFixed(1)}`;
  };
  const arc = (depth: number) => `A${radius && radius - depth} ${radius && radius - depth} 0 0 ${Number(depth < 0)}`;
  const outer = `${corner(-side, -half)}${arc(-half)} ${corner(side, -half)}`;
  const inner = `${corner(side, half)}${arc(half)} ${corner(-side, half)}`;
  return `M${outer}L${inner}z`;
}

/** Upright if it can be read so; or else turned along the longer side of its box. */
function valueLabel({ spotAt, pitch, thickness, bend, letters: most }: Track, place: number, text: string) {
  // Short values share one size, and a long one shrinks alone.
  const letters = Math.max(lettersIn(text), Math.min(most, 5));
  const spot = spotAt(place);
  const tilt = Math.min(1, bend * 3);
  const upright = sizeToFit(letters, pitch - 5 - tilt * Math.max(0, pitch - thickness), Math.min(16, pitch * 0.7));
  if (bend === 0 || upright >= 11) return label(spot, 'value', upright, text);

  const isAcross = thickness > pitch;
  const size = sizeToFit(letters, Math.max(pitch * 0.9, thickness) - 5, Math.min(16, pitch * 0.7));
  // Never upside down.
  const degrees = ((degreesOf(spot) + (isAcross ? 360 : 450)) % 180) - 90;
  return label(spot, 'value', size, text, degrees);
}

function indexLabel({ spotAt, thickness, base }: Track, place: number, index: number) {
  const text = textOf(index + base);
  const sideways = Math.abs(Math.sin(spotAt(place).angle));
  const clearance = 9 + sideways * (widthOf(lettersIn(text), INDEX_SIZE) / 2 - 4);
  return label(spotAt(place, 0, -thickness / 2 - clearance), 'index', INDEX_SIZE, text);
}

function box(track: Track, place: number, index: number, slot: Slot, role?: SlotRole) {
  const { look, spoken, note, isChosen = false } = slot;
  const isOption = role === 'option';
  return svg`<g class="slot ${look}" data-index=${index} role=${role ?? nothing}
    id=${isOption && isChosen ? 'cursor' : nothing}
    aria-selected=${isOption ? isChosen : nothing} aria-pressed=${role === 'button' ? isChosen : nothing}>
    <path d=${outline(track, place)} />
    ${indexLabel(track, place, index)} ${valueLabel(track, place, boxText(slot.value))}
    ${role && spoken ? svg`<title>${spoken}</title>` : nothing}
    ${note ? label(track.spotAt(place, 0, track.thickness / 2 + 11), 'index', 14, note) : nothing}
  </g>`;
}

const gap = (track: Track, place: number) =>
  svg`<path class="gap" d=${outline(track, place)} />${label(track.spotAt(place), 'index', 16, '…')}`;

/** Each box with its index and its value. Most are the same from one frame to the next, and are left alone. */
export function boxes(track: Track, slotAt: (index: number) => Slot, role?: SlotRole): unknown[] {
  const { shown, width, bend, lines, letters, base, outside } = track;
  const shape = [shown.length, width, bend, lines, letters, base, role];
  return shown.map((index, place) => {
    if (outside.includes(index)) return svg`<g aria-hidden="true">${indexLabel(track, place, index)}</g>`;
    const slot = index === GAP ? undefined : slotAt(index);
    const draw = () => (slot ? box(track, place, index, slot, role) : gap(track, place));
    return guard([...shape, index, slot?.value, slot?.look, slot?.spoken, slot?.note, slot?.isChosen], draw);
  });
}

/** Boxes as they were, which lie over the true ones until a span has ended. */
export interface Cover {
  during: Span;
  /** Nothing for a box that has not changed. */
  slotAt(index: number): Slot | undefined;
}

export function cover({ during, slotAt }: Cover, track: Track): SVGTemplateResult {
  const covered = track.shown.flatMap((index, place) => {
    const slot = index === GAP || track.outside.includes(index) ? undefined : slotAt(index);
    return slot ? { slot, place } : [];
  });
  const earlierBox = ({ slot, place }: (typeof covered)[number]) =>
    svg`<g class="slot ${slot.look}"><path d=${outline(track, place)} />${valueLabel(track, place, boxText(slot.value))}</g>`;
  // The true box may have a thicker outline, which would show round the edge.
  return svg`<g class="cover" aria-hidden="true" ${animated([during], (time) => ({ opacity: Number(time < during.end) }))}>
    <path class="eraser" d=${covered.map(({ place }) => outline(track, place)).join('')} />${covered.map(earlierBox)}
  </g>`;
}

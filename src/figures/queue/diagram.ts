import { html, nothing } from 'lit';
import { boardCols } from '../../core/programs/program.js';
import { isRing, isStack, numberOf } from '../../core/structures/queue.js';
import { pieceText, type Pointer } from '../../i18n/phrase.js';
import type { Translator } from '../../i18n/translator.js';
import { gameIn } from '../../ui/frames/frame.js';
import type { ArrayDiagram } from '../../ui/views/array-diagram/array-diagram.js';
import { lettersIn } from '../../ui/views/array-diagram/lettering.js';
import type { Marker } from '../../ui/views/array-diagram/markers.js';
import { boxesIn, type Track, trackOf } from '../../ui/views/array-diagram/track.js';
import { boxText } from '../../ui/views/item-text.js';
import { storedIn } from '../../ui/views/names.js';
import { heldCentre, windowsAround } from '../../ui/views/windows.js';
import { queueSlot, type QueueView } from './slots.js';

/** A longer array is shown in windows round its pointers. */
const MAX_IN_A_ROW = 16;
const MAX_IN_A_RING = 32;
const MIN_WITH_GAPS = 12;
const MAX_SAMPLED = 64;

/** What a picture of a queue has to fit. */
export interface DiagramSize {
  width: number;
  bend?: number;
  cursor?: number;
}

/** A ring that is never straightened takes only the room that it needs. */
export const RING: DiagramSize = { width: 0, bend: 1 };

/** The slots that must be in view, the most important first. A mouse's slot is there already, and must not move. */
export function anchorsOf({ frame, visited, lit, written, read }: QueueView, cursor?: number): (number | undefined)[] {
  const { pointing, pointers } = frame;
  const isUnderMouse = pointing?.panel === 'queue' && pointing.by === 'pointer';
  return [cursor, visited, isUnderMouse ? undefined : lit, pointers.kk, pointers.pk, written, read];
}

/** A game's boxes are made for the farthest cell of its board, so that they keep their size in play. */
function lettersOf({ frame, queue }: QueueView): number {
  const game = gameIn(frame);
  if (game) return `${boardCols(game.program) - 1},${game.program.screen.rows - 1}`.length;
  // A program's array may have millions of slots, each of which is read only when it is drawn.
  const sample = frame.kind === 'found' ? queue.slots.slice(0, MAX_SAMPLED) : queue.slots;
  const longest = [...new Set(sample)].reduce<number>((most, item) => Math.max(most, lettersIn(boxText(item))), 1);
  return Math.max(longest, `${numberOf(queue, queue.slots.length - 1)}`.length);
}

/** The places past the array's ends where a pointer stands. A row that needs −1 keeps it, so that it does not shift. */
function outsideOf({ frame, queue, show }: QueueView, room: DiagramSize, count: number): number[] {
  const { convention } = queue;
  const { pointers } = frame;
  const kept =
    frame.kind === 'standalone' &&
    !room.bend &&
    (convention?.fullTest === 'reset' || (isStack(queue) && convention?.marks === 'last')
      ? -1
      : Math.min(0, isRing(frame.opening) ? frame.opening.kk - numberOf(queue) : 0));
  const stands = show.includes('pointers') ? [pointers.pk, pointers.kk, kept] : [];
  return (convention ? [-1, count] : [count]).filter((index) => count > 0 && stands.includes(index));
}

/** Lays out a queue's array, or another of `count` slots that holds the same kind of item. */
export function queueTrack(view: QueueView, room: DiagramSize, count = view.queue.slots.length): Track {
  const { queue, frame } = view;
  const { pointers } = frame;
  const game = gameIn(frame);
  const { width, bend, cursor } = room;
  const letters = lettersOf(view);
  const perLine = boxesIn(width, letters);
  const outside = outsideOf(view, room, count);

  // A game keeps room for a snake that will grow, so that nothing on the page jumps.
  const mayGrow = game && (queue.overflow ?? 'grow') === 'grow';
  const wantedNow = count > MAX_IN_A_ROW ? MIN_WITH_GAPS : count + outside.length;
  const wanted = mayGrow ? MAX_IN_A_ROW : wantedNow;
  const mostLines = game ? 2 : 4;
  const lines = bend === undefined ? Math.min(mostLines, Math.ceil(wanted / perLine) || 1) : 1;

  // A row that bends cannot fold, so its boxes shrink instead.
  const inRow = bend === undefined ? lines * perLine : MAX_IN_A_ROW;
  const mostWhole = width === 0 ? MAX_IN_A_RING : inRow;
  const places = count <= mostWhole ? count : Math.min(mostWhole, MAX_IN_A_ROW);
  const centres = [cursor, pointers.kk, pointers.pk].map((slot) => slot && heldCentre(slot));
  const inside = windowsAround(count, anchorsOf(view, cursor), places, centres);
  const shown = [...outside.filter((index) => index < 0), ...inside, ...outside.filter((index) => index > 0)];
  return trackOf({ shown, outside, base: numberOf(queue), letters, width, lines, bend });
}

export function markerOf({ frame, names, show }: QueueView, pointer: Pointer): Marker[] {
  const index = frame.pointers[pointer];
  const isShown = show.includes('pointers') && index !== undefined && (index >= 0 || frame.queue.convention);
  return isShown ? [{ name: names[pointer], look: pointer, index }] : [];
}

/** The count or the flag, as a box of its own. It is shown with the pointers. */
export function storedBox({ queue, show, names }: QueueView, say: Translator): unknown {
  const { stored, convention } = queue;
  if (stored === undefined || !show.includes('pointers')) return nothing;
  return html`<p class="stored">
    <code translate="no">${pieceText(storedIn(queue), names)} = <b>${stored}</b></code>
    <span class="muted">${convention?.fullTest === 'flag' ? say(queue.hasBothEnds ? 'dequeFlagMeans' : 'flagMeans') : ''}</span>
  </p>`;
}

/** A queue at rest. */
export const queueDiagram = (
  view: QueueView,
  track: Track,
  say?: Translator,
): ArrayDiagram & { markers: Marker[] } => ({
  track,
  slotAt: (slot) => queueSlot(view, slot, say),
  markers: [...markerOf(view, 'pk'), ...markerOf(view, 'kk')],
});

import { html, nothing, type TemplateResult } from 'lit';
import type { Show } from '../../core/input/look.js';
import type { Cell } from '../../core/structures/cell.js';
import type { Translator } from '../../i18n/translator.js';
import type { Explorable, Explorer } from '../../ui/controllers/explorer.js';
import type { GameFrame } from '../../ui/frames/frame.js';
import { type ArrayDiagram, arrayDiagram } from '../../ui/views/array-diagram/array-diagram.js';
import type { Slot } from '../../ui/views/array-diagram/boxes.js';
import { boxesIn, trackOf } from '../../ui/views/array-diagram/track.js';
import { classes } from '../../ui/views/widgets.js';
import { windowsAround } from '../../ui/views/windows.js';

const MAX_BOXES = 16;

/** What the pictures of a deal and of a retry are both drawn from. */
export interface Placing {
  frame: GameFrame;
  explorer: Explorer;
  width: number;
  show: Show;
  tools: unknown;
  say: Translator;
}

/** The cards, or the guesses. */
export interface PlacingRow extends Omit<Explorable, 'isRunning'> {
  /** The places that must be in view, the most important first. */
  anchors: (number | undefined)[];
  /** The letters of the longest value. */
  letters: number;
  /** −1 if no box stands for that cell. */
  placeOf(cell: Cell): number;
  slotAt(place: number): Slot;
  /** Adds pointers or motion to the plain row. */
  dress?(diagram: ArrayDiagram): ArrayDiagram;
}

export function heading({ frame, say, tools }: Placing, buttons: unknown = nothing): TemplateResult {
  const { kind, placedAt } = frame.game.program.placer;
  return html`<div class="heading">
    <span><b>${say(kind)}</b> <span class="muted">${say('placedAt', { n: placedAt })}</span></span>${buttons}${tools}
  </div>`;
}

export const caption = ({ show }: Placing, text: string, isLive = false): unknown =>
  show.includes('narration') ? html`<p class="caption" aria-live=${isLive ? 'polite' : 'off'}>${text}</p>` : nothing;

/** A row of boxes to explore. */
export function explorableRow(row: PlacingRow, { frame, explorer, width, show }: Placing): TemplateResult {
  const { pointing, isRunning } = frame;
  const { letters, count, dress = (plain) => plain } = row;
  const array = { ...row, isRunning };
  const cursor = explorer.cursorIn(array);
  const isPointedHere = pointing?.panel === 'deck';
  const lit = isPointedHere ? pointing.index : pointing?.cell && row.placeOf(pointing.cell);

  // A box under the mouse is in view already, and must not move.
  const anchors = [cursor, isPointedHere || lit === -1 ? undefined : lit, ...row.anchors];
  const shown = windowsAround(count, anchors, Math.min(MAX_BOXES, boxesIn(width, letters)));
  const slotAt = (place: number): Slot => {
    const slot = show.includes('values') ? row.slotAt(place) : { look: '', spoken: `${place}` };
    return { ...slot, look: classes(slot.look, place === lit && 'lit'), isChosen: place === cursor };
  };
  const track = trackOf({ shown, letters, width });
  return explorer.list(array, 'array', arrayDiagram(dress({ track, slotAt, role: 'option' })));
}

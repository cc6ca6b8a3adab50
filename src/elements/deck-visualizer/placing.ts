import { html, nothing, type TemplateResult } from 'lit';
import type { Explorable, Explorer } from '../../controllers/explorer.js';
import type { GameFrame } from '../../frames/frame.js';
import type { Say } from '../../i18n/say.js';
import type { Cell } from '../../structures/cell.js';
import { slots, type Slot } from '../../views/slots.js';
import { classes } from '../../views/widgets.js';
import { windowsAround } from '../../views/windows.js';

/** What the pictures of a deal and of a retry are both drawn from. */
export interface Placing {
  frame: GameFrame;
  explorer: Explorer;
  /** How many boxes fit in a row. */
  room: number;
  say: Say;
}

/** The cards, or the guesses. */
export interface Row extends Omit<Explorable, 'isRunning'> {
  /** The places that must be in view, the most important first. */
  anchors: (number | undefined)[];
  /** −1 if no box stands for that cell. */
  placeOf(cell: Cell): number;
  slotAt(place: number): Slot;
}

export function heading({ frame, say }: Placing, buttons: unknown = nothing): TemplateResult {
  const { kind, placedAt } = frame.game.program.placer;
  return html`<div class="heading">
    <span><b>${say(kind)}</b> <span class="muted">${say('placedAt', { n: placedAt })}</span></span>${buttons}
  </div>`;
}

/** A row of boxes to explore, and which places it shows. */
export function explorableRow(
  row: Row,
  className: string,
  placing: Placing,
): { shown: number[]; list: TemplateResult } {
  const { frame, explorer, room } = placing;
  const { pointing, isRunning } = frame;
  const array = { ...row, isRunning };
  const cursor = explorer.cursorIn(array);
  const isPointedHere = pointing?.panel === 'deck';
  const lit = isPointedHere ? pointing.index : pointing?.cell && row.placeOf(pointing.cell);

  // A box under the mouse is in view already, and must not move.
  const anchors = [cursor, isPointedHere || lit === -1 ? undefined : lit, ...row.anchors];
  const shown = windowsAround(row.count, anchors, room);
  const slotAt = (place: number): Slot => {
    const slot = row.slotAt(place);
    return { ...slot, look: classes(slot.look, place === lit && 'lit'), isChosen: place === cursor };
  };
  return { shown, list: explorer.list(array, className, slots(shown, slotAt, 'option')) };
}

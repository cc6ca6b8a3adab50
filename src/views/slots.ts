import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { textOf, type Pointer } from '../i18n/phrase.js';
import { classes } from './widgets.js';
import { GAP } from './windows.js';

const LONGEST_AT_FULL_SIZE = 4;

/** One element of an array, as a box with its index above and its pointers below. */
export interface Slot {
  value: unknown;
  /** Class names: one of live, head, food, stale; and any of written, read, lit. */
  look: string;
  /** All of it in words. Without them, a screen reader gets just the index and the value. */
  spoken?: string;
  below?: unknown;
  /** For an option, that the keyboard's cursor is on it; for a button, that it is pressed. */
  isChosen?: boolean;
}

/** What the slots are to the reader: the options of a list, buttons, or only text. */
export type SlotRole = 'option' | 'button' | 'text';

export const pointerMark = (name: string, pointer: Pointer): TemplateResult =>
  html`<b class=${pointer}>${`▲${name}`}</b>`;

/** A cell loses its brackets in a box. */
export const boxText = (value: unknown): string => textOf(value).replace(/^\((\d+,\d+)\)$/, '$1');

function slotBox(index: number, { value, look, spoken, below, isChosen = false }: Slot, role: SlotRole) {
  const text = boxText(value);
  const boxLook = classes('box', look, text.length > LONGEST_AT_FULL_SIZE && 'long');
  const isSpoken = spoken !== undefined;
  const inside = html`<small aria-hidden=${isSpoken}>${index}</small>
    <span class=${boxLook} aria-hidden=${isSpoken}>${text}</span>
    <span class="below" aria-hidden="true">${below}</span>
    ${isSpoken ? html`<span class="unseen">${spoken}</span>` : nothing}`;

  switch (role) {
    case 'option':
      return html`<div class="slot" translate="no" role="option" data-index=${index}
        id=${isChosen ? 'cursor' : nothing} aria-selected=${isChosen}>${inside}</div>`;
    case 'button':
      // At a keyboard one types the answer, so these stay out of the way of Tab.
      return html`<button class="slot" translate="no" tabindex="-1" data-index=${index}
        aria-pressed=${isChosen}>${inside}</button>`;
    case 'text':
      return html`<div class="slot" translate="no">${inside}</div>`;
  }
}

/** An array as a row of boxes. Each box keeps its index for as long as that is shown. */
export function slots(shown: readonly number[], slotAt: (index: number) => Slot, role: SlotRole): unknown {
  const keyOf = (index: number, place: number) => (index === GAP ? `gap ${place}` : index);
  return repeat(shown, keyOf, (index) =>
    index === GAP ? html`<div class="gap" aria-hidden="true">…</div>` : slotBox(index, slotAt(index), role),
  );
}

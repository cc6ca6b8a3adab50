import { css, html, nothing, type TemplateResult } from 'lit';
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

/** Every state has a shape as well as a colour, so it survives printing and forced colours. */
export const slotStyles = css`
  .strip {
    display: flex; flex-wrap: wrap; justify-content: center; min-height: 4.4em;
    font-family: var(--mono); text-align: center;
  }
  .slot, .gap { flex: 1 1 0; min-width: 0; max-width: 4.5em; }
  button.slot { display: block; min-width: 0; padding: 0; border: 0; background: none; }
  .gap { padding-top: 1.4em; }
  .slot small { display: block; height: 1.35em; font-size: 0.85em; color: var(--muted); }
  .box {
    display: block; height: 2em; margin: 0 1px; overflow: clip; line-height: calc(2em - 2px); letter-spacing: -0.06em;
    white-space: nowrap; text-overflow: ellipsis; border: 1px solid var(--muted); border-radius: 0.25em;
  }
  .box.long { font-size: 0.8em; height: 2.5em; line-height: calc(2.5em - 2px); }
  .below { display: flex; justify-content: center; height: 1.3em; font-size: 0.9em; white-space: nowrap; }
  .live, .head, .food { font-weight: 700; }
  .live { background: var(--body); }
  .head { background: var(--head); }
  .food { background: var(--food); }
  @media print, (forced-colors: active) { .box.live { border-width: 1px 1px 4px; } }
  .box.stale { color: var(--muted); text-decoration: line-through; border-style: dotted; }
  .box.written, .box.read { outline: 3px solid var(--kk); outline-offset: -2px; }
  .box.read { outline: 3px dashed var(--pk); }
  .lit, .box.lit { position: relative; outline: 4px double var(--lit); outline-offset: -1px; }
  .overview { display: block; image-rendering: pixelated; border: 1px solid var(--muted); }
`;

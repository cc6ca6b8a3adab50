import { html, type TemplateResult } from 'lit';
import { numberOf } from '../../core/structures/queue.js';
import type { Translator } from '../../i18n/translator.js';
import { fullItemText } from '../../ui/views/item-text.js';
import { titleOf } from '../../ui/views/names.js';
import { GAP, windowsAround } from '../../ui/views/windows.js';
import { describeSlot, queueSlot, type QueueView } from './slots.js';

const MAX_ROWS = 64;

const row = (slot: unknown, item: string, state: string) =>
  html`<tr><th scope="row">${slot}</th><td>${item}</td><td>${state}</td></tr>`;

/** The array for screen readers, which read a table better than a row of boxes. */
export function table(view: QueueView, anchors: (number | undefined)[], say: Translator): TemplateResult {
  const { queue } = view;
  const rows = windowsAround(queue.slots.length, anchors, MAX_ROWS).map((slot) =>
    slot === GAP
      ? row('…', '…', '…')
      : row(numberOf(queue, slot), fullItemText(queueSlot(view, slot).value), describeSlot(view, slot, say)),
  );
  return html`<div class="unseen"><table aria-label=${say(titleOf(queue))}>
    <thead><tr><th>${say('slot')}</th><th>${say('item')}</th><th>${say('state')}</th></tr></thead>
    <tbody>${rows}</tbody>
  </table></div>`;
}

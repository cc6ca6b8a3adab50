import { html } from 'lit';
import type { Datum } from '../../../runtimes/protocol.js';
import type { PictureContext } from '../grading/trial.js';

const MAX_CARDS = 8;

/** The start of a deck. Whatever is no number shows as a question mark. */
function row(cards: Datum[], name: string): unknown {
  const card = (each: Datum) => html`<code translate="no">${typeof each === 'number' ? each : '?'}</code>`;
  return html`<span class="muted">${name}</span>
    <p>${cards.slice(0, MAX_CARDS).map(card)}${cards.length > MAX_CARDS ? '…' : ''}</p>`;
}

export const cardsPicture = (before: Datum[], after: Datum[], { t }: PictureContext): unknown =>
  html`<div class="cards">${row(before, t('cardsBefore'))}${row(after, t('cardsAfter'))}</div>`;

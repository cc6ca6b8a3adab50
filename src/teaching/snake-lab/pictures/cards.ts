import { html } from 'lit';
import type { Datum } from '../runtimes/protocol.js';

const MOST_CARDS = 8;

/** The start of a deck. Whatever is no number shows as a question mark. */
export function cardsPicture(cards: Datum[], name: string): unknown {
  const card = (each: Datum) => html`<code translate="no">${typeof each === 'number' ? each : '?'}</code>`;
  return html`<p class="cards">
    <span class="muted">${name}</span>${cards.slice(0, MOST_CARDS).map(card)}${cards.length > MOST_CARDS ? '…' : ''}
  </p>`;
}

// The words that stand beside a structure's picture.
import { html, type TemplateResult } from 'lit';
import type { Names, Phrase, Pointer } from '../../i18n/phrase.js';
import { coloured } from '../../ui/views/coloured.js';

/** A pointer with its value, and what it marks. */
export const pointerFact = (
  pointer: Pointer | undefined,
  value: string,
  meaning: string,
): TemplateResult => html`<p class="pointer">
  <code class=${pointer ?? ''} translate="no">${value}</code>
  <span class="muted">${meaning}</span>
</p>`;

/** "Full" or "Empty", for the heading. */
export const stressed = (words: Phrase, names: Names): TemplateResult =>
  html`<b class="wrap">${coloured(words, names)}</b>`;

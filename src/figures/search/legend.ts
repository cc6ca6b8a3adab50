import { html, type TemplateResult } from 'lit';
import type { Say } from '../../i18n/say.js';
import type { SearchKey } from '../../i18n/voices.js';
import { SHAPES } from './shapes.js';

/** What each shape on the board means, in the order that a cell goes through them. */
export function legend(t: Say<SearchKey>): TemplateResult {
  const item = (name: SearchKey, look: string, outline: string) => html`<li>
    <svg class="search" viewBox="-21 -21 42 42" aria-hidden="true"><path class=${look} d="M0 0${outline}" /></svg>
    ${t(name)}
  </li>`;
  const states = (['waiting', 'current', 'taken'] as const).map((state) => item(state, state, SHAPES[state]));
  return html`<ul class="legend">${states}${item('path', 'route', 'm-21 0h42')}</ul>`;
}

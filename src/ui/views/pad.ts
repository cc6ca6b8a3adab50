import { html, type TemplateResult } from 'lit';
import { sends } from '../frames/requests.js';
import type { Say } from '../../i18n/say.js';
import { icon } from './icons.js';
import { button } from './widgets.js';

/** Four arrows, to steer by finger. */
export function pad(say: Say): TemplateResult {
  const arrows = (['left', 'up', 'down', 'right'] as const).map((direction) =>
    button(say(direction), sends({ type: 'steer', direction }), { content: icon(direction) }),
  );
  return html`<div class="row controls pad" role="group" aria-label=${say('keysSteer')}>${arrows}</div>`;
}

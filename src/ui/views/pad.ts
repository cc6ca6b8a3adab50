import { html, type TemplateResult } from 'lit';
import type { Translator } from '../../i18n/translator.js';
import { sends } from '../frames/requests.js';
import { icon } from './icons.js';
import { button } from './widgets.js';

/** Four arrows, to steer by finger. */
export function pad(say: Translator): TemplateResult {
  const arrows = (['left', 'up', 'down', 'right'] as const).map((direction) =>
    button(say(direction), sends({ type: 'steer', direction }), { content: icon(direction) }),
  );
  return html`<div class="row controls pad" role="group" aria-label=${say('keysSteer')}>${arrows}</div>`;
}

import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { sends } from '../frames/requests.js';
import type { Say } from '../i18n/say.js';
import { icon } from './icons.js';
import { scrubber, type Track } from './scrubber.js';
import { button, firstClickOnly } from './widgets.js';

/** The state of whatever a transport bar drives: a game, a race or a lab's run. */
export interface Transport extends Track {
  /** What one press of back or forward moves by. */
  unit: 'tick' | 'step';
  /** What the main button would do now. */
  action: 'play' | 'pause' | 'playAgain';
  isAtStart: boolean;
  isAtEnd: boolean;
}

/** All three labels take up room, so that the row never shifts. */
function mainButton(action: Transport['action'], say: Say): TemplateResult {
  const labels = (['play', 'pause', 'playAgain'] as const).map(
    (key) => html`<span class=${key === action ? '' : 'spare'}>${say(key)}</span>`,
  );
  return html`<button class="main" @click=${sends({ type: 'playOrPause' })}>
    ${icon(action === 'pause' ? 'pause' : 'play')}<span class="stack">${labels}</span>
  </button>`;
}

function buttons({ unit, action, isAtStart, isAtEnd }: Transport, say: Say): TemplateResult {
  const word = unit === 'tick' ? html`<span class="word">${say('tick')}</span>` : nothing;
  const back = { content: [icon('back'), word], isIdle: isAtStart };
  const on = { content: [word, icon('on')], isIdle: isAtEnd };
  return html`<div class="row transport">
    ${button(say('restart'), firstClickOnly(sends({ type: 'restart' })), { content: icon('restart') })}
    ${button(say(`${unit}Back`), sends({ type: 'step', ticks: -1 }), back)}
    ${mainButton(action, say)}
    ${button(say(`${unit}On`), sends({ type: 'step', ticks: 1 }), on)}
  </div>`;
}

/** Restart, back, play, forward and a timeline. It belongs in a `.row`, and sends its requests up. */
export function transport(state: Transport, say: Say): TemplateResult {
  const { action, isAtStart, isAtEnd } = state;
  return html`${guard([say, action, isAtStart, isAtEnd], () => buttons(state, say))}${scrubber(state)}`;
}

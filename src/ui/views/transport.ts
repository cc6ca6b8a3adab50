import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { ControlName } from '../../core/input/look.js';
import type { Translator } from '../../i18n/translator.js';
import type { GameState } from '../frames/frame.js';
import { sends } from '../frames/requests.js';
import { icon } from './icons.js';
import { scrubber, type ScrubberState } from './scrubber.js';
import { button, firstClickOnly } from './widgets.js';

/** The state of whatever a transport bar drives: a game, a race or a lab's run. */
export interface Transport extends ScrubberState {
  /** What one press of back or forward moves by. */
  unit: 'tick' | 'step';
  /** What the main button would do now. */
  action: 'play' | 'pause' | 'playAgain';
  isAtStart: boolean;
  isAtEnd: boolean;
  /** The controls that are wanted; all of them if absent. */
  only?: readonly ControlName[];
}

/** All three labels take up room, so that the row never shifts. */
export function mainButton(action: Transport['action'], say: Translator): TemplateResult {
  const labels = (['play', 'pause', 'playAgain'] as const).map(
    (key) => html`<span class=${key === action ? '' : 'spare'}>${say(key)}</span>`,
  );
  return html`<button class="main" @click=${sends({ type: 'playOrPause' })}>
    ${icon(action === 'pause' ? 'pause' : 'play')}<span class="stack">${labels}</span>
  </button>`;
}

const wants = ({ only }: Transport, control: ControlName) => only?.includes(control) ?? true;

function buttons(state: Transport, say: Translator): unknown[] {
  const { unit, action, isAtStart, isAtEnd } = state;
  const word = unit === 'tick' ? html`<span class="word">${say('tick')}</span>` : nothing;
  const back = { content: [icon('back'), word], isIdle: isAtStart };
  const on = { content: [word, icon('on')], isIdle: isAtEnd };
  const all: [ControlName, TemplateResult][] = [
    ['restart', button(say('restart'), firstClickOnly(sends({ type: 'restart' })), { content: icon('restart') })],
    ['step', button(say(`${unit}Back`), sends({ type: 'step', ticks: -1 }), back)],
    ['play', mainButton(action, say)],
    ['step', button(say(`${unit}On`), sends({ type: 'step', ticks: 1 }), on)],
  ];
  return all.map(([control, view]) => (wants(state, control) ? view : nothing));
}

/** Restart, back, play, forward and a timeline. It belongs in a `.row.transport`, and sends its requests up. */
export function transport(state: Transport, say: Translator): unknown[] {
  const { action, isAtStart, isAtEnd, only } = state;
  return [
    guard([say, action, isAtStart, isAtEnd, only], () => buttons(state, say)),
    wants(state, 'timeline') ? scrubber(state) : nothing,
  ];
}

export type Ends = Pick<Transport, 'isAtStart' | 'isAtEnd'>;

export const endsOfGame = ({ tick, line, hasEnded }: GameState): Ends => ({
  isAtStart: tick + line === 0,
  isAtEnd: hasEnded,
});

/** Back and forward by one line of code. */
export const lineButtons = ({ isAtStart, isAtEnd }: Ends, say: Translator): TemplateResult[] => [
  button(say('lineBack'), sends({ type: 'stepLine', lines: -1 }), {
    content: [icon('back'), say('line')],
    isIdle: isAtStart,
  }),
  button(say('lineOn'), sends({ type: 'stepLine', lines: 1 }), { content: [say('line'), icon('on')], isIdle: isAtEnd }),
];

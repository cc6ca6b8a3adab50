// The program's screen, its controls, and the line on where it stands.
import '../../../figures/console-screen/console-screen.js';
import { html, nothing, type TemplateResult } from 'lit';
import { present } from '../../../core/structures/checked.js';
import type { Translator } from '../../../i18n/translator.js';
import { isModifier, keyOf } from '../../../runtimes/cpp/machine/keys.js';
import type { Swipe } from '../../../ui/controllers/touch.js';
import { icon } from '../../../ui/views/icons.js';
import { transport } from '../../../ui/views/transport.js';
import { button, classes, select } from '../../../ui/views/widgets.js';
import type { RunningProgram } from '../run.js';
import type { RunController } from '../run-controller.js';
import { statusMessage } from '../status-messages.js';
import { type MessageContext, messageView } from './messages.js';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];
const MAX_KEYS_SHOWN = 8;
const KEY_SIGNS: Record<string, string> = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→', ' ': '␣' };

interface ConsoleViewOptions extends MessageContext {
  controller: RunController;
  swipe: Swipe;
  say: Translator;
  fillScreen(console: Element): void;
}

function controls({ player, session }: RunningProgram, { say, t }: ConsoleViewOptions): TemplateResult {
  const { history, hasEnded } = session;
  const action = hasEnded ? 'playAgain' : 'play';
  const track = { label: t('timeline'), position: history.position, length: history.last };
  const ends = { isAtStart: history.position === history.first, isAtEnd: hasEnded };
  return html`<div class="row controls transport">
    ${transport({ ...track, ...ends, unit: 'tick', action: player.isPlaying ? 'pause' : action }, say)}
  </div>`;
}

function viewing({ player }: RunningProgram, { say, fillScreen }: ConsoleViewOptions): TemplateResult {
  const choose = (speed: number) => {
    player.speed = speed;
  };
  const nameOf = (speed: number) => `${speed.toLocaleString(say.language)}×`;
  const fill = (event: Event) => fillScreen(consoleNear(event));
  return html`<div class="row controls viewing">
    ${select({ label: say('speed'), values: SPEEDS, chosen: player.speed, nameOf, choose })}
    ${button(say('fullScreen'), fill, { content: icon('fullScreen') })}
  </div>`;
}

const consoleNear = ({ currentTarget }: Event) =>
  present((currentTarget as Element).closest('.playing')?.querySelector<HTMLElement>('.console'));

/** After a click on a button the keys go to the program again. One who came by Tab stays where she is. */
function returnFocus(event: MouseEvent): void {
  const isOnControl = (event.target as Element).closest('.controls button');
  if (event.detail > 0 && isOnControl) consoleNear(event).focus({ preventScroll: true });
}

/** Keys that were pressed in a pause, which the next tick will get. */
function waitingKeys({ player, session }: RunningProgram, { t }: ConsoleViewOptions): unknown {
  const typed = session.waitingKeys.filter((event) => {
    const key = keyOf(event);
    return event.isDown && key && !isModifier(key);
  });
  if (player.isPlaying || typed.length === 0) return nothing;
  const keys = typed.slice(-MAX_KEYS_SHOWN).map(({ key = '' }) => KEY_SIGNS[key] ?? key);
  return html`<p>${t('keysWaiting', { keys: keys.join(' ') })}</p>`;
}

function status(running: RunningProgram, options: ConsoleViewOptions): TemplateResult {
  const { wait } = running.session.history.tick;
  const fault = wait.kind === 'crash' ? wait.fault.kind : undefined;
  const isChecked = fault === 'index' || fault === 'container' || fault === 'library';
  const { controller, t } = options;
  const report = statusMessage(running, t);
  const sourceLine = running.texts[report.file ?? '']?.split('\n')[(report.line ?? 0) - 1];
  // A screen reader is told when it stops, and not at every tick.
  return html`<div class=${classes('standing', fault && 'verdict failed')} role="status"
    aria-live=${running.player.isPlaying ? 'off' : 'polite'}>
    ${messageView(report, options)}
    <code class="source muted" translate="no">${sourceLine?.trim()}</code>
    ${waitingKeys(running, options)}
    ${isChecked ? html`<div class="row">${button(t('goOnUnchecked'), () => controller.goOnUnchecked())}</div>` : nothing}
  </div>`;
}

export function consoleView(options: ConsoleViewOptions): TemplateResult {
  const { controller, swipe, say, t } = options;
  const { running, keyInput } = controller;
  const title = running?.session.history.tick.display.title;
  const isPaused = running && !running.player.isPlaying && !running.session.hasEnded;
  const below = (running: RunningProgram) => html`${keyInput.view(say, t)}${controls(running, options)}
    <div class="under">${status(running, options)}${viewing(running, options)}</div>`;
  return html`<div class="column playing" @click=${returnFocus}>
    <div class=${classes('console', running?.player.isPlaying && 'steered')} tabindex="0" role="application"
      aria-label=${t('console')} @keydown=${keyInput} @keyup=${keyInput} @blur=${keyInput}
      @pointerdown=${swipe} @pointermove=${swipe}>
      <p class="title">
        <span>${isPaused ? html`<b>${t('paused')}</b> ` : nothing}<span translate="no">${title}</span></span>
        ${running ? html`<span class="prompt">${t('clickToType')}</span>` : nothing}
      </p>
      <console-screen nested></console-screen>
      ${running ? nothing : html`<p class="waiting">${t('pressRun')}</p>`}
    </div>
    ${running ? below(running) : nothing}
  </div>`;
}

// The program's screen, its controls, and the line on where it stands.
import '../../../figures/console-screen/console-screen.js';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { present } from '../../../core/structures/checked.js';
import type { Translator } from '../../../i18n/translator.js';
import { isModifier, keyOf } from '../../../runtimes/console/keys.js';
import { MAX_PASTED } from '../../../runtimes/console/protocol.js';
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
const CHECKED = ['index', 'container', 'library', 'outside', 'freed'];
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

const waitsForLine = ({ history }: RunningProgram['session']) =>
  !history.isBeforeLine && history.tick.wait.kind === 'key' && history.tick.wait.isForLine;

function viewing(
  { player, session }: RunningProgram,
  { controller, say, t, fillScreen }: ConsoleViewOptions,
): TemplateResult {
  const choose = (speed: number) => {
    player.speed = speed;
  };
  const nameOf = (speed: number) => `${speed.toLocaleString(say.language)}×`;
  const fill = (event: Event) => fillScreen(consoleNear(event));
  return html`<div class="row controls viewing">
    ${waitsForLine(session) ? button(t('endInput'), () => controller.keyInput.endInput()) : nothing}
    ${session.isTimed ? select({ label: say('speed'), values: SPEEDS, chosen: player.speed, nameOf, choose }) : nothing}
    ${button(say('fullScreen'), fill, { content: icon('fullScreen') })}
  </div>`;
}

const consoleNear = ({ currentTarget }: Event) =>
  present((currentTarget as Element).closest('.playing')?.querySelector<HTMLElement>('.console'));

/** After a click on a button the keys go to the program again. One who came by Tab stays where she is. */
function returnFocus(event: MouseEvent): void {
  const isOnControl = (event.target as Element).closest('.controls button');
  if (event.detail > 0 && isOnControl) giveKeys(consoleNear(event));
}

/** Only a text field can take an input method's text, or bring up a phone's keyboard. For a game it is read-only, and does neither. */
export function giveKeys(console: HTMLElement, options: FocusOptions = { preventScroll: true }): void {
  console.querySelector('textarea')?.focus(options);
}

/** A drag has selected some text, which moving the focus would undo. */
function takeClick({ currentTarget }: MouseEvent): void {
  if (!getSelection()?.toString()) giveKeys(currentTarget as HTMLElement);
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
  const { history, hasEnded } = running.session;
  const { wait } = history.tick;
  const fault = hasEnded && wait.kind === 'crash' ? wait.fault.kind : undefined;
  const isChecked = !!fault && CHECKED.includes(fault);
  const { controller, t } = options;
  const lookUp = controller.lookUp?.moment === history.moment ? controller.lookUp : undefined;
  const report = { ...statusMessage(running, t), ...(lookUp?.isFound && { text: t('wroteIt') }) };
  const sourceLine = running.texts[report.file ?? '']?.split('\n')[(report.line ?? 0) - 1];
  // A screen reader is told when it stops, and not at every tick.
  return html`<div class=${classes('standing', fault && 'verdict failed')} role="status"
    aria-live=${running.player.isPlaying && running.session.isTimed ? 'off' : 'polite'}>
    ${messageView(report, options)}
    <code class="source muted" translate="no">${sourceLine?.trim()}</code>
    ${lookUp && !lookUp.isFound ? html`<p>${t('neverWritten')}</p>` : nothing}
    ${controller.keyInput.isPasteTooLong ? html`<p>${t('pasteTooLong', { n: MAX_PASTED })}</p>` : nothing}
    ${waitingKeys(running, options)}
    ${isChecked ? html`<div class="row">${button(t('goOnUnchecked'), () => controller.goOnUnchecked())}</div>` : nothing}
  </div>`;
}

/** A phone's own keyboard has no arrows. */
const needsKeypad = ({ session }: RunningProgram) => session.config.drawsScreen || session.isTimed || session.readsKeys;

export function consoleView(options: ConsoleViewOptions): TemplateResult {
  const { controller, swipe, say, t } = options;
  const { running, keyInput } = controller;
  const title = running?.session.history.display.title;
  const isPaused = running && !running.player.isPlaying && !running.session.hasEnded;
  const isGame = running?.session.config.drawsScreen;
  const takesText = running && (!isGame || waitsForLine(running.session));
  const below = (
    running: RunningProgram,
  ) => html`${needsKeypad(running) ? guard([t, keyInput.steering], () => keyInput.view(say, t)) : nothing}
    ${running.session.isTimed ? controls(running, options) : nothing}
    <div class="under">${status(running, options)}${guard([t, running, running.player.speed, running.session.isTimed, waitsForLine(running.session)], () => viewing(running, options))}</div>`;
  return html`<div class="column playing" @click=${returnFocus}>
    <div class=${classes('console', isGame && running.player.isPlaying && 'steered')} tabindex="0" role="application"
      aria-label=${t('console')} @keydown=${keyInput} @keyup=${keyInput} @focusout=${keyInput} @paste=${keyInput.paste}
      @click=${takeClick} @pointerdown=${swipe} @pointermove=${swipe}>
      <p class="title">
        <span>${isPaused ? html`<b>${t('paused')}</b> ` : nothing}<span translate="no">${title}</span></span>
        ${running ? html`<span class="prompt">${t('clickToType')}</span>` : nothing}
      </p>
      <console-screen nested></console-screen>
      ${running ? nothing : html`<p class="waiting">${t('pressRun')}</p>`}
      <textarea class="typing" tabindex="-1" aria-label=${t('typeHere')} ?readonly=${!takesText} autocapitalize="off"
        autocomplete="off" spellcheck="false" @input=${keyInput.typed} @compositionend=${keyInput.typed}></textarea>
    </div>
    ${running ? below(running) : nothing}
  </div>`;
}

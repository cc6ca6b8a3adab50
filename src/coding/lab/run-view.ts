import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { at } from '../../core/structures/checked.js';
import { keyListener } from '../../ui/controllers/keyboard.js';
import type { Swipe } from '../../ui/controllers/touch.js';
import { pad } from '../../ui/views/pad.js';
import { type Transport, transport } from '../../ui/views/transport.js';
import { select } from '../../ui/views/widgets.js';
import type { PictureContext, RecordedMoment, Trial } from './grading/trial.js';
import type { RunViewer } from './run-viewer.js';
import { scoreTable } from './score-table.js';

function trialList(viewer: RunViewer, chosen: Trial, { t }: PictureContext): TemplateResult {
  const nameOf = ({ name, hasFailed, player }: Trial, place: number) =>
    player ? name(t) : `${hasFailed ? '✗' : '✓'} ${t('trialNumbered', { n: place + 1, name: name(t) })}`;
  const choose = (trial: Trial) => viewer.choose(trial);
  return select({ label: t('trialList'), values: viewer.trials, chosen, nameOf, choose });
}

/** The pupil has just asked for this game, so she should see it and the keys reach it. It is not yet drawn. */
function takeFocus(board?: Element): void {
  if (!(board instanceof HTMLElement)) return;
  queueMicrotask(() => board.focus({ preventScroll: true }));
  requestAnimationFrame(() => board.parentElement?.scrollIntoView({ block: 'nearest' }));
}

/** A control that was used by mouse or finger hands the keys back: the slider would take the next arrow. */
function returnFocus({ detail: clicks, currentTarget }: MouseEvent): void {
  if (clicks > 0) (currentTarget as Element).querySelector<HTMLElement>('.steered')?.focus({ preventScroll: true });
}

function rewinder({ moment, end, isAtEnd, isPlaying, player }: RunViewer, { say, t }: PictureContext): unknown {
  if (end === 0 && !player) return nothing;
  const whenPaused = player && isAtEnd ? 'playAgain' : 'play';
  const bar: Transport = {
    unit: 'step',
    action: isPlaying ? 'pause' : whenPaused,
    isAtStart: moment === 0,
    isAtEnd,
    label: t('rewinder'),
    position: moment,
    length: end,
  };
  return html`<div class="row controls transport">${transport(bar, say)}</div>`;
}

function ownGame(viewer: RunViewer, picture: unknown, swipe: Swipe, look: PictureContext): TemplateResult {
  const { say, t } = look;
  const onKey = keyListener({ answer: (request) => viewer.answer(request) });
  return html`<div class="playing" @keydown=${onKey} @click=${returnFocus}>
    <div class="scene steered" role="application" tabindex="0" aria-label=${t('trialOwn')} aria-describedby="steering"
      ${ref(takeFocus)} @pointerdown=${swipe} @pointermove=${swipe}>${picture}</div>
    ${pad(say)}
    <p id="steering" class="muted" role="status">${t(viewer.isAtEnd ? 'ownOver' : 'steerOwn')}</p>
    ${rewinder(viewer, look)}
  </div>`;
}

const callsOf = ({ calls, wrongCall }: RecordedMoment) => html`<p class="calls" translate="no">
  ${calls.map((call) => html`<code>${call}</code> `)}${wrongCall ? html`<code class="wrong">✗ ${wrongCall}</code>` : nothing}
</p>`;

/** What the pupil's code has drawn and the calls that drew it, on one timeline. */
export function runView(viewer: RunViewer, swipe: Swipe, look: PictureContext): TemplateResult {
  const { trial } = viewer;
  if (!trial) return html`<p class="waiting muted">${look.t('beforeRun')}</p>`;

  const moment = at(trial.moments, viewer.moment);
  const picture = moment.picture(look);
  const watched = () => html`<div class="scene">${picture}${scoreTable(viewer, look)}</div>${rewinder(viewer, look)}`;
  return html`${trial.standing ? nothing : trialList(viewer, trial, look)}
    ${viewer.player ? ownGame(viewer, picture, swipe, look) : watched()}
    ${callsOf(moment)}`;
}

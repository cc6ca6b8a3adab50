import './pupils/snake-pupil.js';
import { html, nothing, type TemplateResult } from 'lit';
import type { ProgressKey } from '../i18n/messages/progress.js';
import type { Translator } from '../i18n/translator.js';
import { button, firstClickOnly } from '../ui/views/widgets.js';
import type { HostedMarks } from './lms/hosted-marks.js';
import { pageProgress } from './progress.js';
import { isBegun, isFinished, type Item } from './work.js';

/** Whether a finished lesson is kept only in a browser that has not agreed to keep it. */
export function needsFile(): boolean {
  const { work, persistence, hosted, isPreview } = pageProgress();
  return isFinished(work) && !persistence.isGranted && !hosted?.isKeptByHost && !isPreview;
}

function undecidedMarks(hosted: HostedMarks, t: Translator<ProgressKey>): TemplateResult {
  const choice = (label: ProgressKey, shouldSend: boolean) =>
    button(
      t(label),
      firstClickOnly(() => hosted.decide(shouldSend)),
    );
  return html`<div class="note choice">
    <p>${t('undecidedMarks')}</p>
    <div class="row">${choice('sendMarks', true)}${choice('dropMarks', false)}</div>
  </div>`;
}

function wayToFile(handIn: HTMLElement, t: Translator<ProgressKey>): TemplateResult {
  const go = () => {
    handIn.scrollIntoView({ block: 'center' });
    handIn.focus({ preventScroll: true });
  };
  return html`<div class="note choice">
    <p>${t('mayBeErased')}</p>
    <div class="row">${button(t('goToFile'), go)}</div>
  </div>`;
}

/** What stands under an activity: any trouble with saving, and whose work it is, unless the page says. */
export function footer({ name, kind }: Item, t: Translator<ProgressKey>): unknown {
  const { trouble, storeTrouble, hosted, learner, work, store, visit } = pageProgress();
  const isLab = kind === 'lab';
  // Where a host keeps the marks, only code depends on the browser.
  const notices = [trouble, isLab && trouble !== storeTrouble && storeTrouble === 'unsaved' && 'codeUnsaved'] as const;
  const handIn =
    visit.lastMarked === name && needsFile() && document.querySelector<HTMLElement>('snake-hand-in:not([hidden])');

  const isPupilsOwn = !learner && (isLab || !hosted?.isKeptByHost);
  // The next pupil could fall into this work, or have left her own here.
  const showsPupil =
    isPupilsOwn && !document.querySelector('snake-pupil') && (isBegun(work) || store.pupils.length > 0);
  return html`<div role="status">${notices.map((key) => (key ? html`<p class="note">${t(key)}</p>` : nothing))}${
    hosted?.hasUndecided && kind !== 'practice' ? undecidedMarks(hosted, t) : nothing
  }${handIn ? wayToFile(handIn, t) : nothing}</div>
    ${showsPupil ? html`<snake-pupil nested></snake-pupil>` : nothing}`;
}

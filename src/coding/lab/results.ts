import { html, nothing } from 'lit';
import type { LabKey } from '../../i18n/messages/lab.js';
import type { Translator } from '../../i18n/translator.js';
import { MAX_PRINTED } from '../../runtimes/sandbox/protocol.js';
import { classes } from '../../ui/views/widgets.js';
import { type LabText, text } from './grading/text.js';
import type { LabRun } from './run.js';

/** Backticks set code apart. */
export function task(words: string): unknown {
  const parts = words.split('`').map((part, place) => (place % 2 ? html`<code translate="no">${part}</code>` : part));
  return html`<p class="task">${parts}</p>`;
}

export const notice = (lines: LabText[], look: string | false, t: Translator<LabKey>): unknown =>
  html`<div class=${classes('verdict', look)}>${lines.map((line) => html`<p>${line(t)}</p>`)}</div>`;

/** A pass says nothing of code that has changed since. A failure stays, as the pupil is working from it. */
export function verdict(run: LabRun, isStale: boolean, t: Translator<LabKey>): unknown {
  if (!run.wasGraded) return notice(run.verdict, false, t);
  if (isStale) return notice([text('codeChanged'), ...(run.hasPassed ? [] : run.verdict)], 'stale', t);
  return notice(run.verdict, run.hasPassed ? 'passed' : 'failed', t);
}

/** What the pupil's code printed. */
export function printout(run: LabRun | undefined, t: Translator<LabKey>): unknown {
  if (!run?.printout) return nothing;
  const shown = run.printout.slice(0, MAX_PRINTED);
  const isCut = shown.length < run.printout.length;
  return html`<b>${t('printout')}</b>
    <div class="printout mono scrolls" translate="no" tabindex="0"
      role="group" aria-label=${t('printout')}>${shown}</div>
    ${isCut ? html`<p class="muted">${t('printoutCut', { n: MAX_PRINTED })}</p>` : nothing}`;
}

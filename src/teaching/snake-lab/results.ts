import { html, nothing } from 'lit';
import type { Say } from '../../i18n/say.js';
import type { LabKey } from '../../i18n/voices.js';
import { classes } from '../../views/widgets.js';
import type { Run } from './run.js';
import { MOST_PRINTED } from './sandbox/protocol.js';

export function verdict(run: Run | undefined, t: Say<LabKey>): unknown {
  if (!run) return nothing;
  const look = classes('verdict', run.judged && (run.hasPassed ? 'passed' : 'failed'));
  return html`<div class=${look}>${run.verdict(t).map((text) => html`<p>${text}</p>`)}</div>`;
}

/** What the pupil's code printed. */
export function printout(run: Run | undefined, t: Say<LabKey>): unknown {
  if (!run?.printout) return nothing;
  const text = run.printout.slice(0, MOST_PRINTED);
  const isCut = text.length < run.printout.length;
  return html`<b>${t('printout')}</b>
    <div class="printout mono scrolls" translate="no" tabindex="0"
      role="group" aria-label=${t('printout')}>${text}</div>
    ${isCut ? html`<p class="muted">${t('printoutCut', { n: MOST_PRINTED })}</p>` : nothing}`;
}

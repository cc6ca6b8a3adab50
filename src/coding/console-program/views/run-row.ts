// The Run button, and why a program was refused.
import { html, nothing, type TemplateResult } from 'lit';
import { runningMessages } from '../../../i18n/messages.js';
import { icon } from '../../../ui/views/icons.js';
import { button, firstClickOnly } from '../../../ui/views/widgets.js';
import { loadingBar } from '../../editor/loading-bar.js';
import type { Desk } from '../desk.js';
import { refusalReports } from '../reports.js';
import type { Runner } from '../runner.js';
import { type Reporting, reportView } from './reports.js';

export function runRow(runner: Runner, { workspace }: Desk, { t }: Reporting): TemplateResult {
  const { latest } = runner;
  const busy = latest?.isBusy ? latest : undefined;
  const { loadedShare } = runner.compiler;
  const isEdited = latest?.running && latest.request.project !== workspace.project;
  const note = busy ? loadedShare === undefined && t('compiling') : isEdited && t('edited');
  const check = ({ target }: { target: HTMLInputElement }) => {
    runner.checksIndex = target.checked;
  };
  return html`<div class="row running">
    <button class="main" @click=${firstClickOnly(() => (busy ? busy.stop() : runner.startByHand()))}>
      ${icon(busy ? 'pause' : 'play')}${runningMessages(t.language)(busy ? 'stopRun' : 'runCode')}
    </button>
    ${loadingBar(t('loadingClang'), busy && loadedShare)}<span class="muted" role="status">${note || nothing}</span>
    <label class="check"><input type="checkbox" .checked=${runner.checksIndex} @change=${check} />${t('checkIndex')}</label>
  </div>`;
}

export function refusalView(runner: Runner, desk: Desk, reporting: Reporting): unknown {
  const { t } = reporting;
  const { trouble = runner.latest?.refusal } = desk;
  if (!trouble) return nothing;
  if (typeof trouble === 'string') return html`<p class="verdict failed">${t(trouble)}</p>`;

  // Most programs catch only what is never thrown.
  const onlyCatches = trouble.kind === 'needs' && trouble.needs.every(({ feature }) => feature === 'catching');
  const isStale = !desk.trouble && runner.latest?.request.project !== desk.workspace.project;
  return html`<div class="verdict ${isStale ? 'stale' : 'failed'}">
    ${isStale ? html`<p>${t('edited')}</p>` : nothing}
    ${refusalReports(trouble, t).map((report) => reportView(report, reporting))}
    ${onlyCatches ? html`<div class="row">${button(t('runWithoutCatch'), () => runner.startByHand(true))}</div>` : nothing}
  </div>`;
}

// The Run button, and why a program was refused.
import { html, nothing, type TemplateResult } from 'lit';
import { labMessages } from '../../../i18n/messages/lab.js';
import { runningMessages } from '../../../i18n/messages/running.js';
import type { Translator } from '../../../i18n/translator.js';
import { icon } from '../../../ui/views/icons.js';
import { button, firstClickOnly } from '../../../ui/views/widgets.js';
import { loadingBar } from '../../editor/loading-bar.js';
import { characterHint } from '../../lab/hints/characters.js';
import type { FileActions } from '../files/file-actions.js';
import type { LaunchFailure } from '../languages/language.js';
import type { RunController } from '../run-controller.js';
import { failureMessages } from '../status-messages.js';
import { lineBar } from './line-bar.js';
import { type MessageContext, messageView, warningsView } from './messages.js';

export function runRow(
  controller: RunController,
  { workspace }: FileActions,
  say: Translator,
  { t }: MessageContext,
): TemplateResult {
  const { latest, running, language } = controller;
  const busy = latest?.isBusy ? latest : undefined;
  const canStop = busy ?? (running?.player.isBusy ? latest : undefined);
  const { loadedShare } = controller.download;
  const isEdited = latest?.running && latest.request.project !== workspace.project;
  const note = busy ? loadedShare === undefined && t(language.words.starting) : isEdited && t('edited');
  const check = ({ target }: { target: HTMLInputElement }) => {
    controller.checksIndex = target.checked;
  };
  const checkBox = html`<label class="check"><input type="checkbox" .checked=${controller.checksIndex} @change=${check} />${t('checkIndex')}</label>`;
  return html`<div class="row running">
    <button class="main" @click=${firstClickOnly(() => (canStop ? canStop.stop() : controller.startByHand()))}>
      ${icon(canStop ? 'pause' : 'play')}${runningMessages(t.language)(canStop ? 'stopRun' : 'runCode')}
    </button>
    ${loadingBar(t(language.words.loading), busy && loadedShare)}<span class="muted" role="status">${note || nothing}</span>
    ${running ? lineBar(controller, running, say, t) : nothing}
    ${language.hasSettings ? checkBox : nothing}
  </div>`;
}

/** The lab's offer, for a character that only looks right. */
function fixView(
  trouble: LaunchFailure,
  controller: RunController,
  { workspace }: FileActions,
  context: MessageContext,
): unknown {
  const { file = '', line } = (trouble.kind === 'errors' && trouble.errors[0]) || {};
  const code = workspace.project.texts[file] ?? '';
  const { language } = workspace.project;
  const type = language === 'python' ? 'SyntaxError' : 'CompileError';
  const { text, fixed } = characterHint({ code, language }, { type, message: '', line }) ?? {};
  if (!text || fixed === undefined) return undefined;
  const t = labMessages(context.t.language);
  const fix = () => {
    workspace.edit(file, fixed);
    controller.startByHand();
  };
  return html`${messageView({ file, line, text: text(t) }, context)}<div class="row">${button(t('fixCode'), fix)}</div>`;
}

export function failureView(controller: RunController, fileActions: FileActions, context: MessageContext): unknown {
  const { t } = context;
  const { trouble = controller.latest?.refusal } = fileActions;
  if (!trouble) return warningsView(controller.running?.launched.warnings ?? [], context);
  if (typeof trouble === 'string') return html`<p class="verdict failed">${t(trouble)}</p>`;

  // Most programs catch only what is never thrown.
  const onlyCatches = trouble.kind === 'needs' && trouble.needs.every(({ feature }) => feature === 'catching');
  const isStale = !fileActions.trouble && controller.latest?.request.project !== fileActions.workspace.project;
  return html`<div class="verdict ${isStale ? 'stale' : 'failed'}">
    ${isStale ? html`<p>${t('edited')}</p>` : nothing}
    ${(!isStale && fixView(trouble, controller, fileActions, context)) || failureMessages(trouble, t).map((report) => messageView(report, context))}
    ${onlyCatches ? html`<div class="row">${button(t('runWithoutCatch'), () => controller.startByHand(true))}</div>` : nothing}
  </div>`;
}

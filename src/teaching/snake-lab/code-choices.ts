import { html, nothing, type TemplateResult } from 'lit';
import type { Say } from '../../i18n/say.js';
import type { LabKey } from '../../i18n/voices.js';
import { button, firstClickOnly, select } from '../../views/widgets.js';
import type { Version } from '../progress/drafts.js';
import type { Notebook } from './notebook.js';
import { CODE_LANGUAGES, LANGUAGES, type CodeLanguage } from './runtimes/languages.js';

/** One earlier version needs only a button; several are chosen by when they were written. */
function earlierCode(notebook: Notebook, t: Say<LabKey>): unknown {
  const [latest, ...older] = notebook.earlier;
  if (!latest) return nothing;
  const bringBack = (version?: Version) => version && notebook.replaceWith(version.code);
  const latestButton = button(
    t('restoreCode'),
    firstClickOnly(() => bringBack(latest)),
  );
  if (older.length === 0) return latestButton;

  const when = new Intl.DateTimeFormat(t.language, { dateStyle: 'medium', timeStyle: 'medium' });
  const nameOf = (version?: Version) => {
    if (!version) return t('olderCode');
    return version.at > 0 ? when.format(version.at) : t('oldestCode');
  };
  const values = [undefined, ...older];
  return [latestButton, select({ label: t('olderCode'), values, chosen: undefined, nameOf, choose: bringBack })];
}

/** The row above the editor: the language, starting again, and the way back from that. */
export function codeChoices(
  notebook: Notebook,
  language: CodeLanguage,
  choose: (language: CodeLanguage) => void,
  t: Say<LabKey>,
): TemplateResult {
  const nameOf = (each: CodeLanguage) => LANGUAGES[each].name;
  return html`<div class="row">
    ${select({ label: t('codeIn'), values: CODE_LANGUAGES, chosen: language, nameOf, choose })}
    ${button(t('resetCode'), () => notebook.replaceWith(), { isIdle: notebook.isUntouched })}
    ${earlierCode(notebook, t)}
  </div>`;
}

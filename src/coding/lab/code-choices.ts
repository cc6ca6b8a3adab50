import { html, nothing, type TemplateResult } from 'lit';
import { type LabKey, runningMessages } from '../../i18n/messages.js';
import type { Translator } from '../../i18n/translator.js';
import { type CodeLanguage, LANGUAGES } from '../../runtimes/languages.js';
import { button, select } from '../../ui/views/widgets.js';
import { earlierCode } from '../editor/earlier-code.js';
import type { Notebook } from '../editor/notebook.js';

/** The row above the editor: the language, starting again, and the way back from that. */
export function codeChoices(
  notebook: Notebook,
  offered: readonly CodeLanguage[],
  language: CodeLanguage,
  choose: (language: CodeLanguage) => void,
  t: Translator<LabKey>,
): TemplateResult {
  const running = runningMessages(t.language);
  const nameOf = (each: CodeLanguage) => LANGUAGES[each].name;
  return html`<div class="row">
    ${offered.length > 1 ? select({ label: t('codeIn'), values: offered, chosen: language, nameOf, choose }) : nothing}
    ${button(running('resetCode'), () => notebook.replaceWith(), { isIdle: notebook.isUntouched })}
    ${earlierCode(notebook, running)}
  </div>`;
}

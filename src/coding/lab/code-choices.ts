import { html, nothing, type TemplateResult } from 'lit';
import type { Say } from '../../i18n/say.js';
import { runningVoices, type LabKey } from '../../i18n/voices.js';
import { button, select } from '../../ui/views/widgets.js';
import { earlierCode } from '../editor/earlier-code.js';
import type { Notebook } from '../editor/notebook.js';
import { LANGUAGES, type CodeLanguage } from '../../runtimes/languages.js';

/** The row above the editor: the language, starting again, and the way back from that. */
export function codeChoices(
  notebook: Notebook,
  offered: readonly CodeLanguage[],
  language: CodeLanguage,
  choose: (language: CodeLanguage) => void,
  t: Say<LabKey>,
): TemplateResult {
  const running = runningVoices[t.language];
  const nameOf = (each: CodeLanguage) => LANGUAGES[each].name;
  return html`<div class="row">
    ${offered.length > 1 ? select({ label: t('codeIn'), values: offered, chosen: language, nameOf, choose }) : nothing}
    ${button(running('resetCode'), () => notebook.replaceWith(), { isIdle: notebook.isUntouched })}
    ${earlierCode(notebook, running)}
  </div>`;
}

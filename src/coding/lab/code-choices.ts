import { html, nothing, type TemplateResult } from 'lit';
import type { LabKey } from '../../i18n/messages/lab.js';
import { runningMessages } from '../../i18n/messages/running.js';
import type { Translator } from '../../i18n/translator.js';
import { type LabLanguage, LANGUAGE_INFO } from '../../runtimes/languages.js';
import { button, select } from '../../ui/views/widgets.js';
import type { DraftCode } from '../editor/draft-code.js';
import { earlierCode } from '../editor/earlier-code.js';

/** The row above the editor: the language, starting again, and the way back from that. */
export function codeChoices(
  draftCode: DraftCode,
  offered: readonly LabLanguage[],
  language: LabLanguage,
  choose: (language: LabLanguage) => void,
  t: Translator<LabKey>,
): TemplateResult {
  const running = runningMessages(t.language);
  const nameOf = (each: LabLanguage) => LANGUAGE_INFO[each].name;
  return html`<div class="row">
    ${offered.length > 1 ? select({ label: t('codeIn'), values: offered, chosen: language, nameOf, choose }) : nothing}
    ${button(running('resetCode'), () => draftCode.replaceWith(), { isIdle: draftCode.isUntouched })}
    ${earlierCode(draftCode, running)}
  </div>`;
}

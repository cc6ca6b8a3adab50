import type { LabKey } from '../../../i18n/messages/lab.js';
import type { Translator } from '../../../i18n/translator.js';
import type { RunUnavailableError } from '../../../runtimes/sandbox/run-unavailable-error.js';

/** Something to tell the pupil. It gets its language when it is shown, since the page's may change. */
export type LabText = (t: Translator<LabKey>) => string;

/** A message, whose words may be texts themselves. */
export const text =
  (key: LabKey, words: object = {}): LabText =>
  (t) => {
    const said = Object.entries(words).map(([name, word]) => [name, typeof word === 'function' ? word(t) : word]);
    return t(key, Object.fromEntries(said));
  };

/** Such as "a, b or c". */
export const anyOf =
  (names: string[]): LabText =>
  (t) =>
    new Intl.ListFormat(t.language, { type: 'disjunction' }).format(names);

/** A language that is fetched may fail where JavaScript does not. */
export function unavailableTexts(failure: RunUnavailableError): LabText[] {
  const why: LabText = (t) => failure.describe(t.language);
  const stopsEveryLanguage = ['runStopped', 'runRefused', 'runSilent'].includes(failure.key);
  return stopsEveryLanguage ? [why] : [why, text('tryJavaScript')];
}

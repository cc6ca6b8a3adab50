import type { Say } from '../../../i18n/say.js';
import type { LabKey } from '../../../i18n/voices.js';

/** Something to tell the pupil. It gets its language when it is shown, since the page's may change. */
export type Text = (t: Say<LabKey>) => string;

/** A message, whose words may be texts themselves. */
export const text =
  (key: LabKey, words: object = {}): Text =>
  (t) => {
    const said = Object.entries(words).map(([name, word]) => [name, typeof word === 'function' ? word(t) : word]);
    return t(key, Object.fromEntries(said));
  };

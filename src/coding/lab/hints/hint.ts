import type { LabKey } from '../../../i18n/messages/lab.js';
import type { Hint } from '../grading/test-failure.js';
import { text } from '../grading/text.js';

export const hint = (key: LabKey, words?: object): Hint => ({ text: text(key, words) });

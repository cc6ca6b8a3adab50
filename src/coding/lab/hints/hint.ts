import type { LabKey } from '../../../i18n/messages.js';
import type { Hint } from '../judging/finding.js';
import { text } from '../judging/text.js';

export const hint = (key: LabKey, words?: object): Hint => ({ text: text(key, words) });

import type { Translations } from '../shared/teaching-element.js';
import { en } from './locales/en.js';
import { pl } from './locales/pl.js';
import { ru } from './locales/ru.js';
import { zhHans } from './locales/zh-Hans.js';
import { zhHant } from './locales/zh-Hant.js';

export type LabKey = keyof typeof en;
export const strings: Translations<typeof en> = { en, pl, ru, 'zh-Hans': zhHans, 'zh-Hant': zhHant };

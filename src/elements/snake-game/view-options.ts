import { readChoice, tidy, wordsOf } from '../../input/typed-text.js';
import { CODE_LANGUAGES, type CodeLanguage } from '../code-panel/listing.js';

export const PANELS = ['screen', 'controls', 'narration', 'queue', 'deck', 'grid', 'code', 'cost'] as const;
export type PanelName = (typeof PANELS)[number];
export const DEFAULT_PANELS = PANELS.slice(0, 6);

export const readPanels = (raw: unknown): PanelName[] => wordsOf(raw).map((word) => readChoice(word, PANELS));

export const readCodeLanguage = (raw: unknown): CodeLanguage =>
  readChoice(tidy(raw).replace('++', 'pp'), CODE_LANGUAGES);

/** On when present, unless it says otherwise: frameworks write `false` as the text "false". */
export const isOn = (raw: unknown): boolean =>
  typeof raw === 'string' ? !/^(false|0|no|off)$/i.test(tidy(raw.slice(0, 99))) : Boolean(raw);

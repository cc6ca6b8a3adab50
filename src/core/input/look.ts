import type { Names } from '../../i18n/phrase.js';
import { type Attribute, oneOf, onOrOff, readBy, wholeNumber } from './attribute.js';
import { conventionAttribute } from './convention.js';
import { InputError } from './input-error.js';
import { readChoice, tidy, wordsOf } from './typed-text.js';

export const THEMES = ['auto', 'light', 'dark'] as const;

export const PANELS = ['screen', 'controls', 'narration', 'queue', 'deck', 'grid', 'code', 'cost'] as const;
export type PanelName = (typeof PANELS)[number];
export const DEFAULT_PANELS: readonly PanelName[] = ['screen', 'controls', 'narration', 'queue', 'deck', 'grid'];

const USUALLY_SHOWN = [
  'array',
  'ring',
  'pointers',
  'values',
  'stale',
  'formulas',
  'narration',
  'buttons',
  'overflow',
  'save',
  'share',
  'numbers',
] as const;
/** What a figure can show. */
export const SHOWN = [...USUALLY_SHOWN, 'bend', 'code', 'search', 'enqueue', 'dequeue', 'undo'] as const;
export type Show = readonly (typeof SHOWN)[number][];
export const DEFAULT_SHOW: Show = USUALLY_SHOWN;

export const CONTROLS = [
  'step',
  'lines',
  'play',
  'restart',
  'timeline',
  'speed',
  'pilot',
  'pad',
  'share',
  'fullscreen',
  'keys',
] as const;
export type ControlName = (typeof CONTROLS)[number];

export const CODE_LANGUAGES = ['pseudocode', 'python', 'cpp', 'javascript'] as const;
export type CodeLanguage = (typeof CODE_LANGUAGES)[number];

const MAX_NAME_LENGTH = 12;

function readPointerNames(raw: unknown): Names {
  const [pk, kk, extra] = wordsOf(raw);
  const areTwo = pk && kk && !extra && pk !== kk;
  if (areTwo && Math.max(pk.length, kk.length) <= MAX_NAME_LENGTH) return { pk, kk };
  throw new InputError('errorPointers', { max: MAX_NAME_LENGTH });
}

const someOf =
  <T extends string>(choices: readonly T[]) =>
  (raw: unknown): readonly T[] =>
    wordsOf(raw).map((word) => readChoice(word, choices));

/** An attribute that lists the parts to keep. An empty list keeps nothing; an absent or a bad one is undefined. */
export const wordList = <T extends string>(choices: readonly T[]): Attribute<readonly T[] | undefined> => ({
  ...readBy(someOf(choices)),
  bare: [],
});

const readCodeLanguage = (raw: unknown) => readChoice(tidy(raw).replace('++', 'pp'), CODE_LANGUAGES);

export const themeAttribute = oneOf(THEMES, 'auto');
export const pointersAttribute = readBy(readPointerNames);
export const codeLanguageAttribute = readBy<CodeLanguage, CodeLanguage>(readCodeLanguage, 'pseudocode');
export const showAttribute = wordList(SHOWN);

/** What a page sets once for all its elements. */
export const PAGE_WIDE = { dataSnakePointers: pointersAttribute, dataSnakeConvention: conventionAttribute };

/** The attributes of a game that change how it looks, and not how it plays. */
export const GAME_LOOK = {
  panels: readBy(someOf(PANELS), DEFAULT_PANELS),
  show: showAttribute,
  controls: wordList(CONTROLS),
  pointers: pointersAttribute,
  tickMs: wholeNumber(1, 60_000),
  codeLanguage: codeLanguageAttribute,
  autoplay: onOrOff,
  menus: onOrOff,
};

/** With the two that every element has. A link may carry any of these beside its replay. */
export const LOOK_PROPERTIES = [...Object.keys(GAME_LOOK), 'lang', 'theme'];

import type { Names } from '../../i18n/phrase.js';
import type { GameKey } from '../../i18n/translator.js';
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
export const SHOWN = [
  ...USUALLY_SHOWN,
  'bend',
  'arrows',
  'code',
  'search',
  'enqueue',
  'dequeue',
  'push',
  'pop',
  'undo',
] as const;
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

export const CODE_LANGUAGES = ['pseudocode', 'python', 'cpp', 'javascript', 'java'] as const;
export type CodeLanguage = (typeof CODE_LANGUAGES)[number];

/** The two names in a ring must fit inside it. Any other has more room, and exam papers use it. */
const MAX_IN_A_RING = 12;
const MAX_NAME_LENGTH = 20;

/** `limits` has the greatest length of each name, of which the first `needed` must be given. */
function readNames(raw: unknown, limits: number[], needed: number, error: GameKey): string[] {
  const names = wordsOf(raw);
  const areFit = names.length >= needed && new Set(names).size === names.length;
  if (areFit && names.every(({ length }, place) => length <= (limits[place] ?? 0))) return names;
  throw new InputError(error, { max: limits[0] });
}

const namesUpTo = (max: number) =>
  readBy((raw): Names => {
    const [pk = '', kk = '', stored] = readNames(raw, [max, max, MAX_NAME_LENGTH], 2, 'errorPointers');
    return stored ? { pk, kk, stored } : { pk, kk };
  });

/** As the attribute has them. */
export const formatNames = ({ pk, kk, stored = '' }: Names): string => `${pk} ${kk} ${stored}`.trim();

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
export const pointersAttribute = namesUpTo(MAX_IN_A_RING);
export const listPointersAttribute = namesUpTo(MAX_NAME_LENGTH);
/** A stack has one pointer, which stands where a queue's rear does. */
export const topAttribute = readBy((raw): Names => ({
  pk: '',
  kk: readNames(raw, [MAX_NAME_LENGTH], 1, 'errorTopName').join(),
}));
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

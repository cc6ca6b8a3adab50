import { oneOf, readBy } from '../../core/input/attribute.js';
import { PAGE_WIDE } from '../../core/input/look.js';
import { readChoice, tidy } from '../../core/input/typed-text.js';
import { LAB_LANGUAGES } from '../../runtimes/languages.js';
import { assetsAttribute } from '../../runtimes/sandbox/assets-attribute.js';
import { EXERCISE_NAMES } from './exercises/all.js';

const readCodeLanguage = (raw: unknown) => readChoice(tidy(raw).replace('++', 'pp'), LAB_LANGUAGES);

export const LAB_ATTRIBUTES = {
  exercise: oneOf(EXERCISE_NAMES, 'queue'),
  codeLanguage: readBy(readCodeLanguage),
  assets: assetsAttribute,
  ...PAGE_WIDE,
};

import { labVoices } from '../../i18n/voices.js';
import { oneOf, readBy } from '../../input/attribute.js';
import { InputError } from '../../input/input-error.js';
import { EXERCISE_NAMES } from './exercises/all.js';
import { CODE_LANGUAGES } from './runtimes/languages.js';

/** An absolute address that ends with a slash. */
function readFolder(raw: unknown): string {
  try {
    const address = new URL(String(raw).trim(), document.baseURI);
    address.pathname = address.pathname.replace(/\/?$/, '/');
    return new URL('.', address).href;
  } catch {
    throw new InputError((language) => labVoices[language]('errorAddress'), {});
  }
}

export const LAB_ATTRIBUTES = {
  exercise: oneOf(EXERCISE_NAMES, 'queue'),
  codeLanguage: oneOf(CODE_LANGUAGES, 'javascript'),
  assets: readBy(readFolder),
};

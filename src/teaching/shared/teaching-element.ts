import { KitElement } from '../../elements/shared/kit-element.js';
import { InputError } from '../../input/input-error.js';
import type { Language } from '../../locales/languages.js';
import { sayWith, type Say } from '../../locales/say.js';

/** One element's strings in every language. English defines the keys, so leaving one out fails the type check. */
export type Translations<English> = Record<Language, Record<keyof English, string>>;

/** Bad input, explained in a teaching element's own words. They are looked up anew, so they follow its language. */
export const complaint = (reason: () => string): InputError =>
  new InputError('sentence', { clauses: { toString: reason } });

/** A teaching element keeps its own strings, which then stay out of the game's script. */
export abstract class TeachingElement extends KitElement {
  /** @internal */
  protected speaker<K extends string>(translations: Record<Language, Record<K, string>>): Say<K> {
    return (key, words) => sayWith(translations[this.locale.language], this.locale.language)(key, words);
  }
}

import type { game } from './locales/en/game.js';
import { KK, type Phrase, PK, textOf } from './phrase.js';
import { type Catalogue, type Language, type Message, translationOf } from './registry.js';

export type GameKey = keyof typeof game;
/** What fills a message's `{placeholders}`. */
export type MessageArgs = object;

/** Gives one catalogue's messages in one language. A variable is called `say` for the game's, and `t` for any other. */
export interface Translator<Key extends string = GameKey> {
  (key: Key, args?: MessageArgs): string;
  /** The same in pieces, for a message that names a pointer. */
  phrase(key: Key, args?: MessageArgs): Phrase;
  readonly language: Language;
}

function format(message: Message, args: Record<string, unknown>): Phrase {
  // A plural nests its pieces, and a value may be a phrase itself.
  if (typeof message !== 'string') return message(args).flat(2);
  // Splitting leaves the placeholders' names at the odd places.
  return message.split(/\{(\w+)\}/).flatMap((piece, place) => (place % 2 === 1 ? args[piece] : piece || []));
}

function createTranslator<Key extends string>(messages: Catalogue, language: Language): Translator<Key> {
  // As in gettext, a key that has no message stands for itself. The pseudocode's keys are its English lines.
  const phrase = (key: Key, args?: MessageArgs) => format(messages[key] ?? key, { pk: PK, kk: KK, ...args });
  const translate = (key: Key, args?: MessageArgs) => phrase(key, args).map(textOf).join('');
  return Object.assign(translate, { phrase, language });
}

/** A function that gives the catalogue of this name in a language. What is not translated stays in English. */
export function translatorsFor<Key extends string>(
  name: string,
  english: Catalogue<Key>,
): (language: Language) => Translator<Key> {
  // A view is drawn again when its translator changes, so each is kept until a translation arrives.
  const latest = new Map<Language, { translation?: Catalogue; translator: Translator<Key> }>();
  return (language) => {
    const translation = translationOf(name, language);
    const known = latest.get(language);
    if (known && known.translation === translation) return known.translator;
    const translator = createTranslator<Key>({ ...english, ...translation }, language);
    latest.set(language, { translation, translator });
    return translator;
  };
}

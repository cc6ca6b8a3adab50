import type { Language } from '../../i18n/languages.js';
import { english, type Key, type Say, type Words } from '../../i18n/say.js';

const LONGEST_QUOTE = 40;

/** A value as an error message quotes it: never longer than a line. */
export function quoted(value: unknown): string {
  const text = typeof value === 'object' && value ? Object.prototype.toString.call(value) : String(value);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** A message of the game's; or one from another part of the kit, whose texts the game's script does not hold. */
export type Reason = Key | ((language: Language, words: Words) => string);

/** Bad input. Its message is English; an element says it again in its own language. */
export class InputError extends Error {
  constructor(
    readonly key: Reason,
    readonly words: Words,
    readonly option?: string,
    readonly value?: unknown,
  ) {
    super();
    this.message = this.describe(english);
  }

  describe(say: Say): string {
    const { key, words } = this;
    const text = typeof key === 'string' ? say(key, words) : key(say.language, words);
    return this.option ? `${this.option}="${quoted(this.value)}": ${text}` : text;
  }

  /** The same complaint, naming where the value was given. */
  about(option: string, value: unknown): InputError {
    return new InputError(this.key, this.words, option, value);
  }
}

export const isGiven = (value: unknown): boolean =>
  value !== undefined && value !== null && value !== false && value !== '';

/** Reads one named value. A bad one is handed to `complain`, and counts as absent. */
export function readNamed<T>(
  option: string,
  value: unknown,
  read: (value: unknown) => T,
  complain: (error: InputError) => void,
): T | undefined {
  if (!isGiven(value)) return undefined;
  try {
    return read(value);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    complain(error.about(option, value));
    return undefined;
  }
}

export function rethrow(error: InputError): never {
  throw error;
}

import { english } from '../../i18n/messages/game.js';
import type { Language } from '../../i18n/registry.js';
import type { GameKey, MessageArgs, Translator } from '../../i18n/translator.js';

const MAX_QUOTE_LENGTH = 40;

/** A value as an error message quotes it: never longer than a line. */
export function quoted(value: unknown): string {
  const text = typeof value === 'object' && value ? Object.prototype.toString.call(value) : String(value);
  return text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text;
}

/** A message of the game's; or one from another part of the kit, whose texts the game's script does not hold. */
export type Reason = GameKey | ((language: Language, args: MessageArgs) => string);

/** Bad input. Its message is English; an element says it again in its own language. */
export class InputError extends Error {
  constructor(
    readonly key: Reason,
    readonly args: MessageArgs,
    readonly option?: string,
    readonly value?: unknown,
  ) {
    super();
    this.message = this.describe(english);
  }

  describe(say: Translator): string {
    const { key, args } = this;
    const text = typeof key === 'string' ? say(key, args) : key(say.language, args);
    return this.option ? `${this.option}="${quoted(this.value)}": ${text}` : text;
  }

  /** The same complaint, naming where the value was given. */
  about(option: string, value: unknown): InputError {
    return new InputError(this.key, this.args, option, value);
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

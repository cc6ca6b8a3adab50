import { readChoice, readNumber, tidy } from './typed-text.js';

/** How one attribute's text becomes a value. */
export interface Attribute<T> {
  /** @throws an InputError that names the cause. */
  read(raw: unknown): T;
  /** Stands for a value that is absent or bad. */
  fallback: T;
  /** What the bare name means, if that is not the same as its absence. */
  bare?: T;
}

export const readBy = <T, F = undefined>(read: (raw: unknown) => T, fallback?: F): Attribute<T | F> => ({
  read,
  fallback: fallback as F,
});

export const wholeNumber = <F extends number | undefined = undefined>(min: number, max: number, fallback?: F) =>
  readBy((raw) => readNumber(raw, min, max), fallback);

export const oneOf = <T extends string, F extends T | undefined = undefined>(choices: readonly T[], fallback?: F) =>
  readBy((raw) => readChoice(raw, choices), fallback);

/** For a value that is read later, together with others. */
export const asGiven: Attribute<unknown> = readBy((raw) => raw);

const MAX_OFF_WORD_LENGTH = 99;

/** On when present, unless it says otherwise: frameworks write `false` as the text "false". */
export const onOrOff: Attribute<boolean> = {
  read(raw) {
    if (typeof raw !== 'string') return Boolean(raw);
    return !/^(false|0|no|off)$/i.test(tidy(raw.slice(0, MAX_OFF_WORD_LENGTH)));
  },
  fallback: false,
  bare: true,
};

/** `tickMs` is the property of the attribute `tick-ms`. */
export const attributeName = (property: string): string =>
  property.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

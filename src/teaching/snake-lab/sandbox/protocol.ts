export const CODE_LANGUAGES = ['javascript', 'python'] as const;
export type CodeLanguage = (typeof CODE_LANGUAGES)[number];

/** What each language calls no value. */
export const NOTHING_IN: Record<CodeLanguage, string> = { javascript: 'undefined', python: 'None' };

/** One thing asked of the pupil's class. */
export type Call = ['new', capacity: number] | ['enqueue', item: string] | ['dequeue'] | ['size'];

/** A value of the pupil's: null for nothing, and a description for what is neither a number nor a string. */
export type Datum = null | number | string | { repr: string };

/** What came of one call. */
export interface Reply {
  gave: Datum;
  threw?: { repr: string; lineno?: number };
  /** The class, or the method, that is not there. */
  lacks?: string;
  /** The object's public numbers and arrays after the call. */
  publics: [string, number | Datum[]][];
  /** What an array was seen to do, even a private one: be written at `FAR_SLOT`, or have its items moved along. */
  sign?: 'far' | 'slid';
}

export const FAR_SLOT = 40;
export const MOST_SLOTS = 64;
export const MOST_PRINTED = 4000;
export const LONGEST_TEXT = 200;

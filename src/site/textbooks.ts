/** What "Your textbook" can be. A link names one as `?textbook=count`. */
export const TEXTBOOKS = {
  'pk-kk': { pointers: 'pk kk', convention: 'next spare', short: 'pk, kk' },
  spare: { pointers: 'front rear', convention: 'next spare', short: 'front, rear' },
  count: { pointers: 'front rear', convention: 'last count', short: 'front, rear, count' },
} as const;

export type Textbook = keyof typeof TEXTBOOKS;

export const isTextbook = (name: unknown): name is Textbook =>
  typeof name === 'string' && Object.hasOwn(TEXTBOOKS, name);

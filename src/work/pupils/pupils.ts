import * as v from 'valibot';
import { hashOf } from '../ids.js';
import { count } from '../schema.js';

export const MAX_NAME_LENGTH = 60;
const LEARNER_PREFIX = 'lms:';

/** A pupil is an id. Her name is only a label, which another may share. */
export const Pupil = v.object({
  /** The key of her work in this browser. */
  id: v.string(),
  /** The id that her hand-ins carry. It goes with her to any computer where she restores one. */
  token: v.string(),
  /** The tokens of other work that she has said is hers. */
  joined: v.array(v.string()),
  /** Empty until she has typed one. */
  name: v.string(),
  /** When she first gave a name in this browser, and when she last changed it; 0 if that is not known. */
  addedAt: count,
  namedAt: count,
  /** Tells the other tabs not to save her work again. */
  isErased: v.optional(v.literal(true)),
});
export type Pupil = v.InferOutput<typeof Pupil>;

export const unnamedPupil = (id: string): Pupil => ({ id, token: id, joined: [], name: '', addedAt: 0, namedAt: 0 });

export const isLearnerId = (id: string): boolean => id.startsWith(LEARNER_PREFIX);

/** A learning platform's learner has one token on every computer, which does not give her id away. */
export function learnerPupil({ id, name }: { id: string; name: string }): Pupil {
  return { ...unnamedPupil(LEARNER_PREFIX + id), token: hashOf(`${location.host} ${id}`), name: cleanName(name) };
}

interface HasTokens {
  token?: string;
  joined?: string[];
}

const tokensOf = ({ token, joined = [] }: HasTokens): string[] => (token ? [token, ...joined] : joined);

/** Whether two pupils or hand-ins are known to be one person's. */
export const isSamePerson = (one: HasTokens, other: HasTokens): boolean =>
  tokensOf(one).some((token) => tokensOf(other).includes(token));

export function withTokensOf(pupil: Pupil, other: HasTokens): Pupil {
  const tokens = new Set([...pupil.joined, ...tokensOf(other)]);
  return { ...pupil, joined: [...tokens].filter((token) => token !== pupil.token) };
}

/** Joins two copies of one pupil's record. */
export function mergePupils(stored: Pupil, own: Pupil): Pupil {
  const erased = [stored, own].find(({ isErased }) => isErased);
  const { name, namedAt } = own.namedAt >= stored.namedAt ? own : stored;
  return erased ?? withTokensOf({ ...stored, name, namedAt }, own);
}

/** A name on one line, without the characters that would reorder the text around it. */
export function cleanName(typed: string): string {
  const plain = typed.slice(0, 4 * MAX_NAME_LENGTH).replace(/[\u202a-\u202e\u2066-\u2069\u200b\ufeff\p{Cs}]/gu, '');
  const line = plain.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  return [...line.normalize()].slice(0, MAX_NAME_LENGTH).join('').trim();
}

/** Equal for two spellings of a name. */
export const nameKey = (name: string): string => cleanName(name).normalize('NFKC').toLowerCase();

export const namesakesOf = (name: string, pupils: Pupil[]): Pupil[] =>
  pupils.filter((pupil) => nameKey(pupil.name) === nameKey(name));

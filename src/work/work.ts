import * as v from 'valibot';
import { Draft, mergeDraft } from './drafts.js';
import { Entries, MAX_CELLS, MAX_QUESTIONS, merge, mergeMaps, rightIn } from './entries.js';
import { count, listOf, mapOf } from './schema.js';

/** A quiz or a lab as its page set it, for the pages that show the work without the lesson. */
const Item = v.object({
  name: v.string(),
  /** Set on a question that stands by itself, as the builder's do. */
  title: v.optional(v.string()),
  kind: v.picklist(['quiz', 'practice', 'lab']),
  /** The marks on offer for each question. */
  worths: listOf(v.pipe(count, v.maxValue(MAX_CELLS)), MAX_QUESTIONS),
  /** Whether the teacher gave everyone the same seed. */
  isSeeded: v.optional(v.boolean()),
});
export type Item = v.InferOutput<typeof Item>;

/** One pupil's work in one lesson. */
export const Work = v.object({
  title: v.optional(v.string()),
  outline: v.array(Item),
  entries: Entries,
  drafts: mapOf(Draft),
});
export type Work = v.InferOutput<typeof Work>;

export const NO_WORK: Work = { outline: [], entries: new Map(), drafts: new Map() };

export const isBegun = ({ entries, drafts }: Work): boolean => entries.size + drafts.size > 0;

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

/** The items of `first`, and then those of `second` that have other names. */
export function mergeOutlines(first: readonly Item[], second: readonly Item[]): Item[] {
  const names = new Set(first.map(({ name }) => name));
  return [...first, ...second.filter(({ name }) => !names.has(name))];
}

/** Joins the work of two tabs or two computers, and loses nothing that counts. */
export const mergeWork = (earlier: Work, later: Work): Work => ({
  title: later.title ?? earlier.title,
  outline: mergeOutlines(later.outline, earlier.outline),
  entries: merge(earlier.entries, later.entries),
  drafts: mergeMaps(earlier.drafts, later.drafts, mergeDraft),
});

/** The outline. The first release kept none, so for its work this is what the marks suggest: a lab has no seed. */
export function itemsOf({ outline, entries, drafts }: Work): Item[] {
  const guessAt = (name: string): Item => {
    const { seed, marks = '' } = entries.get(name) ?? {};
    if (seed === undefined) return { name, kind: 'lab', worths: [1] };
    return { name, kind: 'quiz', worths: Array.from(marks.slice(0, MAX_QUESTIONS), () => 1) };
  };
  return mergeOutlines(outline, [...new Set([...entries.keys(), ...drafts.keys()])].map(guessAt));
}

/** The marks of each question that has been answered. */
export function marksByQuestion(marks: string, worths: readonly number[]): string[] {
  const answered: string[] = [];
  let offset = 0;
  for (const worth of worths) {
    if (offset + worth > marks.length) break;
    answered.push(marks.slice(offset, offset + worth));
    offset += worth;
  }
  return answered;
}

export interface LessonStatus {
  right: number;
  answered: number;
  worth: number;
}

/** The marks that count. Practice earns none. */
export function standingIn(items: readonly Item[], entries: Entries): LessonStatus {
  const scored = items.filter(({ kind }) => kind !== 'practice');
  const marks = scored.map(({ name, worths }) => entries.get(name)?.marks.slice(0, sum(worths)) ?? '').join('');
  return { right: rightIn(marks), answered: marks.length, worth: sum(scored.flatMap(({ worths }) => worths)) };
}

/** Without an outline, as from the first release, there is no telling how much is left. */
export function isFinished({ outline, entries }: Work): boolean {
  const { answered, worth } = standingIn(outline, entries);
  return worth > 0 && answered === worth;
}

import * as v from 'valibot';
import { count, fromJson, listOf, mapOf, toJson } from './schema.js';

// Marks and answers: all that an LMS or a host page is ever given.

export const MAX_QUESTIONS = 50;
/** A longer trace table would not fit a page. */
export const MAX_OPS = 30;
export const MAX_CELLS = 5 * MAX_OPS;
/** The largest queue, once its page's operations have doubled it. */
const MAX_SLOTS = 2 ** 20;

const marks = v.pipe(v.string(), v.regex(/^[01]*$/));
const cells = listOf(v.string(), MAX_CELLS);

/** A teacher's own queue. Blank slots at the end are left out. */
const QueueRecord = v.object({
  capacity: v.pipe(count, v.minValue(2), v.maxValue(MAX_SLOTS)),
  slots: v.array(v.nullable(v.string())),
  front: v.pipe(v.number(), v.safeInteger()),
  rear: v.pipe(v.number(), v.safeInteger()),
  size: v.pipe(count, v.maxValue(MAX_SLOTS)),
  stored: v.optional(count),
  overflow: v.string(),
});
export type QueueRecord = v.InferOutput<typeof QueueRecord>;

/** A teacher's own deque, stack or list, as the attributes of its element. */
const SetupRecord = v.object({ format: v.string(), attributes: v.record(v.string(), v.string()) });
export type SetupRecord = v.InferOutput<typeof SetupRecord>;

const item = v.nullable(v.string());
const Op = v.union([item, v.object({ at: v.union([v.picklist(['front', 'rear']), count]), item })]);

/** All that it takes to set the same question again. */
const Recipe = v.object({
  /** The question's number, from 0. */
  place: v.pipe(count, v.maxValue(MAX_QUESTIONS - 1)),
  ask: v.string(),
  /** Absent where the question was about the pupil's own game, which no seed gives again. */
  seed: v.optional(count),
  /** Absent where it is the usual one. */
  convention: v.optional(v.string()),
  mayDouble: v.optional(v.literal(true)),
  queue: v.optional(QueueRecord),
  setup: v.optional(SetupRecord),
  /** What is asked about, where that is not a queue. */
  structure: v.optional(v.string()),
  ops: v.optional(listOf(Op, MAX_OPS)),
  isAsSet: v.optional(v.literal(true)),
});
export type Recipe = v.InferOutput<typeof Recipe>;

/** A first answer. A question has one cell, and a trace table many. */
const SavedAnswer = v.object({
  ...Recipe.entries,
  given: cells,
  marks,
  /** Where these marks begin among the entry's. */
  offset: count,
  /** These two are absent from an answer that was right. */
  wanted: v.optional(cells),
  mistakes: v.optional(cells),
  /** What the question called the front, the rear and any count. Absent where that was pk and kk. */
  pointers: v.optional(v.tupleWithRest([v.string(), v.string()], v.string())),
});
export type SavedAnswer = v.InferOutput<typeof SavedAnswer>;

/** What is kept of one quiz or lab. */
const Entry = v.object({
  /** One character for each cell answered, in order: 1 if the first answer was right, else 0. */
  marks,
  /** The seed that the pupil's next question comes from. */
  seed: v.optional(count),
  /** A mark may have none: the first release kept no answers, and an LMS has room for only so many. */
  answers: v.optional(listOf(SavedAnswer, MAX_QUESTIONS)),
});
export type Entry = v.InferOutput<typeof Entry>;

/** A page's entries, by their activities' names. */
export const Entries = mapOf(Entry);
export type Entries = Map<string, Entry>;

const Progress = v.object({ v: v.literal(1), entries: Entries });

export const formatProgress = (entries: Entries): string => toJson({ v: 1, entries });

/** Nothing saved gives no entries; what is damaged, or from a later version, gives undefined. */
export function parseProgress(saved: unknown): Entries | undefined {
  if (saved === undefined || saved === null || saved === '') return new Map();
  return fromJson(Progress, saved)?.entries;
}

export const rightIn = (marks: string): number => marks.replace(/0/g, '').length;

export const answerAt = (entry: Entry | undefined, place: number): SavedAnswer | undefined =>
  entry?.answers?.find((answer) => answer.place === place);

function mergeEntry(earlier: Entry, later: Entry): Entry {
  const marks = earlier.marks + later.marks.slice(earlier.marks.length);
  const isNews = (answer: SavedAnswer) =>
    !answerAt(earlier, answer.place) && marks.startsWith(answer.marks, answer.offset);
  const news = later.answers?.filter(isNews) ?? [];
  if (news.length === 0) return { ...earlier, marks };
  return { ...earlier, marks, answers: [...(earlier.answers ?? []), ...news].sort((a, b) => a.place - b.place) };
}

/** Joins two maps, with `join` for a name that is in both. */
export function mergeMaps<T>(earlier: Map<string, T>, later: Map<string, T>, join: (a: T, b: T) => T): Map<string, T> {
  const merged = new Map(earlier);
  for (const [name, addition] of later) {
    const known = earlier.get(name);
    merged.set(name, known === undefined ? addition : join(known, addition));
  }
  return merged;
}

/** The first answer counts, so `later` can only add to `earlier`. */
export const merge = (earlier: Entries, later: Entries): Entries => mergeMaps(earlier, later, mergeEntry);

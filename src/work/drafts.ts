import * as v from 'valibot';
import { count, listOf } from './schema.js';

// What a pupil has typed besides her answers. It leaves the browser only in a hand-in.

/** In each programming language: the code in the editor, and those that it has replaced. */
const MAX_VERSIONS = 8;

/** What a console program's drafts have for their language. */
export const PROGRAM = 'program';

/** A larger program stays out of a hand-in, which has marks to carry too. In characters of its draft. */
export const MAX_HANDED_IN = 150_000;

const Version = v.object({
  language: v.string(),
  code: v.string(),
  /** When it was last changed, in milliseconds since 1970; 0 if that is not known. */
  at: count,
  /** Shared by the states of one run of typing in one tab. Only the last of them is kept. */
  edit: v.optional(v.string()),
  /** The stamp of the version that this run of typing began from, and stands in for. */
  replaces: v.optional(v.string()),
});
export type Version = v.InferOutput<typeof Version>;

/** The variables that are drawn as a queue. `array` may be several, with spaces between. */
const StructureChoice = v.object({
  array: v.string(),
  front: v.string(),
  rear: v.string(),
  convention: v.optional(v.string()),
});
export type StructureChoice = v.InferOutput<typeof StructureChoice>;

export const Draft = v.object({
  /** A lab's code, newest first. The first in each language is the one in the editor. */
  versions: v.optional(listOf(Version, 100)),
  /** The code that last passed. */
  passed: v.optional(Version),
  /** The language that the pupil last worked in. */
  language: v.optional(v.string()),
  /** A trace table that is partly filled in. */
  table: v.optional(v.object({ place: count, seed: count, typed: v.array(v.string()) })),
  /** What she has chosen to draw of a console program. */
  structure: v.optional(StructureChoice),
  /** When it was last changed. Of two copies, the later has the right language and table. */
  at: v.optional(count),
});
export type Draft = v.InferOutput<typeof Draft>;

export const versionsIn = (draft: Draft | undefined, language: string): Version[] =>
  draft?.versions?.filter((version) => version.language === language) ?? [];

export const stampOf = ({ language, at, code }: Version): string => `${language} ${at} ${code.length}`;

const isTypedOver = (version: Version, by: Version) =>
  by.at > version.at && (by.replaces === stampOf(version) || (!!by.edit && by.edit === version.edit));

/** Newest first, with no code twice. Typing leaves no trail, and what another tab wrote stays. */
function inOrder(versions: Version[]): Version[] {
  const kept: Version[] = [];
  for (const version of [...versions].sort((a, b) => b.at - a.at)) {
    const newer = versionsIn({ versions: kept }, version.language);
    const isOutdated =
      newer.some(({ code }) => code === version.code) || versions.some((by) => isTypedOver(version, by));
    if (newer.length < MAX_VERSIONS && !isOutdated) kept.push(version);
  }
  return kept;
}

/** Puts code in the editor. What was there becomes an earlier version, unless this is typed over it. */
export function withCode(draft: Draft, written: Version): Draft {
  const { language } = written;
  // Another computer's clock may be ahead.
  const at = Math.max(written.at, (versionsIn(draft, language)[0]?.at ?? 0) + 1);
  return { ...draft, language, versions: inOrder([{ ...written, at }, ...(draft.versions ?? [])]) };
}

/** The newer code goes in the editor, and the other can be brought back. */
export function mergeDraft(one: Draft, other: Draft): Draft {
  const [earlier, later] = (one.at ?? 0) > (other.at ?? 0) ? [other, one] : [one, other];
  const versions = inOrder([...(later.versions ?? []), ...(earlier.versions ?? [])]);
  const passed = (earlier.passed?.at ?? -1) > (later.passed?.at ?? -1) ? earlier.passed : later.passed;
  return { ...earlier, ...later, versions, passed };
}

/** The code in the editor and the code that passed, without what only this browser's tabs need. */
export function withoutHistory(draft: Draft): Draft {
  const { passed, language, table } = draft;
  const current = draft.versions?.filter((version) => version === versionsIn(draft, version.language)[0]);
  return { versions: current?.map(({ language, code, at }) => ({ language, code, at })), passed, language, table };
}

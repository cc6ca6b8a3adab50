import * as v from 'valibot';
import { count, fromJson } from '../../work/schema.js';
import { classPageText as t } from '../messages.js';
import type { Submission, SubmittedText } from './submissions.js';

// Session storage outlasts a reload, but not the tab: no class is left behind on a school's computer.

/** The codes, one to a line. */
const CODES_KEY = 'snake-classroom:class';
/** For each of those lines, where it came from and the row that the teacher has put it in. */
const DETAILS_KEY = 'snake-classroom:class-details';
const Details = v.array(v.object({ source: v.string(), row: v.optional(count) }));

export function savedClass(): SubmittedText[] {
  try {
    const codes = sessionStorage.getItem(CODES_KEY)?.split('\n') ?? [];
    const details = fromJson(Details, sessionStorage.getItem(DETAILS_KEY)) ?? [];
    return codes.flatMap((text, line) =>
      text ? { text, label: details[line]?.source ?? t('fromTab'), row: details[line]?.row } : [],
    );
  } catch {
    // With no storage there is nothing to reopen.
    return [];
  }
}

/** Returns whether it was saved. */
export function saveClass(submissions: Submission[]): boolean {
  try {
    for (const key of [CODES_KEY, DETAILS_KEY]) sessionStorage.removeItem(key);
    if (submissions.length === 0) return true;
    // The codes come last, so that they never reopen without the teacher's choices.
    sessionStorage.setItem(DETAILS_KEY, JSON.stringify(submissions.map(({ source, row }) => ({ source, row }))));
    sessionStorage.setItem(CODES_KEY, submissions.map(({ code }) => code).join('\n'));
    return true;
  } catch {
    return false;
  }
}

import type { Datum } from '../../../runtimes/protocol.js';
import type { LoggedCall } from '../grading/call-log.js';

/** Writes, in one language, the program that makes a lab's calls again. */
export interface Driver {
  /** The name of the pupil's file, and that of the one that calls it. */
  ownFile: string;
  file: string;
  /** Any other files that it needs. */
  tools: Record<string, string>;
  /** The lines before and after all the calls. */
  opening: string[];
  closing: string[];
  /** `isChosen`: it is the one to step through, and must be the last of its lines. */
  linesOf(call: LoggedCall, isChosen: boolean): string[];
}

/** The lab tests one object, and experiments on another. */
export const objectName = (on: number): string => (on === 0 ? 'queue' : 'other_queue');

/** What the lab got, as a comment says it. */
export function resultOf({ reply: { gave, threw } }: LoggedCall, spell: (datum: Datum) => string): string {
  if (threw) return threw.misuse === 'steps' ? '…' : threw.type;
  return gave === null ? '' : spell(gave).replace(/[\r\n\\]/g, ' ');
}

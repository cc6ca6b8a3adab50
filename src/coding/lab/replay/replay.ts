// Turns a lab's wrong call into a console program, so that it can be stepped through like any other.
import type { Bookmark } from '../../console-program/bookmark.js';
import type { Grader } from '../grading/grader.js';
import { matchesOf, type PupilSource } from '../hints/source.js';
import { cppDriver } from './cpp.js';
import { pythonDriver } from './python.js';

export interface Replay extends Bookmark {
  /** Absent if the code went wrong before it was called. */
  call?: string;
}

/** `sharedState` is a sign that a call may leave something behind for the next, outside its own object. */
const LANGUAGES = {
  python: { driverOf: pythonDriver, sharedState: /\b(global|nonlocal)\b|^\s{0,4}\w+\s*=\s*([[{]|deque)|def .*=\s*\[/ },
  cpp: { driverOf: cppDriver, sharedState: /\bstatic\b(?!\s+const)|^(?!using|typedef|const)\w[^(]*;/ },
};

/** `story` begins with the call. Undefined for JavaScript, which has no stepper. */
export function replayOf(source: PupilSource, grader: Grader, story?: string): Replay | undefined {
  if (source.language === 'javascript') return undefined;
  const { driverOf, sharedState } = LANGUAGES[source.language];
  const { calls = [], chosen } = grader.log.replayOf(story, matchesOf(sharedState, source).length > 0) ?? {};
  const driver = driverOf(source.code, calls, (datum) => grader.spell(datum));
  const own = { [driver.ownFile]: source.code, ...driver.tools };
  if (!chosen) return grader.isLoaded ? undefined : { program: { files: own, choices: {} } };

  const lines = [...driver.opening];
  let line = 0;
  for (const call of calls) {
    lines.push(...driver.linesOf(call, call === chosen));
    if (call === chosen) line = lines.length;
  }
  const { file } = driver;
  const files = { [file]: [...lines, ...driver.closing, ''].join('\n'), ...own };
  return { call: chosen.text, program: { files, choices: { main: file } }, stopAt: { file, line, visit: 1 } };
}

// Slips in a queue's code that explain a wrong answer better than the answer itself does.
import { type LabReply, UNSET_BYTE } from '../../../../runtimes/protocol.js';
import type { Hint } from '../../grading/test-failure.js';
import { slipHint } from '../../hints/common-mistakes.js';
import { hint } from '../../hints/hint.js';
import { bareLines, matchesOf, methodsIn, type PupilSource } from '../../hints/source.js';

type PointerFields = LabReply['fields'];

const UNSET_INT = UNSET_BYTE * 0x01010101;

/** `kk + 1 % n`, which is `kk + 1`. It does no harm before the first wrap. */
export const precedenceHint = (source: PupilSource): Hint | undefined =>
  slipHint('hintPrecedence', /[\w.\]]+\s*\+\s*1\s*%\s*[\w.]+/, source);

/** In JavaScript, the remainder by an array is NaN, and no error. */
function remainderHint(fields: PointerFields, source: PupilSource): Hint | undefined {
  const arrays = fields.filter(([name, held]) => Array.isArray(held) && /^#?\w+$/.test(name)).map(([name]) => name);
  if (arrays.length === 0) return undefined;
  return slipHint('hintLengthOf', RegExp(`%=?\\s*this\\.(${arrays.join('|')})(?![.[\\w])`), source);
}

/** In JavaScript, a field that was never set is `undefined`, and arithmetic on it is no error. */
function unsetInJavaScript(fields: PointerFields, source: PupilSource): Hint | undefined {
  const code = bareLines(source).join('\n');
  function isSet(name: string): boolean {
    const word = `(?<![\\w#])${name}\\b`;
    // `this.kk = this.kk + 1` gives it no first value.
    const assigned = RegExp(`(this\\.|^\\s*|[;{]\\s*)${word}\\s*(\\?\\?|\\|\\|)?=(?!=)(?![^;\\n]*this\\.${word})`, 'm');
    const unpacked = RegExp(`(?<![\\w\\])] *)[[{][\\w\\s.,:#]*this\\.${word}[\\w\\s.,:#]*[\\]}]\\s*=(?!=)`);
    const isMethod = methodsIn(source).includes(name) || RegExp(`${word}\\s*\\(|prototype\\.${word}`).test(code);
    return fields.some(([field]) => field === name) || isMethod || assigned.test(code) || unpacked.test(code);
  }
  if (/\bextends\b|\bObject\.(assign|definePropert)/.test(code)) return undefined;
  const place = matchesOf(/\bthis\.(#?\w+)/, source).find(({ match }) => !isSet(match[1] ?? ''));
  return place && { ...hint('hintUnset', { name: place.match[0] }), marks: [place] };
}

function unsetInCpp(fields: PointerFields, source: PupilSource): Hint | undefined {
  const [itself] = matchesOf(/(?<![\w.>])(\w+)\s*=\s*\1\s*;/, source);
  if (itself) return { ...hint('hintSelfAssigned', { name: itself.match[1] }), marks: [itself] };
  // The harness fills a new object with a mark, which a field keeps until it is given a value.
  const unset = fields.filter(([, held]) => typeof held === 'number' && held >>> 0 === UNSET_INT).map(([name]) => name);
  const name = unset.find((each) => matchesOf(RegExp(`\\b${each}\\b`), source).length > 1);
  return name ? hint('hintUnset', { name }) : undefined;
}

/** Python reports a field that is not set by itself. */
const UNSET_HINTS = { javascript: unsetInJavaScript, cpp: unsetInCpp, python: () => undefined };

/** `fields` are the object's after the wrong call. */
export const queueSlip = (fields: PointerFields, hasLapped: boolean, source: PupilSource): Hint | undefined =>
  UNSET_HINTS[source.language](fields, source) ??
  remainderHint(fields, source) ??
  (hasLapped ? precedenceHint(source) : undefined);

/** Whether a slot is written at this pointer before any line has moved it. */
export function writesBeforeMoving(pointer: string, source: PupilSource): boolean {
  const code = bareLines(source).join('\n');
  const name = `(?<![\\w#])${pointer.replace(/^.*\./, '').replace(/^_\w+?(?=__)/, '')}\\b`;
  const write = code.search(RegExp(`\\[[\\w.>-]*${name}(\\+\\+)?\\]\\s*=(?!=)`));
  const move = code.search(RegExp(`${name}\\s*(\\+\\+(?!\\])|\\+=|=(?!=)[^;\\n]*${name})|\\+\\+[\\w.>-]*${name}`));
  return write >= 0 && (move < 0 || write < move);
}

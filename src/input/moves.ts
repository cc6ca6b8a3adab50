import { InputError, quoted } from './input-error.js';
import { tidy } from './typed-text.js';

export const MAX_TICKS = 1_000_000;

/** A move is stored as its place here: the first four are DIRECTIONS, and the last goes straight on. */
const LETTERS = 'URDL.';
const SPELLINGS = ['u↑⬆', 'r→➡', 'd↓⬇', 'l←⬅', '.。'];

interface Run {
  move: number;
  count: number;
}

/** A count or a move, with the gaps on both sides. With the u flag, a very long gap would overflow the stack. */
const TOKEN = /([\s,;、]*)(\d+|up|down|left|right|[\ud800-\udbff]?.)(?=([\s,;、]*)(.?))/g;

/** How far a gap keeps two tokens apart: a comma or a line break more than a space. */
const widthOf = (gap = '') => (/[,;、\r\n]/.test(gap) ? 2 : gap ? 1 : 0);

/** Yields each run such as `R5`. A count belongs to the nearer move, and all counts must be on the same side. */
function* runsOf(text: string): Generator<Run> {
  let countsFirst: boolean | undefined;
  let move: number | undefined;
  let count: number | undefined;

  for (const { 1: before, 2: token = '', 3: after, 4: next, index } of text.matchAll(TOKEN)) {
    if (/\d/.test(token)) {
      if (Number(token) === 0) throw new InputError('errorZero', {});
      // Positive where the count leans towards the move after it.
      const lean = next ? (index ? widthOf(before) - widthOf(after) : 1) : -1;
      countsFirst ??= lean > 0;
      const hasMove = countsFirst ? lean >= 0 && count === undefined : lean <= 0 && move !== undefined;
      if (!hasMove) throw new InputError('errorLeftOver', { count: quoted(token) });
      if (move !== undefined) yield { move, count: countsFirst ? 1 : Number(token) };
      move = undefined;
      if (countsFirst) count = Number(token);
      continue;
    }
    if (move !== undefined) yield { move, count: 1 };
    move = SPELLINGS.findIndex((spelling) => spelling.includes(token[0]!));
    if (move < 0) {
      const isWasd = !/[^wasd\d\s,;、.]/.test(text);
      throw new InputError(isWasd ? 'errorWasd' : 'errorMove', { char: token, at: index + before!.length + 1 });
    }
    if (count !== undefined) {
      yield { move, count };
      move = count = undefined;
    }
  }
  if (move !== undefined) yield { move, count: 1 };
}

/** One move a tick, from text such as `R5 D3 L`. */
export function parseMoves(value: unknown): Uint8Array {
  const text = tidy(value).toLowerCase();
  // Counted first, so that too many are refused before anything is allocated.
  let total = 0;
  for (const { count } of runsOf(text)) {
    total += count;
    if (total > MAX_TICKS) throw new InputError('errorTooManyMoves', { max: MAX_TICKS });
  }
  const moves = new Uint8Array(total);
  let tick = 0;
  for (const { move, count } of runsOf(text)) moves.fill(move, tick, (tick += count));
  return moves;
}

export function formatMoves(moves: Uint8Array): string {
  let text = '';
  for (let start = 0, end = 0; start < moves.length; start = end) {
    while (moves[end] === moves[start]) end++;
    text += LETTERS[moves[start]!]! + (end - start > 1 ? end - start : '');
  }
  return text;
}

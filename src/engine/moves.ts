import { InputError } from './input-error.js';
import { tidy } from './typed-text.js';

export const MAX_TICKS = 1_000_000;

/** A move is stored as its place here: the first four are DIRECTIONS, and the last goes straight on. */
const LETTERS = 'URDL.';
const SPELLINGS = ['u↑⬆', 'r→➡', 'd↓⬇', 'l←⬅', '.。'];

interface Run {
  move: number;
  count: number;
}

/** Yields each run such as `R5`. The first token decides whether counts come before or after throughout. */
function* runsOf(text: string): Generator<Run> {
  let countsFirst: boolean | undefined;
  let move: number | undefined;
  let count: number | undefined;
  const leftOver = (count: number) => new InputError('errorLeftOver', { count });

  for (const { 0: token, index } of text.matchAll(/\d+|up|down|left|right|[^\s,;、]/gu)) {
    const isCount = /\d/.test(token);
    countsFirst ??= isCount;
    if (isCount) {
      if (Number(token) === 0) throw new InputError('errorZero', {});
      if (count !== undefined || (!countsFirst && move === undefined)) throw leftOver(Number(token));
      count = Number(token);
    } else {
      if (move !== undefined) yield { move, count: 1 };
      move = SPELLINGS.findIndex((spelling) => spelling.includes(token[0]!));
      if (move < 0) {
        const isWasd = /^[wasd\d\s,;.]+$/.test(text);
        throw new InputError(isWasd ? 'errorWasd' : 'errorMove', { char: token, at: index + 1 });
      }
    }
    if (move !== undefined && (countsFirst || isCount)) {
      yield { move, count: count ?? 1 };
      move = count = undefined;
    }
  }
  if (count !== undefined) throw leftOver(count);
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

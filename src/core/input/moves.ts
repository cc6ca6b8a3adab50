import { at } from '../structures/checked.js';
import { InputError, quoted } from './input-error.js';
import { tidy } from './typed-text.js';

export const MAX_TICKS = 1_000_000;

/** A move is stored as its place here: the first four are DIRECTIONS, and the last goes straight on. */
const LETTERS = 'URDL.';
const SPELLINGS = ['u↑⬆', 'r→➡', 'd↓⬇', 'l←⬅', '.。'];

interface RepeatedMove {
  move: number;
  count: number;
}

/** A count or a move, with the gaps on both sides. With the u flag, a very long gap would overflow the stack. */
const TOKEN = /([\s,;、]*)(\d+|up|down|left|right|[\ud800-\udbff]?.)(?=([\s,;、]*)(.?))/g;

/** How far a gap keeps two tokens apart: a comma or a line break more than a space. */
function widthOf(gap: string): number {
  if (/[,;、\r\n]/.test(gap)) return 2;
  return gap ? 1 : 0;
}

/** Positive where a count leans towards the move after it, and negative where it leans towards the one before. */
function leanOf({ 1: before = '', 3: after = '', 4: next, index }: RegExpExecArray): number {
  if (!next) return -1;
  return index === 0 ? 1 : widthOf(before) - widthOf(after);
}

function moveOf({ 1: before = '', 2: token = '', index, input }: RegExpExecArray): number {
  const move = SPELLINGS.findIndex((spelling) => spelling.includes(token.charAt(0)));
  if (move >= 0) return move;
  const isWasd = !/[^wasd\d\s,;、.]/.test(input);
  throw new InputError(isWasd ? 'errorWasd' : 'errorMove', { char: token, at: index + before.length + 1 });
}

/** Yields each run such as `R5`. A count belongs to the nearer move, and all counts must be on the same side. */
function* runsOf(text: string): Generator<RepeatedMove> {
  let countsFirst: boolean | undefined;
  // Each waits here for its other half.
  let move: number | undefined;
  let count: number | undefined;

  for (const match of text.matchAll(TOKEN)) {
    const { 2: token = '' } = match;
    if (/\d/.test(token)) {
      if (Number(token) === 0) throw new InputError('errorZero', {});
      const lean = leanOf(match);
      countsFirst ??= lean > 0;
      const hasMove = countsFirst ? lean >= 0 && count === undefined : lean <= 0 && move !== undefined;
      if (!hasMove) throw new InputError('errorLeftOver', { count: quoted(token) });
      if (move !== undefined) yield { move, count: countsFirst ? 1 : Number(token) };
      move = undefined;
      if (countsFirst) count = Number(token);
      continue;
    }
    if (move !== undefined) yield { move, count: 1 };
    move = moveOf(match);
    if (count !== undefined) {
      yield { move, count };
      move = undefined;
      count = undefined;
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
  for (const { move, count } of runsOf(text)) {
    moves.fill(move, tick, tick + count);
    tick += count;
  }
  return moves;
}

export function formatMoves(moves: Uint8Array): string {
  let text = '';
  let start = 0;
  while (start < moves.length) {
    let count = 1;
    while (moves[start + count] === moves[start]) count++;
    text += at(LETTERS, at(moves, start)) + (count > 1 ? count : '');
    start += count;
  }
  return text;
}

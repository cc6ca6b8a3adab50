import { type Convention, conventionOf, sizeOffset } from '../../core/structures/convention.js';
import { isRing, isStack, type QueueState, type RingState } from '../../core/structures/queue.js';
import { COUNT, FLAG, KK, type Phrase, PK, textOf } from '../../i18n/phrase.js';

// A convention's arithmetic, written once. The listings, the queue's panel and the quiz each spell it their own way.

/** The words of a formula that are the queue's own variables. */
const VARIABLE = /\b(pk|kk|n|count|flag)\b/g;

export function plus(sum: string, more: number): string {
  return more === 0 ? sum : `${sum} ${more < 0 ? '-' : '+'} ${Math.abs(more)}`;
}

/** The slot so many steps on from another. */
export function ahead({ fullTest, base }: Convention, slot: string, steps = 1): string {
  if (fullTest === 'linear') return plus(slot, steps);
  const sum = plus(slot, steps - base);
  return plus(`${sum.includes(' ') ? `(${sum})` : sum} % n`, base);
}

/** The slot before another. */
export const behind = ({ base }: Convention, slot: string): string => plus(`(${plus(slot, -1 - base)} + n) % n`, base);

/** With a flag, `size` holds only for a queue that is not full; and in one that resets, only if it is not empty. */
export function formulasOf(convention: Convention): Record<'size' | 'isEmpty' | 'isFull', string> {
  const { marks, fullTest, base } = convention;
  const isLast = marks === 'last';
  const span = plus('kk - pk', sizeOffset(convention));
  const size = `(${span} + n) % n`;
  const isBehind = (steps: number) => `${ahead(convention, 'kk', steps)} == pk`;

  switch (fullTest) {
    case 'spare':
      return { size, isEmpty: isLast ? isBehind(1) : 'pk == kk', isFull: isBehind(isLast ? 2 : 1) };
    case 'count':
      return { size: 'count', isEmpty: 'count == 0', isFull: 'count == n' };
    case 'flag':
      return { size, isEmpty: 'pk == kk and flag == 0', isFull: 'pk == kk and flag == 1' };
    case 'reset':
      return { size: '(kk - pk + n) % n + 1', isEmpty: `pk == ${base - 1}`, isFull: isBehind(1) };
    case 'linear': {
      const lastRear = plus('n', marks === 'next' ? base : base - 1);
      return { size: span, isEmpty: isLast ? 'pk > kk' : 'pk == kk', isFull: `kk == ${lastRear}` };
    }
  }
}

/** A stack's top is `kk`. */
export function stackFormulas(convention: Convention): ReturnType<typeof formulasOf> {
  const whenEmpty = convention.base - sizeOffset(convention);
  return { size: plus('kk', -whenEmpty), isEmpty: `kk == ${whenEmpty}`, isFull: formulasOf(convention).isFull };
}

export const formulasIn = (queue: QueueState): ReturnType<typeof formulasOf> =>
  (isStack(queue) ? stackFormulas : formulasOf)(queue.convention ?? conventionOf());

function computedSize({ convention, stored, pk, kk, size, slots }: RingState): number {
  const n = slots.length;
  switch (convention?.fullTest) {
    case 'count':
      return stored ?? size;
    case 'flag':
      return pk === kk && stored === 1 ? n : (kk - pk + n) % n;
    case 'reset':
      return pk < convention.base ? 0 : ((kk - pk + n) % n) + 1;
    default:
      return size;
  }
}

/** What those formulas give for the variables as they stand. Inside an operation, that may not be what the queue holds. */
export function resultsOf(queue: QueueState): { size: number; isEmpty: boolean; isFull: boolean } {
  const size = isRing(queue) ? computedSize(queue) : queue.size;
  const isFull = isRing(queue) && size !== queue.size ? size === queue.slots.length : queue.isFull;
  return { size, isEmpty: size === 0, isFull };
}

/** The formula that gives the size of a queue as it stands. */
export function sizeFormula(convention: Convention, ring: RingState): string {
  const { size, isFull } = resultsOf(ring);
  if (convention.fullTest === 'flag' && isFull) return 'n';
  return convention.fullTest === 'reset' && size === 0 ? '0' : formulasOf(convention).size;
}

function filled(formula: string, values: Record<string, unknown>): Phrase {
  const pieces = formula.replaceAll('==', '=').replaceAll('-', '−').split(VARIABLE);
  return pieces.map((piece) => values[piece] ?? piece);
}

export const inNames = (formula: string): Phrase => filled(formula, { pk: PK, kk: KK, count: COUNT, flag: FLAG });

/** A negative number inside a sum needs its brackets. */
export function inNumbers(formula: string, { pk, kk, slots, stored }: RingState): string {
  const sum = filled(formula, { pk, kk, n: slots.length, count: stored, flag: stored });
  return sum.map(textOf).join('').replace('− −1', '− (−1)');
}

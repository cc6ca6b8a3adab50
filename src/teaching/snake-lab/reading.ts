import { at } from '../../structures/checked.js';
import { arrayIn, type Attempt } from './judge.js';
import type { Datum, Reply } from './sandbox/protocol.js';

/** The pupil's object after one call, as far as its public fields reveal it. */
export interface Reading {
  array?: [name: string, values: Datum[]];
  numbers: [name: string, value: number][];
  /** The fields that act as the two pointers, where any do. */
  frontField?: string;
  rearField?: string;
  /** Their slots. A pointer that failed to wrap lies past the last. */
  frontAt?: number;
  rearAt?: number;
}

const fieldIn = ({ publics }: Reply, name?: string) => publics.find(([field]) => field === name)?.[1];

/** Whatever its name, the front pointer is the number that dequeues change and enqueues hardly ever do; and the reverse. */
function fieldMovedBy({ trial: { checks }, replies }: Attempt, mover: string, other: string): string | undefined {
  const valueAt = (index: number, name: string) => fieldIn(at(replies, index), name);
  const share = (name: string, method: string) => {
    const calls = [...replies.keys()].filter((index) => at(checks, index).call[0] === method);
    return calls.filter((index) => valueAt(index, name) !== valueAt(index - 1, name)).length / (calls.length || 1);
  };
  const names = at(replies, 0)
    .publics.filter(([, value]) => typeof value === 'number')
    .map(([name]) => name);
  const fitting = names.filter((name) => share(name, mover) > 0.5 && share(name, other) < 0.5);
  // Before the first dequeue, a counter looks just like the rear pointer.
  return fitting.length === 1 ? fitting[0] : undefined;
}

/** `guide` is the attempt from which the pointers are told: the first, which is the longest game that was played. */
export function readingAt({ trial, replies }: Attempt, index: number, guide: Attempt): Reading {
  const reply = at(replies, index);
  const array = arrayIn(reply, at(trial.checks, index).held);
  const length = array?.[1].length ?? 0;
  const [frontField, rearField] = [
    fieldMovedBy(guide, 'dequeue', 'enqueue'),
    fieldMovedBy(guide, 'enqueue', 'dequeue'),
  ];
  const [frontAt, rearAt] = [frontField, rearField].map((field) => {
    const value = fieldIn(reply, field);
    // A pointer that counts for ever, and is wrapped only where it is used, stands at its remainder.
    const countsOn = Number(fieldIn(at(guide.replies, guide.replies.length - 1), field)) > 2 * length;
    if (typeof value !== 'number') return undefined;
    return countsOn ? value % length : value;
  });
  const numbers = reply.publics.filter((field): field is [string, number] => typeof field[1] === 'number');
  return { array, numbers, frontField, rearField, frontAt, rearAt };
}

import { at } from '../../../../core/structures/checked.js';
import { type CallHistory, type Method, type QueueCall, ringIn, type Slots } from './call-history.js';

/** The pupil's object after one call, as far as its fields reveal it. */
export interface QueueFields {
  array?: Slots;
  numbers: [name: string, value: number][];
  /** The fields that act as the two pointers, where any do. */
  frontField?: string;
  rearField?: string;
  /** Their slots. A pointer that failed to wrap lies past the last. */
  frontAt?: number;
  rearAt?: number;
}

const fieldIn = ({ fields }: QueueCall, name?: string) => fields.find(([field]) => field === name)?.[1];

const numbersIn = ({ fields }: QueueCall) =>
  fields.filter((field): field is [string, number] => typeof field[1] === 'number');

/** Whatever its name, the front pointer is the number that dequeues change and enqueues hardly ever do; and the reverse. */
function fieldMovedBy({ calls }: CallHistory, mover: Method, other: Method): string | undefined {
  const valueAt = (index: number, name: string) => fieldIn(at(calls, index), name);
  const share = (name: string, method: Method) => {
    const places = [...calls.keys()].filter((index) => at(calls, index).method === method);
    return places.filter((index) => valueAt(index, name) !== valueAt(index - 1, name)).length / (places.length || 1);
  };
  const names = numbersIn(at(calls, 0)).map(([name]) => name);
  const fitting = names.filter((name) => share(name, mover) > 0.5 && share(name, other) < 0.5);
  // Before the first dequeue, a counter looks just like the rear pointer.
  return fitting.length === 1 ? fitting[0] : undefined;
}

/** `guide` is the history from which the pointers are told: the first, which is a long game. */
export function fieldsAt(check: QueueCall, history: CallHistory, guide: CallHistory): QueueFields {
  const array = ringIn(check, history);
  const frontField = fieldMovedBy(guide, 'dequeue', 'enqueue');
  const rearField = fieldMovedBy(guide, 'enqueue', 'dequeue');
  const [frontAt, rearAt] = [frontField, rearField].map((field) => {
    const value = fieldIn(check, field);
    if (typeof value !== 'number') return undefined;
    // A pointer that counts for ever, and is wrapped only where it is used, stands at its remainder.
    const countsOn = Number(fieldIn(at(guide.calls, guide.calls.length - 1), field)) > 3 * guide.capacity;
    return countsOn && array?.[1].length ? value % array[1].length : value;
  });
  return { array, numbers: numbersIn(check), frontField, rearField, frontAt, rearAt };
}

import { ArrayInference } from '../../../structures/arrays/inference.js';
import { readArray } from '../../../structures/arrays/reading.js';
import { ArrayTrace, NumberTrace } from '../../../structures/arrays/trace.js';
import type { FoundPointer } from '../../../structures/found.js';
import { SourceUsage } from '../../../structures/usage.js';
import { bareLines, type PupilSource } from '../../hints/source.js';
import { type CallHistory, type QueueCall, ringIn, type Slots } from './call-history.js';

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

const numbersIn = ({ fields }: QueueCall) =>
  fields.filter((field): field is [string, number] => typeof field[1] === 'number');

/** Python writes a field `__front` of the class `Queue` as `_Queue__front`. */
const asWritten = (name: string) => name.replace(/\b_[A-Za-z\d]+(?=__)/, '');

/** Shows the finder a queue's calls, each as one line, and gives the pointers that it has found by the last. */
function pointersIn(history: CallHistory, source: PupilSource): { front?: FoundPointer; rear?: FoundPointer } {
  const last = history.calls.at(-1);
  const [name] = (last && ringIn(last, history)) ?? [];
  if (name === undefined) return {};
  const array = new ArrayTrace(asWritten(name));
  const numbers = new Map<string, NumberTrace>();
  let before: string[] = [];
  history.calls.forEach((call, time) => {
    const slots = [call.fields.find(([field]) => field === name)?.[1] ?? []].flat().map((slot) => JSON.stringify(slot));
    const written = [...slots.keys()].filter((slot) => slots[slot] !== before[slot]);
    if (time === 0 || slots.length !== before.length)
      array.place(time, { address: 0, length: slots.length, slotSize: 1 });
    if (time > 0) array.note(time, new Set(written));
    before = slots;
    for (const [field, value] of numbersIn(call)) {
      numbers.set(field, numbers.get(field) ?? new NumberTrace(asWritten(field)));
      numbers.get(field)?.note(time, value);
    }
  });

  const usage = new SourceUsage(bareLines(source).join('\n'));
  const inference = new ArrayInference(array, usage);
  inference.update([...numbers.values()]);
  const { placement } = array;
  return (placement && readArray(inference, { time: history.calls.length, placement, usage })) ?? {};
}

/** Tells the pointers of a pupil's queues from one history of calls: the first, which is a long game. */
export class FieldReader {
  #found?: { calls: number; pointers: ReturnType<typeof pointersIn> };

  constructor(
    private guide: CallHistory,
    private source: PupilSource,
  ) {}

  fieldsAt(check: QueueCall, history: CallHistory): QueueFields {
    const { guide } = this;
    if (this.#found?.calls !== guide.calls.length)
      this.#found = { calls: guide.calls.length, pointers: pointersIn(guide, this.source) };
    const array = ringIn(check, history);
    const numbers = numbersIn(check);
    const [front, rear] = [this.#found.pointers.front, this.#found.pointers.rear].map((pointer) => {
      const [field, value] = numbers.find(([name]) => asWritten(name) === pointer?.name) ?? [];
      // A pointer that counts for ever, and is wrapped only where it is used, stands at its remainder.
      const countsOn = pointer && pointer.value > pointer.slot + 1;
      return { field, slot: countsOn && value && array?.[1].length ? value % array[1].length : value };
    });
    return {
      array,
      numbers,
      frontField: front?.field,
      rearField: rear?.field,
      frontAt: front?.slot,
      rearAt: rear?.slot,
    };
  }
}

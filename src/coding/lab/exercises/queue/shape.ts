// A queue can give every right answer without being a ring. These checks look at where it keeps its items.
// In a ring, the items are in an array, use the same few slots again and again, never move, and lie side by side.
import { at } from '../../../../core/structures/checked.js';
import { type Hint, TestFailure } from '../../grading/test-failure.js';
import { text } from '../../grading/text.js';
import { hint } from '../../hints/hint.js';
import { matchesOf, type PupilSource } from '../../hints/source.js';
import { arraysIn, type CallHistory, type QueueCall } from './call-history.js';
import { precedenceHint } from './common-mistakes.js';

/** A ring that doubles or halves moves its items a few times. One that does so more often is shifting them. */
const MAX_CALLS_THAT_MOVE_ITEMS = 5;

const LIBRARY_QUEUE =
  /\b(?:deque|SimpleQueue|queue\.Queue)\s*\(|\b(?:deque|queue|list|forward_list)\s*<|\(\s*deque\s*\)/;
const LINK_TO_NEXT_NODE = /(?:\.|->)_?next\b(?!\s*\()/;

/** A slot of one of the arrays in the pupil's object. */
interface Location {
  array: string;
  slot: number;
}

/** Room for a spare slot, or for a length rounded up to a power of two. */
const maxSlots = (capacity: number) => Math.max(16, 2 * capacity);

const isSame = (a: Location, b: Location) => a.array === b.array && a.slot === b.slot;
const isAdjacent = (a: Location, b: Location) => a.array === b.array && Math.abs(a.slot - b.slot) === 1;

/** Whether the test holds for a location from the first list and one from the second. */
const anyPair = (first: Location[], second: Location[], test: typeof isSame) =>
  first.some((a) => second.some((b) => test(a, b)));

/** What the code seems to use in place of an array. */
function noArrayHint(source: PupilSource): Hint {
  const [library] = matchesOf(LIBRARY_QUEUE, source);
  if (library) return { ...hint('hintLibraryQueue', { name: /[\w.]+/.exec(library.match[0])?.[0] }), marks: [library] };
  return hint(matchesOf(LINK_TO_NEXT_NODE, source).length > 0 ? 'hintLinkedList' : 'hintUseArray');
}

/** Follows one of the pupil's queues from call to call. */
export class RingChecker {
  #callsThatMovedItems = 0;

  /** `isSteady` says that the size will hardly change. Otherwise, a ring that resizes may move its items often. */
  constructor(
    private source: PupilSource,
    private history: CallHistory,
    private isSteady: boolean,
  ) {}

  /** Checks the latest enqueue or dequeue. @throws a TestFailure. */
  checkLatestCall(): void {
    const { calls } = this.history;
    const [before, after] = [at(calls, calls.length - 2), at(calls, calls.length - 1)];
    const enqueued = after.item;
    if (enqueued) this.#checkSlotsAreReused(before, after, enqueued);
    else this.#checkItemsAreInArray(before);
    if (this.isSteady) this.#checkItemsStayPut(before, after);
    if (!enqueued) this.#checkItemsAreSideBySide(after);
  }

  /** Where an item was after a call. A stale copy may lie in another slot, so there can be several. */
  #locationsOf(item: string, call: QueueCall): Location[] {
    return arraysIn(call, this.history).flatMap(([array, values]) =>
      values.flatMap((value, slot) => (value === item ? [{ array, slot }] : [])),
    );
  }

  #checkItemsAreInArray(before: QueueCall): void {
    // It waits for two items, because in C++ an array of one slot cannot be told from a lone variable.
    if (before.held.length < 2) return;
    const oldest = at(before.held, 0);
    if (this.#locationsOf(oldest, before).length > 0) return;
    throw new TestFailure(text('foundNoArray', { item: JSON.stringify(oldest) }), { hint: noArrayHint(this.source) });
  }

  /** A queue that never wraps soon writes far beyond its capacity. */
  #checkSlotsAreReused(before: QueueCall, after: QueueCall, item: string): void {
    const { calls, capacity } = this.history;
    // A global array may still hold this item from an earlier, longer queue.
    const leftOver = this.#locationsOf(item, before);
    const written = this.#locationsOf(item, after).filter((location) => !anyPair([location], leftOver, isSame));
    const tooFar = written.find(({ slot }) => slot >= maxSlots(capacity));
    if (!tooFar) return;

    const { array, slot } = tooFar;
    const arraysAtStart = arraysIn(at(calls, 0), this.history);
    const wasAlwaysThatLong = arraysAtStart.some(([name, values]) => name === array && values.length > slot);
    const cause = precedenceHint(this.source) ?? hint(wasAlwaysThatLong ? 'hintCapacity' : 'hintGrowth', { capacity });
    throw new TestFailure(text('foundGrowth', { slot, capacity }), { hint: cause });
  }

  #checkItemsStayPut(before: QueueCall, after: QueueCall): void {
    const hasMoved = (item: string) => {
      const [from, to] = [this.#locationsOf(item, before), this.#locationsOf(item, after)];
      return from.length > 0 && to.length > 0 && !anyPair(from, to, isSame);
    };
    const stillQueued = after.held.filter((item) => before.held.includes(item));
    if (stillQueued.some(hasMoved)) this.#callsThatMovedItems++;
    if (this.#callsThatMovedItems <= MAX_CALLS_THAT_MOVE_ITEMS) return;
    throw new TestFailure(text('foundSliding'), { hint: hint('hintSliding') });
  }

  /** From each item to the next, a ring has at most one gap: where it wraps. */
  #checkItemsAreSideBySide(after: QueueCall): void {
    const locations = after.held.map((item) => this.#locationsOf(item, after));
    const isAnyItemHidden = locations.some(({ length }) => length === 0);
    if (isAnyItemHidden) return;
    const gaps = locations.slice(1).filter((next, place) => !anyPair(at(locations, place), next, isAdjacent));
    if (gaps.length > 1) throw new TestFailure(text('foundScattered'), { hint: hint('hintNextSlot') });
  }
}

import type { Convention } from '../../../core/structures/convention.js';
import type { RingState, Storage } from '../../../core/structures/queue.js';
import type { Step } from '../../../core/structures/steps.js';
import type { GameKey } from '../../../i18n/translator.js';
import type { FoundMoment } from '../../../ui/frames/frame.js';
import { queueFrame } from '../../../ui/frames/make-frame.js';
import type { FoundArray, FoundPointer } from '../found.js';
import { itemOf } from '../items.js';
import { arrayWords, type FrameContext, shortName } from './words.js';

const CONTAINERS = { list: 'linked', queue: 'anyQueue', stack: 'stack', array: 'anyArray' } as const;

function titleOf({ kind, inUse, marks, wraps, hasBothEnds, container }: FoundArray): GameKey {
  if (container) return hasBothEnds ? 'deque' : CONTAINERS[container];
  if (kind === 'array' || !(inUse ?? marks)) return 'anyArray';
  if (kind === 'stack') return 'stack';
  if (hasBothEnds) return 'deque';
  return wraps ? 'ring' : 'anyQueue';
}

/** An array whose items are read when they are first asked for. */
function lazily(length: number, itemAt: (slot: number) => unknown): unknown[] {
  const isSlot = (key: string | symbol) => typeof key === 'string' && Number(key) >= 0 && Number(key) < length;
  return new Proxy(new Array<unknown>(length), {
    has: (items, key) => isSlot(key) || key in items,
    get(items, key) {
      if (isSlot(key)) items[Number(key)] ??= itemAt(Number(key));
      return Reflect.get(items, key);
    },
  });
}

/** As the figures take it. Its convention says only what they need in order to draw it. */
function stateOf(found: FoundArray): RingState {
  const { kind, length, base, front, rear, inUse, wraps, hasSpare, container } = found;
  const { first = 0, size = 0, direction = 1 } = inUse ?? {};
  const slots = lazily(length, (slot) => itemOf(found.variablesAt(slot)));
  const slotOf = (place: number) => (first + place * direction + length) % length;
  const storage: Storage = { name: kind === 'stack' ? 'stack' : 'ring', title: titleOf(found) };
  const convention: Convention = { marks: rear ? 'next' : 'front-only', fullTest: wraps ? 'spare' : 'linear', base };
  return {
    storage,
    convention,
    overflow: 'refuse',
    slots,
    size,
    direction,
    isFull: !!inUse && !container && !found.grows && size >= length - Number(!!hasSpare),
    hasBothEnds: found.hasBothEnds,
    pk: (front?.slot ?? first) + base,
    kk: (rear?.slot ?? 0) + base,
    slotOf,
    at: (place) => slots[slotOf(place)],
  };
}

/** The slot that has just been written lies at one of the two ends. */
function stepsOf(found: FoundArray, queue: RingState, { hasChanged }: FrameContext): Step[] {
  const ends = [queue.slotOf(queue.size), queue.slotOf(queue.size - 1), queue.slotOf(0), found.rear?.slot ?? -1];
  const slot = ends.find((each) => each >= 0 && each < found.length && found.variablesAt(each).some(hasChanged));
  return slot === undefined ? [] : [{ label: 'queue.write', topic: 'enqueue', slot, item: queue.slots[slot] }];
}

/** A container has no pointers, so its ends are named in the reader's language. */
function endsOf(
  { kind }: FoundArray,
  queue: RingState,
  { say }: FrameContext,
): Pick<FoundMoment, 'pointers' | 'names'> {
  const last = queue.slotOf(queue.size - 1);
  if (kind === 'stack') return { pointers: { pk: undefined, kk: last }, names: { pk: '', kk: say('top') } };
  return { pointers: { pk: queue.slotOf(0), kk: last }, names: { pk: say('front'), kk: say('rear') } };
}

export function arrayFrame(found: FoundArray, context: FrameContext): FoundMoment {
  const { front, rear, length, base } = found;
  const queue = stateOf(found);
  const slotOf = (pointer?: FoundPointer) =>
    pointer && pointer.slot >= -1 && pointer.slot <= length ? pointer.slot : undefined;
  const label = (pointer?: FoundPointer) =>
    pointer ? shortName(pointer.name) + (pointer.slot + base === pointer.value ? '' : `%${length}`) : '';
  return {
    ...queueFrame(queue, stepsOf(found, queue, context)),
    kind: 'found',
    pointers: { pk: slotOf(front), kk: slotOf(rear) },
    names: { pk: label(front), kk: label(rear) },
    ...(found.hasKnownEnds && queue.size > 0 ? endsOf(found, queue, context) : {}),
    isSettled: !!found.inUse,
    inTransit: found.inTransit,
    words: arrayWords(found, queue.isFull, context),
    spansAt: found.variablesAt,
  };
}

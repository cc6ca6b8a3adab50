// Whether a queue's answers, right as they are, come from something other than a ring.
import { at } from '../../../../core/structures/checked.js';
import { hint } from '../../hints/hint.js';
import { sightingsOf, type Source } from '../../hints/source.js';
import { Finding, type Hint } from '../../judging/finding.js';
import { text } from '../../judging/text.js';
import { arraysIn, type Check, type Life } from './record.js';
import { precedenceHint } from './slips.js';

/** A ring that doubles or halves moves its items a few times. One that does so this often moves them as a habit. */
const MAX_SLIDES = 5;

const LIBRARY_QUEUE =
  /\b(?:deque|SimpleQueue|queue\.Queue)\s*\(|\b(?:deque|queue|list|forward_list)\s*<|\(\s*deque\s*\)/;
const LINK = /(?:\.|->)_?next\b(?!\s*\()/;

type Place = [array: string, slot: number];

/** Room for a spare slot, or for a length rounded up to a power of two. */
const slotLimit = (capacity: number) => Math.max(16, 2 * capacity);

/** Whether some place of the one lies in the same array as some place of the other, and this far from it. */
const areApart = (distance: number, some: Place[], others: Place[]) =>
  some.some(([array, slot]) =>
    others.some(([other, otherSlot]) => array === other && Math.abs(slot - otherSlot) === distance),
  );

function noArrayHint(source: Source): Hint {
  const [library] = sightingsOf(LIBRARY_QUEUE, source);
  if (library) return { ...hint('hintLibraryQueue', { name: /[\w.]+/.exec(library.match[0])?.[0] }), marks: [library] };
  return hint(sightingsOf(LINK, source).length > 0 ? 'hintLinkedList' : 'hintUseArray');
}

/** A ring keeps its items side by side in an array, leaves them there, and uses the same few slots again and again. */
export class ShapeWatch {
  #slides = 0;

  /** `isSteady` says that the size will hardly change. Otherwise, a ring that resizes may move its items often. */
  constructor(
    private source: Source,
    private life: Life,
    private isSteady: boolean,
  ) {}

  /** Looks at the latest enqueue or dequeue. @throws a Finding. */
  look(): void {
    const { checks } = this.life;
    const [before, now] = [at(checks, checks.length - 2), at(checks, checks.length - 1)];
    if (now.item) this.#demandReuse(before, now, now.item);
    else this.#demandArray(before);
    if (this.isSteady) this.#demandStillness(before, now);
    if (!now.item) this.#demandOrder(now);
  }

  /** A stale copy may lie in another slot, so an item can have several. */
  #placesOf(item: string, check: Check): Place[] {
    return arraysIn(check, this.life).flatMap(([name, values]) =>
      values.flatMap((each, slot): Place[] => (each === item ? [[name, slot]] : [])),
    );
  }

  /** In C++, an array of one slot cannot be told from a lone variable. */
  #demandArray(before: Check): void {
    const [oldest, next] = before.held;
    if (!oldest || !next || this.#placesOf(oldest, before).length > 0) return;
    throw new Finding(text('foundNoArray', { item: JSON.stringify(oldest) }), { hint: noArrayHint(this.source) });
  }

  #demandReuse(before: Check, now: Check, item: string): void {
    const { checks, capacity } = this.life;
    // A global array still has what an earlier, longer queue left in it.
    const written = this.#placesOf(item, now).filter((place) => !areApart(0, [place], this.#placesOf(item, before)));
    const [name, slot] = written.find(([, each]) => each >= slotLimit(capacity)) ?? [];
    if (slot === undefined) return;
    const wasAlwaysThatLong = arraysIn(at(checks, 0), this.life).some(
      ([each, { length }]) => each === name && length > slot,
    );
    const cause = precedenceHint(this.source) ?? hint(wasAlwaysThatLong ? 'hintCapacity' : 'hintGrowth', { capacity });
    throw new Finding(text('foundGrowth', { slot, capacity }), { hint: cause });
  }

  #demandStillness(before: Check, now: Check): void {
    const hasMoved = (item: string) => {
      const [from, to] = [this.#placesOf(item, before), this.#placesOf(item, now)];
      return from.length > 0 && to.length > 0 && !areApart(0, from, to);
    };
    if (now.held.some((item) => before.held.includes(item) && hasMoved(item))) this.#slides++;
    if (this.#slides > MAX_SLIDES) throw new Finding(text('foundSliding'), { hint: hint('hintSliding') });
  }

  /** The one gap that a ring has is at its wrap. */
  #demandOrder(now: Check): void {
    const places = now.held.map((item) => this.#placesOf(item, now));
    if (places.some(({ length }) => length === 0)) return;
    const gaps = places.slice(1).filter((each, place) => !areApart(1, at(places, place), each));
    if (gaps.length > 1) throw new Finding(text('foundScattered'), { hint: hint('hintNextSlot') });
  }
}

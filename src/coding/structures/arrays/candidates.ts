// Which of a program's numbers might be an array's pointers, and how likely each is, by the program's text.
import { type Convention, frontIsBefore, hasRear, rearIsFree } from '../../../core/structures/convention.js';
import { lastNameIn } from '../names.js';
import { ownerOf } from '../scan.js';
import type { SourceUsage, Usage } from '../usage.js';
import type { Design } from './design.js';
import { type ArrayTrace, type NumberTrace, slotAt } from './trace.js';

const MAX_POINTERS = 5;
/** The weights of the signs. */
const SIGN = {
  ownIndex: 2,
  otherIndex: 1,
  wrapped: 1,
  named: 1,
  realPointer: 1,
  sibling: 2,
  cursor: -2,
  count: 0.5,
  popped: 1.5,
};

/** Some variables in their roles, and the weight of the signs for that. */
export interface Casting extends Pick<Design, 'front' | 'rear' | 'count' | 'extraCount'> {
  weight: number;
}

/** What the user has said of an array. */
export interface Given {
  /** The front and the rear, or the front and a count; or a stack's top. */
  pointers?: NumberTrace[];
  convention?: Convention;
  capacity?: number;
}

/** 1 or −1 for a number that is only ever stepped one way, and otherwise 0. */
export const wayOf = ({ isSteppedOn, isSteppedBack }: Usage): number => Number(isSteppedOn) - Number(isSteppedBack);

export class Candidates {
  /** The likeliest first. */
  readonly pointers: NumberTrace[];
  #numbers: NumberTrace[];
  #name: string;

  constructor(
    private array: ArrayTrace,
    numbers: NumberTrace[],
    private usage: SourceUsage,
    arrayNames: string[],
  ) {
    this.#name = lastNameIn(array.path);
    const owner = ownerOf(array.path);
    const siblings = numbers.filter(({ path }) => owner && ownerOf(path) === owner);
    const hasOwn = siblings.some((number) => this.weightOf(number) > SIGN.sibling);
    const isAnothers = (number: NumberTrace) =>
      !this.#isIndex(number) && arrayNames.some((name) => usage.of(number.path).indexes.has(name));
    const near = (hasOwn ? siblings : numbers).filter((number) => this.#mayPointIn(number) && !isAnothers(number));
    this.#numbers = near.filter((number) => !near.some((other) => this.#closeIn(number, other)));
    const isLikely = (number: NumberTrace) => {
      const { isStepped, isPassed, isCursor } = usage.of(number.path);
      return this.#signsFor(number) > 0 || ((isStepped || isPassed) && !isCursor);
    };
    this.pointers = this.#numbers
      .filter(isLikely)
      .sort((a, b) => this.weightOf(b) - this.weightOf(a))
      .slice(0, MAX_POINTERS);
  }

  /** Those that the text alone shows to be pointers of a queue or a stack in this array. */
  get evident(): NumberTrace[] {
    const isEvident = (number: NumberTrace) => {
      const { isStepped, isWrapped, named } = this.usage.of(number.path);
      return (
        (this.#isIndex(number) || !!number.step) &&
        this.#signsFor(number) > SIGN.ownIndex &&
        (isStepped || isWrapped || named)
      );
    };
    return this.pointers.filter(isEvident);
  }

  weightOf(number: NumberTrace): number {
    const owner = ownerOf(number.path);
    return this.#signsFor(number) + (owner && owner === ownerOf(this.array.path) ? SIGN.sibling : 0);
  }

  castings(): Casting[] {
    const { pointers, usage } = this;
    const counts = this.#numbers.filter((number) => this.#mayCount(number));
    // A number that is merely stepped may be the second pointer, but not the first.
    const ends = pointers.filter((end) => this.#signsFor(end) > 0 || usage.of(end.path).isPassed);
    return ends.flatMap((end): Casting[] => {
      const weight = this.weightOf(end);
      const others = (numbers: NumberTrace[]) => numbers.filter((number) => number !== end);
      const fronts = others(pointers).filter((front) => this.#mayBeFrontOf(end, front));
      const withCount = (count: NumberTrace) => weight + Math.max(SIGN.count, this.#signsFor(count));
      return [
        { rear: end, weight: weight + (usage.of(end.path).isSteppedBack ? SIGN.popped : 0) },
        ...fronts.map((front) => ({
          front,
          rear: end,
          extraCount: this.#countBeside(front, end),
          weight: weight + Math.max(1, this.#signsFor(front)),
        })),
        ...others(counts).map((count) => ({ front: end, count, weight: withCount(count) })),
        ...others(counts).map((count) => ({ rear: end, count, weight: withCount(count) })),
      ].filter((casting: Casting) => [casting.front, casting.rear, casting.count].some((number) => number?.hasMoved));
    });
  }

  #isIndex({ path }: NumberTrace): boolean {
    return this.usage.of(path).indexes.has(this.#name);
  }

  #signsFor(number: NumberTrace): number {
    const { indexes, isWrapped, isCursor, named } = this.usage.of(number.path);
    const index = this.#isIndex(number) ? SIGN.ownIndex : SIGN.otherIndex * Number(indexes.size > 0);
    const byName = named ? SIGN.named : SIGN.cursor * Number(isCursor && !number.step && !ownerOf(number.path));
    return index + byName + SIGN.wrapped * Number(isWrapped) + (number.step ? SIGN.realPointer : 0);
  }

  #mayPointIn(number: NumberTrace): boolean {
    const placement = this.array.placement;
    if (!number.step) return true;
    const value = number.values.latest ?? 0;
    if (number.step !== placement?.slotSize || (value === 0 && !number.hasMoved)) return false;
    const slot = slotAt(number, value, placement);
    return slot >= -1 && slot <= placement.length + 1 && number.path !== this.array.path;
  }

  /** Two indexes that close in on each other, as in reversing an array, would pass for a queue's. */
  #closeIn(one: NumberTrace, other: NumberTrace): boolean {
    const [a, b] = [this.usage.of(one.path), this.usage.of(other.path)];
    const areIndexes = this.#isIndex(one) && this.#isIndex(other);
    return areIndexes && wayOf(a) * wayOf(b) < 0 && a.neighbours.has(lastNameIn(other.path));
  }

  #mayCount(number: NumberTrace): boolean {
    const { isSteppedByOne, isSteppedBack, isWrapped, isCursor, isWholeIndex, named } = this.usage.of(number.path);
    if (this.#isIndex(number) && isWholeIndex) return false;
    return (
      !number.step && isSteppedByOne && !isWrapped && !named && !isCursor && (isSteppedBack || this.#isIndex(number))
    );
  }

  #countBeside(...ends: NumberTrace[]): NumberTrace | undefined {
    const { usage } = this;
    const names = ends.map(({ path }) => lastNameIn(path));
    const isBeside = ({ path }: NumberTrace) =>
      usage.of(path).isStepped && usage.assignments.isSetWith(lastNameIn(path), names);
    const beside = this.#numbers.filter((number) => !ends.includes(number) && isBeside(number));
    return beside.find((number) => this.#mayCount(number)) ?? beside[0];
  }

  #mayBeFrontOf(rear: NumberTrace, front: NumberTrace): boolean {
    const [ofFront, ofRear] = [this.usage.of(front.path), this.usage.of(rear.path)];
    if (ofFront.named === 'top' || (ofRear.named === 'top' && !this.#isIndex(front))) return false;
    // What goes both ways and shows no sign of pointing is a count.
    if (this.#signsFor(front) <= 0 && ofFront.isSteppedOn && this.#mayCount(front)) return false;
    // It is another array's.
    if (ofFront.indexes.size > 0 && this.#isIndex(rear) && !this.#isIndex(front)) return false;
    return this.#signsFor(front) > 0 || ofFront.neighbours.has(lastNameIn(rear.path));
  }
}

export function castingsFor({ pointers = [], convention }: Given): Casting[] {
  const [first, second] = pointers;
  if (!second) return [{ rear: first, weight: 0 }];
  const [withRear, withCount] = [
    { front: first, rear: second, weight: 0 },
    { front: first, count: second, weight: 0 },
  ];
  if (convention) return [hasRear(convention) ? withRear : withCount];
  return [withRear, withCount];
}

/**
 * Where a ring may end that uses only part of its array. A pointer's leap back to the start tells it; or, where slots are
 * worked out with a `%`, the highest that has been written.
 */
export function ringEndsOf({ front, rear, count }: Casting, { placement, highest }: ArrayTrace): number[] {
  if (!placement) return [];
  const ends = [front, rear].flatMap((number) => {
    if (!number) return [];
    const leaps = [number.firstLeap, number.leap].map(
      (leap) => leap?.map((value) => slotAt(number, value, placement)) ?? [],
    );
    const furthest = number.highest + (number === front ? (count?.highest ?? 0) : 0);
    return [
      ...leaps.flatMap(([low = Infinity, high = 0]) => (low <= 1 ? [high + 1, high] : [])),
      ...(!number.step && furthest > highest + 1 ? [highest + 1] : []),
    ];
  });
  // A ring takes in every slot from which a pointer has wrapped.
  const reach = Math.max(
    ...[front, rear].map((number) => (number?.leap ? slotAt(number, number.leap[1], placement) : 0)),
  );
  return [...new Set(ends)].filter((end) => end >= reach && end < placement.length);
}

/** Every design that these variables could be part of. */
export function designsFor(casting: Casting, array: ArrayTrace, { convention, capacity }: Given): Design[] {
  const { front, rear, count, extraCount } = casting;
  const either = (number?: NumberTrace, given?: boolean) => (given === undefined && number ? [false, true] : [!!given]);
  return (convention ? [convention.base] : [0, 1]).flatMap((base) =>
    (capacity
      ? [capacity]
      : [undefined, ...ringEndsOf(casting, array).flatMap((end) => (end - base > 2 ? end - base : []))]
    ).flatMap((slots) =>
      either(front, convention && frontIsBefore(convention)).flatMap((isBefore) =>
        either(rear, convention && rearIsFree(convention)).flatMap((isFree) =>
          (convention ? ([1] as const) : ([1, -1] as const)).map((direction) => ({
            front,
            rear,
            count,
            extraCount,
            frontIsBefore: isBefore,
            rearIsFree: isFree,
            direction,
            base,
            slots,
          })),
        ),
      ),
    ),
  );
}

// A library's queues and stacks, and the lists that a program makes serve as one by where it adds and removes.
import { ENDS } from '../../../runtimes/snapshot.js';
import type { FoundArray, FoundPointer } from '../found.js';
import { lastNameIn } from '../names.js';
import { ownerOf, type Scan, type SeenArray } from '../scan.js';
import type { SourceUsage } from '../usage.js';

const { addedFirst, addedLast, removedFirst, removedLast, elsewhere, resized } = ENDS;

/** Whether each item has stayed in its slot, so that a number may be a pointer to it. */
export const keepsSlots = (ends: number): boolean => (ends & ~(addedLast | resized)) === 0;

interface Use {
  container: NonNullable<FoundArray['container']>;
  /** −1 if the front, or a stack's bottom, is the last item. */
  direction: 1 | -1;
  hasBothEnds?: boolean;
}

/** Nothing is claimed of a list from which no item has been taken. */
function useOf(ends: number): Use | undefined {
  const isOnly = (allowed: number) => (ends & ~(allowed | resized)) === 0;
  if (!(ends & (removedFirst | removedLast)) || ends & elsewhere) return undefined;
  if (isOnly(addedLast | removedFirst)) return { container: 'queue', direction: 1 };
  if (isOnly(addedLast | removedLast)) return { container: 'stack', direction: 1 };
  if (isOnly(addedFirst | removedLast)) return { container: 'queue', direction: -1 };
  if (isOnly(addedFirst | removedFirst)) return { container: 'stack', direction: -1 };
  return { container: 'queue', direction: 1, hasBothEnds: true };
}

export class Containers {
  /** By the keys of a scan: all that the run has been seen to do to each list, and the length that it last had. */
  #lists = new Map<string, { ends: number; length: number }>();
  #firstValues = new Map<string, number>();

  constructor(private usage: SourceUsage) {}

  watch({ arrays, numbers }: Scan): void {
    for (const { key, variable } of numbers)
      if (!this.#firstValues.has(key)) this.#firstValues.set(key, variable.value());
    for (const { key, variable } of arrays) {
      if (!variable.resizing) continue;
      const length = variable.length();
      const known = this.#lists.get(key) ?? { ends: 0, length };
      // A variable may be given a longer list in place of its own, as by `q = q + [x]`.
      const ends = known.ends | variable.resizing.ends() | (Math.abs(length - known.length) === 1 ? resized : 0);
      this.#lists.set(key, { ends, length });
    }
  }

  /** Whether the run, at any time, takes it out of the hands of pointers. */
  isContainer({ key, variable }: SeenArray): boolean {
    return !!variable.role || !keepsSlots((this.#lists.get(key)?.ends ?? 0) | (variable.resizing?.ends() ?? 0));
  }

  /** Undefined for an array whose length never changes. */
  read({ key, variable }: SeenArray, scan: Scan): FoundArray | undefined {
    const { path, role, at, resizing } = variable;
    const ends = (this.#lists.get(key)?.ends ?? 0) | (resizing?.ends() ?? 0);
    if (!role && !ends) return undefined;
    const use = useOf(ends);
    const { container = role ?? 'array', direction = 1, hasBothEnds } = use ?? {};
    const length = variable.length();
    const found: FoundArray = {
      kind: container === 'stack' ? 'stack' : 'array',
      name: path,
      length,
      base: 0,
      variablesAt: (slot) => [at(slot)],
      inUse: { first: direction > 0 ? 0 : Math.max(0, length - 1), size: length, direction },
      container,
      hasBothEnds,
      hasKnownEnds: !!use && !hasBothEnds,
    };
    const front = !role && keepsSlots(ends) && length > 0 ? this.#frontOf(variable, scan) : undefined;
    if (!front) return found;
    const inUse = { first: front.slot % length, size: length - front.slot, direction };
    const marks = { frontIsBefore: false, rearIsFree: false };
    return { ...found, kind: 'ring', container: undefined, front, inUse, marks, grows: true };
  }

  /** A list that is only appended to is a queue if an index that is named as its front begins at 0 and only goes on. */
  #frontOf(list: SeenArray['variable'], { numbers }: Scan): FoundPointer | undefined {
    const fronts = numbers.filter(({ key, variable: { path } }) => {
      const { indexes, named, isSteppedOn, isSteppedBack, isWrittenAt } = this.usage.of(path);
      const isFront = (named === 'front' || /head/i.test(lastNameIn(path))) && this.#firstValues.get(key) === 0;
      const isOwn = ownerOf(path) === ownerOf(list.path) && indexes.has(lastNameIn(list.path));
      return isFront && isOwn && isSteppedOn && !isSteppedBack && !isWrittenAt;
    });
    const [front, other] = fronts;
    if (!front || other) return undefined;
    const value = front.variable.value();
    return value >= 0 && value <= list.length() ? { name: front.variable.path, value, slot: value } : undefined;
  }
}

// A library's queues and stacks, and the lists that a program makes serve as one by where it adds and removes.
import { ENDS } from '../../../runtimes/snapshot.js';
import type { FoundArray } from '../found.js';
import type { Scan, SeenArray } from '../scan.js';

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

  watch({ arrays }: Scan): void {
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
  read({ key, variable }: SeenArray): FoundArray | undefined {
    const { path, role, at, resizing } = variable;
    const ends = (this.#lists.get(key)?.ends ?? 0) | (resizing?.ends() ?? 0);
    if (!role && !ends) return undefined;
    const use = useOf(ends);
    const { container = role ?? 'array', direction = 1, hasBothEnds } = use ?? {};
    const length = variable.length();
    return {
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
  }
}

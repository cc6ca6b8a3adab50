import fc from 'fast-check';
import { expect } from 'vitest';

/**
 * Checks a property on random cases, and then that the cases were worth checking.
 *
 * `check` gets a value from each generator in `given`, and then `reach(name, isReached = true)`, with which it notes
 * what its case has met. `floors` says how many cases must meet each of those. A floor lies well below the usual
 * count, so that it holds for other seeds too.
 */
export function checkProperty({ given, runs = 100, floors }, check) {
  const counts = {};
  const checkOneCase = (...values) => {
    const reached = new Set();
    check(...values, (name, isReached = true) => {
      if (isReached) reached.add(name);
    });
    for (const name of reached) counts[name] = (counts[name] ?? 0) + 1;
  };
  fc.assert(fc.property(...given, checkOneCase), { numRuns: runs });

  for (const [name, floor] of Object.entries(floors)) {
    expect(counts[name] ?? 0, `cases of ${runs} that reached "${name}"`).toBeGreaterThanOrEqual(floor);
  }
}

/** The same floor for each of several names. */
export const floorForEach = (names, floor) => Object.fromEntries(names.map((name) => [name, floor]));

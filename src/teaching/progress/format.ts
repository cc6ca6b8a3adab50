/** What is kept of one quiz or lab. */
export interface Entry {
  /** One character for each question answered, in order: 1 if the first answer was right, else 0. */
  marks: string;
  /** The seed that the pupil's questions came from. */
  seed?: number;
}

/** A page's entries, by their activities' names. */
export type Entries = Map<string, Entry>;

const VERSION = 1;

export const formatProgress = (entries: Entries): string =>
  JSON.stringify({ v: VERSION, entries: Object.fromEntries(entries) });

const isEntry = (value: unknown): value is Entry => {
  const { marks, seed = 0 } = (value ?? {}) as Partial<Entry>;
  return typeof marks === 'string' && /^[01]*$/.test(marks) && Number.isInteger(seed) && seed >= 0;
};

/** Nothing saved gives no entries; what is damaged, or from a later version, gives undefined. */
export function parseProgress(saved: unknown): Entries | undefined {
  if (saved === undefined || saved === null || saved === '') return new Map();
  try {
    const { v, entries } = (typeof saved === 'string' ? JSON.parse(saved) : saved) as { v: unknown; entries: object };
    const pairs = Object.entries(entries);
    const isKnown = v === VERSION && typeof entries === 'object' && !Array.isArray(entries);
    return isKnown && pairs.every(([, entry]) => isEntry(entry)) ? new Map(pairs) : undefined;
  } catch {
    return undefined;
  }
}

/** Joins two tabs' work. The first answer counts, so `later` can only add to the marks of `earlier`. */
export function merge(earlier: Entries, later: Entries): Entries {
  const merged = new Map([...later, ...earlier]);
  for (const [name, addition] of later) {
    const entry = earlier.get(name) ?? addition;
    merged.set(name, { ...entry, marks: entry.marks + addition.marks.slice(entry.marks.length) });
  }
  return merged;
}

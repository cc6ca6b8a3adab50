import * as v from 'valibot';
import { newId } from '../ids.js';
import { fromJson, toJson } from '../schema.js';
import { keysAfter, store, stored } from '../storage.js';

const PREFIX = 'unsaved:';
const Saved = v.object({ v: v.literal(1), records: v.array(v.tuple([v.string(), v.string()])) });

/**
 * Records that the database has yet to take, in local storage. A closing page cannot wait for a transaction, but it
 * can write here; the next page takes the records over.
 */
export class Backup {
  #key = PREFIX + newId();
  /** Other pages' backups that this page has taken over, as they were then. */
  #taken = new Map<string, string>();

  /** Calls `left` whenever another tab has written a backup. */
  watch(left: () => void): void {
    addEventListener('storage', ({ key, newValue }) => newValue && key?.includes(PREFIX) && left());
  }

  /** The keys and texts of the records that other pages have left. */
  takeOver(): [string, string][] {
    return keysAfter(PREFIX).flatMap((page) => {
      const key = PREFIX + page;
      const text = stored(key);
      if (!text || key === this.#key || text === this.#taken.get(key)) return [];
      const records = fromJson(Saved, text)?.records;
      if (records) this.#taken.set(key, text);
      return records ?? [];
    });
  }

  /** Replaces this page's backup, and those that it has taken over. Says whether that worked. */
  write(records: [string, string][]): boolean {
    const isEmpty = records.length === 0;
    if (!store(this.#key, isEmpty ? null : toJson({ v: 1, records })) && !isEmpty) return false;
    for (const [key, text] of this.#taken) if (stored(key) === text) store(key, null);
    this.#taken.clear();
    return true;
  }
}

import { promisifyRequest } from 'idb-keyval';
import type * as v from 'valibot';
import { tryCall } from '../errors.js';
import { fromJson, toJson } from '../schema.js';
import { Backup } from './backup.js';
import { Database } from './database.js';

const RETRY_MS = 3000;

export interface RecordType<T> {
  /** What the keys of such records begin with. */
  prefix: string;
  schema: v.GenericSchema<unknown, T>;
  /** Joins what is stored with what this page has, and loses nothing of either. */
  merge(stored: T, own: T): T;
  /** Set where an outdated record is worse than none. It is deleted if it cannot be replaced. */
  mustBeCurrent?: boolean;
}

interface Owner {
  types: RecordType<unknown>[];
  /** Whether the page needs this record in memory. */
  isWanted(key: string): boolean;
  /** Whether a person has erased this record. One that is merely gone is saved again. */
  isErased(key: string): boolean;
  changed(): void;
}

/**
 * Records in memory, with a copy in the database. Memory is the truth: what is read is merged into it, and each write
 * is a transaction that merges with what other tabs have stored.
 */
export class RecordStore {
  /** Whether some change is in this page's memory only, after a try at saving it. */
  hasFailed = false;
  /** Whether the last transaction failed, so that memory may lack what is stored. */
  isDatabaseDown = false;
  /** Stored records that are damaged, or from a later version. They are never overwritten. */
  readonly unreadable = new Set<string>();

  #values = new Map<string, unknown>();
  /** Each loaded record as the database last had it. */
  #texts = new Map<string, string>();
  #storedKeys = new Set<string>();
  #unsaved = new Set<string>();
  /** Records that another tab may have changed. */
  #stale = new Set<string>();
  /** Whether the owner has yet to be told of changes from elsewhere. */
  #hasNews = false;

  #database = new Database(() => this.#saveAll());
  #backup = new Backup();
  #otherTabs = this.#listenToOtherTabs();
  #running = Promise.resolve();
  #next?: Promise<void>;
  #retry?: ReturnType<typeof setTimeout>;

  constructor(private owner: Owner) {
    // A page that was frozen, or in the browser's cache, has heard nothing.
    addEventListener('pageshow', ({ persisted }) => {
      if (!persisted) return;
      this.#otherTabs ??= this.#listenToOtherTabs();
      this.#reload(this.#texts.keys());
    });
    document.addEventListener('visibilitychange', () =>
      document.hidden ? this.#backUp() : this.#reload(this.#texts.keys()),
    );
    addEventListener('pagehide', () => {
      this.#backUp();
      // A message would throw this page out of the browser's cache.
      this.#otherTabs?.close();
      this.#otherTabs = undefined;
    });
    // Two tabs that both cannot save must not pass a backup to and fro.
    this.#backup.watch(() => this.#unsaved.size === 0 && void this.sync());
  }

  /** The key of every record, loaded or not. */
  get keys(): string[] {
    return [...new Set([...this.#storedKeys, ...this.#values.keys()])].filter((key) => !this.owner.isErased(key));
  }

  get<T>(type: RecordType<T>, name = ''): T | undefined {
    return this.#values.get(type.prefix + name) as T | undefined;
  }

  set<T>(type: RecordType<T>, name: string, value: T): void {
    this.#values.set(type.prefix + name, value);
    this.#unsaved.add(type.prefix + name);
    void this.sync();
  }

  /** Loads what is wanted and saves what has changed. Calls made during one transaction share the next. */
  sync(): Promise<void> {
    this.#next ??= this.#running.then(() => {
      this.#next = undefined;
      this.#running = this.#exchange();
      return this.#running;
    });
    return this.#next;
  }

  #listenToOtherTabs(): BroadcastChannel | undefined {
    const channel = tryCall(() => new BroadcastChannel('snake-classroom-work'));
    channel?.addEventListener('message', ({ data }: MessageEvent<string[]>) => this.#reload(data));
    return channel;
  }

  #reload(keys: Iterable<string>): void {
    for (const key of keys) this.#stale.add(key);
    this.#hasNews = true;
    void this.sync();
  }

  #saveAll(): void {
    for (const key of this.#values.keys()) this.#unsaved.add(key);
    void this.sync();
  }

  async #exchange(): Promise<void> {
    clearTimeout(this.#retry);
    const hadFailed = this.hasFailed;
    for (const [key, text] of this.#backup.takeOver()) if (this.#merge(key, text)) this.#unsaved.add(key);
    const written = new Map<string, { value: unknown; text: string }>();
    try {
      await this.#database.transact(async (store) => {
        const read = await this.#read(store);
        this.#deleteErased(store);
        for (const key of this.#unsaved) {
          const isUnread = this.#storedKeys.has(key) && !read.has(key);
          if (isUnread || this.unreadable.has(key)) continue;
          const value = this.#values.get(key);
          const text = toJson(value);
          written.set(key, { value, text });
          if (text !== this.#texts.get(key)) store.put(text, key);
        }
      });
      this.isDatabaseDown = false;
      for (const [key, { value, text }] of written) {
        this.#texts.set(key, text);
        if (this.#values.get(key) === value) this.#unsaved.delete(key);
      }
      if (written.size > 0) this.#otherTabs?.postMessage([...written.keys()]);
      // What has changed meanwhile is for the next transaction.
      if (!this.#next || this.hasFailed) this.hasFailed = !this.#backUp();
    } catch {
      this.isDatabaseDown = true;
      this.hasFailed = !this.#backUp();
      await this.#deleteOutdated();
      this.#retry = setTimeout(() => void this.sync(), RETRY_MS);
    }
    if (!this.#hasNews && this.hasFailed === hadFailed) return;
    this.#hasNews = false;
    this.owner.changed();
  }

  /** Gives the keys that it has read. */
  async #read(store: IDBObjectStore): Promise<Set<string>> {
    this.#storedKeys = new Set((await promisifyRequest(store.getAllKeys())).map(String));
    const missing = [...this.#texts.keys()].filter((key) => !this.#storedKeys.has(key));
    // Erased, or lost? The other records will tell.
    for (const key of missing.length > 0 ? this.#values.keys() : []) this.#unsaved.add(key);
    for (const key of missing) {
      this.#texts.delete(key);
      this.unreadable.delete(key);
    }

    // More may fall due while a read is under way.
    const read = new Set<string>();
    const isDue = (key: string) =>
      this.#unsaved.has(key) || (this.#texts.has(key) ? this.#stale.has(key) : this.owner.isWanted(key));
    for (;;) {
      const due = [...this.#storedKeys].filter((key) => !read.has(key) && isDue(key));
      if (due.length === 0) return read;
      for (const key of due) read.add(key);
      await Promise.all(due.map((key) => this.#readOne(store, key)));
    }
  }

  async #readOne(store: IDBObjectStore, key: string): Promise<void> {
    this.#stale.delete(key);
    const text = String(await promisifyRequest(store.get(key)));
    if (text === this.#texts.get(key)) return;
    this.#texts.set(key, text);
    if (this.#merge(key, text)) this.unreadable.delete(key);
    else this.unreadable.add(key);
  }

  /** Says whether the text could be read. */
  #merge(key: string, text: string): boolean {
    this.#hasNews = true;
    const type = this.#typeOf(key);
    const stored = type && fromJson(type.schema, text);
    if (!type || !stored) return false;
    const own = this.#values.get(key);
    this.#values.set(key, own ? type.merge(stored, own) : stored);
    return true;
  }

  #deleteErased(store: IDBObjectStore): void {
    for (const key of new Set([...this.#storedKeys, ...this.#values.keys()])) {
      if (!this.owner.isErased(key)) continue;
      store.delete(key);
      for (const held of [this.#values, this.#texts, this.#unsaved, this.unreadable]) held.delete(key);
    }
  }

  /** A full disk still allows this. */
  async #deleteOutdated(): Promise<void> {
    const isOutdated = (key: string) => toJson(this.#values.get(key)) !== this.#texts.get(key);
    const keys = [...this.#unsaved].filter(
      (key) => this.#typeOf(key)?.mustBeCurrent && this.#texts.has(key) && isOutdated(key),
    );
    for (const key of keys) await this.#database.transact((store) => void store.delete(key)).catch(() => undefined);
  }

  #backUp(): boolean {
    const keys = [...this.#unsaved].filter((key) => !this.owner.isErased(key));
    return this.#backup.write(keys.map((key) => [key, toJson(this.#values.get(key))]));
  }

  #typeOf(key: string): RecordType<unknown> | undefined {
    return this.owner.types.find(({ prefix }) => key.startsWith(prefix));
  }
}

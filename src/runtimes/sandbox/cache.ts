// What is slow to fetch or to make is kept for all the pages of an origin, under a checksum of what it comes from.
// It is in IndexedDB, because the Cache API is not there on a school's plain http:// server.
import { createStore, delMany, get, keys, set } from 'idb-keyval';
import { checksumOf } from './checksum.js';

/** Safari stores no Blob in a private window. */
export type Buffers = Record<string, ArrayBuffer>;

interface Entry {
  buffers: Buffers;
  checksums: string;
}

/** The group, the version of what it came from, and when it was stored. */
type Key = [group: string, version: string, storedAt: number];

const store = () => createStore('snake-classroom:assets', 'folders');
const checksumsOf = (buffers: Buffers) => Object.values(buffers).map(checksumOf).join();

/** One group of entries, which holds only the newest few. Where storage is forbidden or full, it holds none. */
export class RuntimeCache {
  constructor(
    private group: string,
    private version: string,
    private maxEntries = 1,
  ) {}

  /** The buffers of this version's entries. A damaged entry is left out. */
  async read(): Promise<Buffers> {
    const wanted = (await this.#keys()).filter(([, version]) => version === this.version);
    const whole = await Promise.all(wanted.map((key) => this.#readWhole(key).catch(() => undefined)));
    return Object.assign({}, ...whole);
  }

  async add(buffers: Buffers): Promise<void> {
    const entry: Entry = { buffers, checksums: checksumsOf(buffers) };
    // The old ones go first, to make room.
    await this.#keepNewest(this.maxEntries - 1)
      .then(() => set([this.group, this.version, Date.now()], entry, store()))
      .catch(() => undefined);
  }

  async #keys(): Promise<Key[]> {
    const all = await (async () => keys<Key>(store()))().catch(() => []);
    return all.filter(([group]) => group === this.group).sort((a, b) => b[2] - a[2]);
  }

  async #readWhole(key: Key): Promise<Buffers | undefined> {
    const entry = await get<Entry>(key, store());
    return entry && checksumsOf(entry.buffers) === entry.checksums ? entry.buffers : undefined;
  }

  /** A key of any other form is from a release that kept a copy for each address. */
  async #keepNewest(count: number): Promise<void> {
    const strays = (await keys(store())).filter((key) => !Array.isArray(key));
    await delMany([...strays, ...(await this.#keys()).slice(count)], store());
  }
}

// What is slow to fetch or to make is kept for all the pages of an origin, under a checksum of what it comes from.
// It is in IndexedDB, because the Cache API is not there on a school's plain http:// server.
import { createStore, delMany, get, keys, set } from 'idb-keyval';
import { checksumOf } from './checksum.js';

export type Files = Record<string, Blob>;

/** The group, the version of what the file came from, its name, and when it was stored. */
type Key = [group: string, version: string, name: string, storedAt: number];

interface Entry {
  file: Blob;
  checksum: string;
}

const store = () => createStore('snake-classroom:assets', 'folders');

/** One group of files, which holds only the newest few. Where storage is forbidden or full, it holds none. */
export class RuntimeCache {
  constructor(
    private group: string,
    private version: string,
    private maxFiles: number,
  ) {}

  async names(): Promise<string[]> {
    return (await this.#currentKeys()).map(([, , name]) => name);
  }

  /** A file that has been damaged is left out. */
  async read(): Promise<Files> {
    const reading = (await this.#currentKeys()).map(async (key) => {
      const entry = await get<Entry>(key, store());
      const isWhole = entry && checksumOf(await entry.file.arrayBuffer()) === entry.checksum;
      return isWhole ? { [key[2]]: entry.file } : {};
    });
    return Object.assign({}, ...(await Promise.all(reading.map((file) => file.catch(() => ({}))))));
  }

  async add(name: string, file: Blob, checksum: string): Promise<void> {
    const entry: Entry = { file, checksum };
    await this.#makeRoomFor(name)
      .then(() => set([this.group, this.version, name, Date.now()], entry, store()))
      .catch(() => undefined);
  }

  async #currentKeys(): Promise<Key[]> {
    const all = await this.#keys().catch(() => []);
    return all.filter(([group, version]) => group === this.group && version === this.version);
  }

  async #keys(): Promise<Key[]> {
    return keys<Key>(store());
  }

  /** A key of any other form is from a release that kept a copy for each address. */
  async #makeRoomFor(name: string): Promise<void> {
    const all = await this.#keys();
    const others = all.filter(([group, , other]) => group === this.group && other !== name);
    const spared = others.sort((a, b) => b[3] - a[3]).slice(0, this.maxFiles - 1);
    const isUnwanted = (key: Key) => !Array.isArray(key) || (key[0] === this.group && !spared.includes(key));
    await delMany(all.filter(isUnwanted), store());
  }
}

import { type Folder, isKept, obtain, placesOf, versionOf } from './assets.js';
import { type Files, RuntimeCache } from './cache.js';
import { checksumOf, checksumOfText } from './checksum.js';
import { RunUnavailableError } from './run-unavailable-error.js';

/** The part of the progress bar that fetching fills. Starting takes the rest. */
const FETCHING_SHARE = 0.9;

/** The worker that makes things from a folder's files, and how many of them are kept for later pages. */
interface Maker {
  program: string;
  maxKept: number;
}

/** A large program that is fetched when first needed, and kept in memory for as long as an element is watching it. */
export abstract class Download {
  /** How much has come, from 0 to 1, while it gets ready. */
  loadedShare?: number;
  /** Why it is not ready. The next use tries again. */
  failure?: RunUnavailableError;
  #files?: Files;
  #places: string[];
  /** What its worker has made, and would take seconds to make again. */
  #made: RuntimeCache;
  #watchers = new Set<() => void>();

  /** `assets` is the address of the folder that holds `folder`. */
  constructor(
    private folder: Folder,
    { program, maxKept }: Maker,
    assets?: string,
  ) {
    this.#places = placesOf(folder.path, assets);
    this.#made = new RuntimeCache(`${folder.path}made`, versionOf(folder) + checksumOfText(program), maxKept);
  }

  watch(signal: AbortSignal, onChange: () => void): void {
    if (this.#watchers.has(onChange)) return;
    this.#watchers.add(onChange);
    signal.addEventListener('abort', () => {
      this.#watchers.delete(onChange);
      // An element that is only being moved is back by then.
      setTimeout(() => void this.freeIfUnwatched());
    });
  }

  /** Whether it can start with no download. */
  isKept(): Promise<boolean> {
    return isKept(this.folder);
  }

  protected get isWatched(): boolean {
    return this.#watchers.size > 0;
  }

  protected abstract freeIfUnwatched(): Promise<void>;

  protected forgetFiles(): void {
    this.#files = undefined;
  }

  /** Only what no pupil's code has had a hand in may be kept. It is among the files from then on. */
  protected keep(name: string, made: ArrayBuffer): void {
    const file = new Blob([made]);
    if (this.#files) this.#files[name] = file;
    void this.#made.add(name, file, checksumOf(made));
  }

  /** Fetches the files if need be, and starts something from them. @throws a RunUnavailableError. */
  protected async startFrom<T>(start: (files: Promise<Files>) => Promise<T>): Promise<T> {
    this.failure = undefined;
    try {
      return await start(this.#fetch());
    } catch (error) {
      // A kept file may have gone since it was read.
      this.forgetFiles();
      this.failure =
        error instanceof RunUnavailableError ? error : new RunUnavailableError('startFailed', { error: String(error) });
      throw this.failure;
    } finally {
      this.#show(undefined);
    }
  }

  async #fetch(): Promise<Files> {
    if (this.#files) return this.#files;
    if (this.#places.every((place) => place.startsWith('file:')))
      throw new RunUnavailableError('fromFile', this.folder);
    this.#show(0);
    const made = this.#made.read();
    const files = await obtain(this.#places, this.folder, (share) => {
      if (!this.failure) this.#show(share * FETCHING_SHARE);
    });
    this.#show(FETCHING_SHARE);
    this.#files = { ...(await made), ...files };
    return this.#files;
  }

  #show(share: number | undefined): void {
    this.loadedShare = share;
    for (const onChange of this.#watchers) onChange();
  }
}

/** A page's elements share one download for each value of `assets`. */
export function sharedByAssets<T>(make: (assets?: string) => T): (assets?: string) => T {
  const made = new Map<string | undefined, T>();
  return (assets) => {
    const shared = made.get(assets) ?? make(assets);
    made.set(assets, shared);
    return shared;
  };
}

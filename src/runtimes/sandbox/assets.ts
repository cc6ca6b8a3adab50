// The large files of Python and of Clang: where they are, fetching them, and keeping them for the site's other pages.
import { createStore, get, set } from 'idb-keyval';
import { present } from '../../core/structures/checked.js';
import { SCRIPT_ADDRESS } from '../../ui/script-address.js';
import { RunUnavailableError } from './run-unavailable-error.js';

/** Each file's length once unpacked, by name. The server has it gzipped, as NAME.bin, which any host will serve. */
type Lengths = Record<string, number>;
export type Files = Record<string, Blob>;

export interface Folder {
  /** What messages call the program in it. */
  name: string;
  /** Such as `python/`. */
  path: string;
  lengths: Lengths;
}

function foldersAbove(address: string): string[] {
  if (!/^(https?|file):/.test(address)) return [];
  const folder = new URL('.', address).href;
  return new URL('..', folder).href === folder ? [folder] : [folder, ...foldersAbove(folder.slice(0, -1))];
}

/** Where a folder may be, the likeliest first. A bundler moves our modules, and a router the page, so both are followed. */
export function placesOf(folder: string, assets?: string): string[] {
  const told = assets ?? foldersAbove(SCRIPT_ADDRESS ?? '')[0];
  if (told) return [told + folder];
  const besidePage = foldersAbove(document.baseURI);
  const guesses = [...besidePage.slice(0, 1), ...foldersAbove(import.meta.url ?? ''), ...besidePage];
  return [...new Set(guesses)].map((address) => address + folder);
}

class Absent extends Error {}

async function download(address: string, length: number, onBytes: (count: number) => void): Promise<Blob> {
  // We keep our own copy. The browser's might be of a file that has been fixed since.
  const response = await fetch(address, { cache: 'no-cache' }).catch(() => undefined);
  // Some servers answer for a missing file with their home page.
  if (!response?.ok || response.headers.get('content-type')?.includes('html')) throw new Absent();

  const pieces: BlobPart[] = [];
  let isConnectionLost = false;
  const packed = present(response.body).getReader();
  // A lost connection and a damaged file both end the unpacking with the same kind of error.
  const watched = new ReadableStream({
    async pull(stream) {
      const { value } = await packed.read().catch((error: unknown) => {
        isConnectionLost = true;
        throw error;
      });
      if (value) stream.enqueue(value);
      else stream.close();
    },
  });
  const unpacked = watched.pipeThrough(new DecompressionStream('gzip')).getReader();
  const damaged = new RunUnavailableError('damaged', { address });
  try {
    for (let piece = await unpacked.read(); !piece.done; piece = await unpacked.read()) {
      pieces.push(piece.value);
      onBytes(piece.value.length);
    }
  } catch {
    throw isConnectionLost ? new Absent() : damaged;
  }
  const file = new Blob(pieces);
  if (file.size !== length) throw damaged;
  return file;
}

async function downloadAll(place: string, lengths: Lengths, onProgress: (share: number) => void): Promise<Files> {
  const total = Object.values(lengths).reduce((sum, length) => sum + length);
  let received = 0;
  const onBytes = (count: number) => {
    received += count;
    onProgress(Math.min(1, received / total));
  };
  const entryFor = async ([name, length]: [string, number]) =>
    [name, await download(`${place}${name}.bin`, length, onBytes)] as const;
  // The first is small, and shows whether this is the place.
  const [first, ...rest] = Object.entries(lengths);
  return Object.fromEntries([await entryFor(present(first)), ...(await Promise.all(rest.map(entryFor)))]);
}

/** IndexedDB, because the Cache API is not there on a school's plain http:// server. Safari stores no Blob in private. */
const shelf = () => createStore('snake-classroom:assets', 'folders');

async function kept(place: string, lengths: Lengths): Promise<Files | undefined> {
  const buffers = (await get<Record<string, ArrayBuffer>>(place, shelf())) ?? {};
  const isWhole = Object.entries(lengths).every(([name, length]) => buffers[name]?.byteLength === length);
  if (!isWhole) return undefined;
  return Object.fromEntries(Object.entries(buffers).map(([name, buffer]) => [name, new Blob([buffer])]));
}

async function keep(place: string, files: Files): Promise<void> {
  const entries = Object.entries(files).map(async ([name, file]) => [name, await file.arrayBuffer()]);
  await set(place, Object.fromEntries(await Promise.all(entries)), shelf());
}

/** Where storage is forbidden or full, the files are only fetched again. */
const withoutStorage = () => undefined;

/** The files, from an earlier visit or from the first place that has them. @throws a RunUnavailableError. */
export async function obtain(
  places: string[],
  { name, lengths }: Folder,
  onProgress: (share: number) => void,
): Promise<Files> {
  for (const place of places) {
    const files = await kept(place, lengths).catch(withoutStorage);
    if (files) return files;
  }
  for (const place of places) {
    try {
      const files = await downloadAll(place, lengths, onProgress);
      await keep(place, files).catch(withoutStorage);
      return files;
    } catch (error) {
      if (!(error instanceof Absent)) throw error;
    }
  }
  throw new RunUnavailableError('missing', { name, address: places[0] });
}

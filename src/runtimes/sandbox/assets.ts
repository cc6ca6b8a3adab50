// The large files of Python and of Clang: where they are, and fetching them.
import { SCRIPT_ADDRESS } from '../../ui/script-address.js';
import { type Files, RuntimeCache } from './cache.js';
import { checksumOf } from './checksum.js';
import { fetchUnpacked, UnreachableError } from './fetch-unpacked.js';
import { RunUnavailableError } from './run-unavailable-error.js';

/** Each file's checksum once unpacked, by name. The server has it gzipped, as NAME.bin, which any host will serve. */
type Checksums = Record<string, string>;

export interface Folder {
  /** What messages call the program in it. */
  name: string;
  /** Such as `python/`. */
  path: string;
  checksums: Checksums;
}

/** Differs from one release of the program to the next. */
export const versionOf = ({ checksums }: Folder): string => Object.values(checksums).join();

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

const cacheFor = (folder: Folder) =>
  new RuntimeCache(folder.path, versionOf(folder), Object.keys(folder.checksums).length);

/** Whether an earlier page has fetched all the files. */
export async function isKept(folder: Folder): Promise<boolean> {
  const kept = await cacheFor(folder).names();
  return Object.keys(folder.checksums).every((name) => kept.includes(name));
}

/** A checksum begins with the length. */
const bytesIn = (checksums: string[]) => checksums.reduce((sum, checksum) => sum + Number.parseInt(checksum), 0);

/** Adds to `files` those that it lacks. Each is kept as it comes, so a lost connection loses only one. */
async function fetchMissing(
  files: Files,
  place: string,
  folder: Folder,
  onProgress: (share: number) => void,
): Promise<Files> {
  const missing = Object.entries(folder.checksums).filter(([name]) => !files[name]);
  const total = bytesIn(missing.map(([, checksum]) => checksum));
  let received = 0;
  const onBytes = (count: number) => {
    received += count;
    onProgress(Math.min(1, received / total));
  };
  // One at a time, so that none seems stalled while another takes the whole line.
  for (const [name, checksum] of missing) {
    const address = `${place}${name}.bin`;
    const content = await fetchUnpacked(address, onBytes);
    if (checksumOf(content) !== checksum) throw new RunUnavailableError('damaged', { address });
    const file = new Blob([content]);
    files[name] = file;
    await cacheFor(folder).add(name, file, checksum);
  }
  return files;
}

/** The files, from an earlier visit or from the first place that has them. @throws a RunUnavailableError. */
export async function obtain(places: string[], folder: Folder, onProgress: (share: number) => void): Promise<Files> {
  const files = await cacheFor(folder).read();
  for (const place of places) {
    try {
      return await fetchMissing(files, place, folder, onProgress);
    } catch (error) {
      if (!(error instanceof UnreachableError)) throw error;
    }
  }
  throw new RunUnavailableError('missing', { name: folder.name, address: places[0] });
}

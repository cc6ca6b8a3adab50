// The large files of Python and of Clang: where they are, and fetching them.
import { SCRIPT_ADDRESS } from '../../ui/script-address.js';
import { type Buffers, RuntimeCache } from './cache.js';
import { checksumOf } from './checksum.js';
import { fetchUnpacked, UnreachableError } from './fetch-unpacked.js';
import { RunUnavailableError } from './run-unavailable-error.js';

/** Each file's checksum once unpacked, by name. The server has it gzipped, as NAME.bin, which any host will serve. */
type Checksums = Record<string, string>;
export type Files = Record<string, Blob>;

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

async function fetchAll(place: string, checksums: Checksums, onProgress: (share: number) => void): Promise<Buffers> {
  // A checksum begins with the length.
  const total = Object.values(checksums).reduce((sum, checksum) => sum + Number.parseInt(checksum), 0);
  let received = 0;
  const onBytes = (count: number) => {
    received += count;
    onProgress(Math.min(1, received / total));
  };
  const buffers: Buffers = {};
  // One at a time, so that none seems stalled while another takes the whole line.
  for (const [name, checksum] of Object.entries(checksums)) {
    const address = `${place}${name}.bin`;
    const buffer = await fetchUnpacked(address, onBytes);
    if (checksumOf(buffer) !== checksum) throw new RunUnavailableError('damaged', { address });
    buffers[name] = buffer;
  }
  return buffers;
}

async function fetchFromAny(places: string[], folder: Folder, onProgress: (share: number) => void): Promise<Buffers> {
  for (const place of places) {
    try {
      return await fetchAll(place, folder.checksums, onProgress);
    } catch (error) {
      if (!(error instanceof UnreachableError)) throw error;
    }
  }
  throw new RunUnavailableError('missing', { name: folder.name, address: places[0] });
}

export const asFiles = (buffers: Buffers): Files =>
  Object.fromEntries(Object.entries(buffers).map(([name, buffer]) => [name, new Blob([buffer])]));

/** The files, from an earlier visit or from the first place that has them. @throws a RunUnavailableError. */
export async function obtain(places: string[], folder: Folder, onProgress: (share: number) => void): Promise<Files> {
  const cache = new RuntimeCache(folder.path, versionOf(folder));
  const kept = await cache.read();
  if (Object.keys(folder.checksums).every((name) => name in kept)) return asFiles(kept);
  const fetched = await fetchFromAny(places, folder, onProgress);
  await cache.add(fetched);
  return asFiles(fetched);
}

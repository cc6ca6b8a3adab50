import { crc32, deflateRawSync } from 'node:zlib';
import { Zip, type ZipInputFile } from 'fflate';
import type { SiteFiles } from './files.js';

/** A fixed date makes the same lesson give the same zip. */
const PACKED_ON = new Date(2000, 0, 1);
const DEFLATE = 8;

/** A file as a zip holds it. One that many zips share is packed only once. */
export interface PackedFile {
  size: number;
  crc: number;
  deflated: Uint8Array<ArrayBuffer>;
}

export function packed(content: SiteFiles[string]): PackedFile {
  const bytes = Buffer.from(content);
  return { size: bytes.length, crc: crc32(bytes), deflated: deflateRawSync(bytes, { level: 9 }) };
}

export const allPacked = (files: SiteFiles): Record<string, PackedFile> =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [path, packed(content)]));

export function zipOf(files: Record<string, PackedFile>): Buffer {
  const pieces: Uint8Array[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(piece);
  });
  for (const [filename, { size, crc, deflated }] of Object.entries(files)) {
    const entry: ZipInputFile = { filename, size, crc, compression: DEFLATE, mtime: PACKED_ON };
    zip.add(entry);
    entry.ondata?.(null, deflated, true);
  }
  zip.end();
  return Buffer.concat(pieces);
}

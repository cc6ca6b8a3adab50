import { firstWhere, range } from '../../../core/structures/bounds.js';
import { at } from '../../../core/structures/checked.js';
import type { Patch } from '../../../runtimes/console/protocol.js';

/** The byte of a word that lies at an address. */
export const byteOf = (word: number, address: number): number => (word >>> (8 * (address & 3))) & 255;

/** Whether a patch changes any of so many bytes. */
export function changesAny(patch: Patch, address: number, size: number): boolean {
  const end = address + size;
  const first = firstWhere(patch.length / 2, (pair) => at(patch, 2 * pair) >= address >>> 2);
  for (let place = 2 * first; 4 * (patch[place] ?? Infinity) < end; place += 2) {
    const inside = range(4 * at(patch, place), 4).filter((byte) => byte >= address && byte < end);
    if (inside.some((byte) => byteOf(at(patch, place + 1), byte) !== 0)) return true;
  }
  return false;
}

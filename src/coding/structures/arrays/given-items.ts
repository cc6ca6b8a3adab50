// An array may be made with its first items in it, as in `q = [7, 8, None, None]`.
import { range } from '../../../core/structures/bounds.js';
import { groupBy } from '../../../core/structures/group-by.js';
import type { VariableOf } from '../../../runtimes/snapshot.js';
import { leavesOf } from '../items.js';
import { CLEARING } from './set-up.js';

/** What an empty slot may hold, the likeliest first. */
const BLANKS = [/^None$/, /^[\s,]*$/, /^-1(,|$)/, /^[0.,\s]+$/];

/** The slots that hold anything but the array's blank. Where it has no usual one, that is whatever it repeats most. */
export function slotsWithItems(array: VariableOf<'array'>): number[] {
  const slots = range(0, Math.min(array.length(), CLEARING));
  const texts = slots.map((slot) => leavesOf([array.at(slot)]).join());
  const [commonest = []] = [...groupBy(texts, String).values()].sort((one, other) => other.length - one.length);
  const usual = BLANKS.flatMap((pattern) => texts.find((text) => pattern.test(text)) ?? []);
  const blank = usual[0] ?? commonest[1];
  return slots.filter((slot) => texts[slot] !== blank);
}

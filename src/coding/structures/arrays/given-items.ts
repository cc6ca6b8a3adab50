// An array may be made with its first items in it, as in `q = [7, 8, None, None]`.
import { range } from '../../../core/structures/bounds.js';
import { groupBy } from '../../../core/structures/group-by.js';
import type { VariableOf } from '../../../runtimes/snapshot.js';
import { leavesOf } from '../items.js';
import { CLEARING } from './set-up.js';

const BLANK = /^(0|0\.0+|-1|None|\s*)(,(0|-1|\s*))*$/;

/** The slots that hold anything but a blank, or what most of them are filled with. */
export function slotsWithItems(array: VariableOf<'array'>): number[] {
  const slots = range(0, Math.min(array.length(), CLEARING));
  const texts = slots.map((slot) => leavesOf([array.at(slot)]).join());
  const [commonest = []] = [...groupBy(texts, String).values()].sort((one, other) => other.length - one.length);
  const filler = commonest.length > 1 && !texts.some((text) => BLANK.test(text)) ? commonest[0] : undefined;
  return slots.filter((slot) => texts[slot] !== filler && !BLANK.test(texts[slot] ?? ''));
}

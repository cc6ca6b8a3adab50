import { InputError } from '../../input/input-error.js';
import { wordsOf } from '../../input/typed-text.js';
import type { Say } from '../../locales/say.js';
import type { Queue } from '../../structures/queue.js';

export type PointerNames = readonly [string, string];

const LONGEST_NAME = 12;

export function readPointerNames(raw: unknown): PointerNames {
  const [first, second, extra] = wordsOf(raw);
  if (first && second && !extra && first !== second && Math.max(first.length, second.length) <= LONGEST_NAME) {
    return [first, second];
  }
  throw new InputError('errorPointers', { max: LONGEST_NAME });
}

/** The two ends as the pictures mark them. Only a plain ring's second pointer lies past the newest item. */
export function endsOf(queue: Queue<unknown>, names: PointerNames | undefined, say: Say) {
  const usual = { ring: ['pk', 'kk'], 'counted-ring': ['pk', 'head'] }[queue.kind as string];
  const [pk, kk] = names ?? usual ?? [say('front'), say('rear')];
  const ring = queue as Queue<unknown> & { kk?: number; head?: number };
  return {
    pk: pk!,
    kk: kk!,
    frontSlot: queue.slotOf(0),
    rearSlot: ring.head ?? ring.kk ?? queue.slotOf(queue.size - 1),
  };
}

export type Ends = ReturnType<typeof endsOf>;

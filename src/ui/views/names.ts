import { isLinked, isTable } from '../../core/structures/linked-nodes.js';
import { isLinear, isStack, numberOf, type QueueState } from '../../core/structures/queue.js';
import { COUNT, FLAG, KK, type Names, type Phrase, phrase, PK } from '../../i18n/phrase.js';
import type { GameKey, Translator } from '../../i18n/translator.js';
import type { QueueMoment } from '../frames/frame.js';

/** What the pointers are called: the teacher's names, or else the structure's own. */
export function namesOf({ names, queue }: Pick<QueueMoment, 'names' | 'queue'>, say: Translator): Names {
  if (names) return names;
  if (isStack(queue)) return { pk: '', kk: say('top') };
  if (isTable(queue)) return { pk: say('front'), kk: say('freePointer') };
  return queue.storage.pointerNames ?? { pk: say('front'), kk: say('rear') };
}

/** A page's names for all its elements are those of a front and a rear. */
export const takesPageNames = (queue: QueueState): boolean => !isStack(queue) && !isTable(queue);

/** The count or the flag, as a piece of a phrase. */
export const storedIn = ({ convention }: QueueState): symbol => (convention?.fullTest === 'flag' ? FLAG : COUNT);

export function titleOf(queue: QueueState): GameKey {
  if (queue.storage.title) return queue.storage.title;
  if (isLinked(queue)) return queue.design.isDouble ? 'doublyLinked' : 'linked';
  if (isStack(queue)) return 'stack';
  if (queue.hasBothEnds) return 'deque';
  return isLinear(queue) ? 'linear' : (queue.storage.name as GameKey);
}

/** Where the pointers stand. */
export function bothPointers({ queue, pointers }: Pick<QueueMoment, 'queue' | 'pointers'>): Phrase {
  const front = phrase`${PK} = ${numberOf(queue, pointers.pk)}`;
  return pointers.kk === undefined ? front : [...front, ...phrase`, ${KK} = ${numberOf(queue, pointers.kk)}`];
}

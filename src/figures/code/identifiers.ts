import { isLinked } from '../../core/structures/linked-nodes.js';
import type { QueueState } from '../../core/structures/queue.js';
import type { Names } from '../../i18n/phrase.js';
import { legalNames } from './legal-names.js';

/** The words that the listings use, and colour. */
export const KEYWORDS =
  `and as auto bool boolean break case catch char class const continue def default del delete do double each
  elif else export false False final float for from function global if import in int is let long new None
  not null nullptr of or pass private public repeat return self short static struct switch this true True try until var void while
  with`.split(/\s+/);

/** Whatever else C++ and Java keep for themselves, and one name of JavaScript's. There and in Python, a field has a prefix. */
const RESERVED = `_ abstract byte extends finally implements instanceof interface native package strictfp super synchronized
  throws transient alignas alignof and_eq asm assert bitand bitor compl constexpr constructor decltype enum EOF errno
  explicit extern friend goto inline mutable namespace noexcept not_eq NULL operator or_eq protected register
  signed sizeof std template throw typedef typeid typename union unsigned using virtual volatile xor xor_eq`;

/** The listings' own names. Those of a list are free for a queue's pointers, and the other way round. */
const OF_AN_ARRAY = `addFirst at bigger copy count Deque dequeue enqueue flag grow i isEmpty isFull item Item length m Math n
  peek pop push Queue removeLast resize size slots Stack total`;
const OF_A_LIST = `addFirst at before data dequeue enqueue i insert insertAfter item Item length LinkedList n next node Node
  nodeBefore old place prev Queue remove removeAfter removeLast size walker`;

export function identifiersOf(names: Names, queue?: QueueState): Names {
  const taken = [...KEYWORDS, ...`${RESERVED} ${queue && isLinked(queue) ? OF_A_LIST : OF_AN_ARRAY}`.split(/\s+/)];
  return legalNames(names, taken);
}

import type { Names } from '../../i18n/phrase.js';
import { legalNames } from './legal-names.js';

/** The words that the listings use, and colour. */
export const KEYWORDS =
  `and as auto bool break case catch char class const continue def default del delete do double each
  elif else export false False float for from function global if import in int is let long new None
  not of or pass private public repeat return self short static struct switch this true True try until var void while
  with`.split(/\s+/);

/** Whatever else C++ keeps for itself, and one name of JavaScript's. There and in Python, a field has a prefix. */
const RESERVED = `alignas alignof and_eq asm assert bitand bitor compl constexpr constructor decltype enum EOF errno
  explicit extern friend goto inline mutable namespace noexcept not_eq NULL nullptr operator or_eq protected register
  signed sizeof std template throw typedef typeid typename union unsigned using virtual volatile xor xor_eq`;

const NAMES_IN_QUEUE = `at bigger count dequeue enqueue flag grow i isEmpty isFull item Item length n
  peek Queue size slots total`;

const TAKEN = [...KEYWORDS, ...`${RESERVED} ${NAMES_IN_QUEUE}`.split(/\s+/)];

export const identifiersOf = (names: Names): Names => legalNames(names, TAKEN);

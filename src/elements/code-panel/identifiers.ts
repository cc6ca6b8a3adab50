import type { Names } from '../../i18n/phrase.js';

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

function identifier(name: string, taken: string[]): string {
  // Two underscores at the start belong to the language.
  let legal = name.replace(/[^\p{L}\d]+/gu, '_').replace(/^\d/, '_$&');
  while (taken.includes(legal)) legal += '_';
  return legal;
}

/** A teacher's pointer names, changed only as far as they must be to stay legal code. */
export function identifiersOf(names: Names): Names {
  const pk = identifier(names.pk, TAKEN);
  return { pk, kk: identifier(names.kk, [...TAKEN, pk]) };
}

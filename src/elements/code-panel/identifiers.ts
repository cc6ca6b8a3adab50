import type { Names } from '../../i18n/phrase.js';

/** The words that the listings use, and colour. */
export const KEYWORDS =
  `and as auto bool break case catch char class const continue def default del delete do double each
  elif else export false False float for from function global if import in int is let long new None
  not of or pass repeat return self short static struct switch this true True try until var void while
  with`.split(/\s+/);

/** Whatever else one of the three languages keeps for itself. */
const RESERVED = `alignas alignof and_eq arguments asm assert async await bitand bitor compl constexpr constructor
  debugger decltype enum EOF errno eval except explicit extends extern finally friend goto inline instanceof interface
  lambda mutable namespace noexcept nonlocal not_eq null NULL nullptr operator or_eq package private protected public
  raise register signed sizeof std super template throw typedef typeid typename typeof union unsigned using virtual
  volatile xor xor_eq yield`;

const NAMES_IN_QUEUE = 'at bigger Cell count dequeue enqueue grow i is_full isFull item length n Queue size slots';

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

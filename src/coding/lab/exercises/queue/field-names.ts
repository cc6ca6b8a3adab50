import { legalNames } from '../../../../figures/code/legal-names.js';
import type { Names } from '../../../../i18n/phrase.js';

/** What any of the three languages keeps for itself. A field here has no prefix to set it apart. */
const RESERVED = `alignas alignof and and_eq as asm assert async auto await bitand bitor bool break case catch char class
  compl const constexpr constructor continue decltype def default del delete do double elif else enum EOF errno except
  explicit export extern false False finally float for friend from function global goto if import in inline int is lambda
  let long mutable namespace new noexcept None nonlocal not not_eq NULL nullptr operator or or_eq pass private protected
  public raise register return self short signed sizeof static std struct switch template this throw true True try typedef
  typeid typename union unsigned using var virtual void volatile while with xor xor_eq yield`;

const IN_THE_STARTER = 'capacity count dequeue enqueue item Queue size slots string vector';

const TAKEN = `${RESERVED} ${IN_THE_STARTER}`.split(/\s+/);

export const fieldNamesOf = (names: Names): Names => legalNames(names, TAKEN);

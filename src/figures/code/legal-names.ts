import type { Names } from '../../i18n/phrase.js';

function identifier(name: string, taken: string[]): string {
  // Two underscores at the start belong to the language.
  let legal = name.replace(/[^\p{L}\d]+/gu, '_').replace(/^\d/, '_$&');
  while (taken.includes(legal)) legal += '_';
  return legal;
}

/** A teacher's pointer names, changed only as far as they must be to stay legal code beside the `taken` words. */
export function legalNames(names: Names, taken: string[]): Names {
  const pk = identifier(names.pk, taken);
  const kk = identifier(names.kk, [...taken, pk]);
  // The count may well be called `count`.
  const others = [...taken.filter((word) => word !== 'count' && word !== 'flag'), pk, kk];
  return names.stored ? { pk, kk, stored: identifier(names.stored, others) } : { pk, kk };
}

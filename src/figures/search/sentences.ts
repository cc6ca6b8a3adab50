import { at } from '../../core/structures/checked.js';
import type { SearchKey } from '../../i18n/messages/search.js';
import { paragraph, type Phrase, textOf } from '../../i18n/phrase.js';
import type { Translator } from '../../i18n/translator.js';
import type { SearchEntry, SearchState } from './search-state.js';

const MAX_SPOKEN = 8;

const joined = (sentences: Phrase[]) => paragraph(sentences).map(textOf).join('');
const listOf = (entries: SearchEntry[]) => entries.map(({ cell }) => textOf(cell)).join(' ');

/** What the latest dequeue has done. */
export function sentenceOn({ entries, current, added, ending, since }: SearchState, t: Translator<SearchKey>): string {
  if (!current) return t('begins', at(entries, 0));
  const { cell } = current;
  const following = since === undefined ? [] : t.phrase('following', { n: since });
  if (ending?.hasFood) return joined([t.phrase('found', { cell, n: ending.path.length - 1 }), following]);
  if (ending) return joined([t.phrase('exhausted'), current.from ? t.phrase('farthest', { cell }) : []]);
  const enqueued = added.length > 0 ? t.phrase('enqueued', { cells: listOf(added) }) : t.phrase('enqueuedNone');
  return joined([t.phrase('noFood', { cell }), enqueued]);
}

/** The longest of each kind, which keep room for any other. */
export function longestSentences(t: Translator<SearchKey>, isDepthFirst: boolean): string[] {
  const cell = textOf({ x: 888, y: 88 });
  return [
    joined([t.phrase('found', { cell, n: 888 }), isDepthFirst ? t.phrase('following', { n: 888 }) : []]),
    joined([t.phrase('exhausted'), t.phrase('farthest', { cell })]),
    joined([t.phrase('noFood', { cell }), t.phrase('enqueued', { cells: [cell, cell, cell].join(' ') })]),
  ];
}

/** The row of boxes, for a screen reader. */
export function queueInWords(search: SearchState, t: Translator<SearchKey>): string {
  const waiting = search.isDepthFirst ? [...search.waiting].reverse() : search.waiting;
  const more = waiting.length > MAX_SPOKEN ? ' …' : '';
  return waiting.length > 0 ? t('queueHolds', { cells: listOf(waiting.slice(0, MAX_SPOKEN)) + more }) : '';
}

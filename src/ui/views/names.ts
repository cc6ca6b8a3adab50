import { html } from 'lit';
import { isLinear, numberOf, type QueueState } from '../../core/structures/queue.js';
import { KK, type Names, type Phrase, phrase, PK, pointerIn, textOf } from '../../i18n/phrase.js';
import type { GameKey, Translator } from '../../i18n/translator.js';
import type { QueueMoment } from '../frames/frame.js';

/** What the two pointers are called: the teacher's names, or else the structure's own. */
export function namesOf({ names, queue }: Pick<QueueMoment, 'names' | 'queue'>, say: Translator): Names {
  return names ?? queue.storage.pointerNames ?? { pk: say('front'), kk: say('rear') };
}

export const titleOf = (queue: QueueState): GameKey => (isLinear(queue) ? 'linear' : queue.storage.name);

/** Where the two pointers stand. */
export const bothPointers = ({ queue, pointers }: Pick<QueueMoment, 'queue' | 'pointers'>): Phrase =>
  phrase`${PK} = ${numberOf(queue, pointers.pk)}, ${KK} = ${numberOf(queue, pointers.kk)}`;

/** A phrase with each pointer's name in that pointer's colour. */
export function coloured(pieces: Phrase, names: Names): unknown[] {
  const shown: unknown[] = [];
  let text = '';
  for (const piece of pieces) {
    const pointer = pointerIn(piece);
    if (pointer) {
      shown.push(text, html`<code class=${pointer} translate="no">${names[pointer]}</code>`);
      text = '';
    } else {
      text += textOf(piece);
    }
  }
  return [...shown, text];
}

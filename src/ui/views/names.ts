import { html } from 'lit';
import type { Frame } from '../frames/frame.js';
import { KK, phrase, PK, pointerIn, textOf, type Names, type Phrase } from '../../i18n/phrase.js';
import type { Key, Say } from '../../i18n/say.js';
import { isLinear, numberOf, type QueueState } from '../../core/structures/queue.js';

/** What the two pointers are called: the teacher's names, or else the structure's own. */
export function namesOf({ names, queue }: Pick<Frame, 'names' | 'queue'>, say: Say): Names {
  if (names) return names;
  if (queue.kind === 'ring') return { pk: 'pk', kk: 'kk' };
  if (queue.kind === 'counted-ring') return { pk: 'pk', kk: 'head' };
  return { pk: say('front'), kk: say('rear') };
}

export const titleOf = (queue: QueueState): Key => (isLinear(queue) ? 'linear' : queue.kind);

/** Where the two pointers stand. */
export const bothPointers = ({ queue, pointers }: Pick<Frame, 'queue' | 'pointers'>): Phrase =>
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

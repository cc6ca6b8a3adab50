import { html, type TemplateResult } from 'lit';
import type { Say } from '../../i18n/say.js';
import type { ShuffleKey } from '../../i18n/voices.js';
import { range } from '../../structures/bounds.js';
import { band, swapping, type Band } from '../../views/band/band.js';
import { trackOf } from '../../views/band/track.js';
import { icon } from '../../views/icons.js';
import { button, select } from '../../views/widgets.js';
import type { OneShuffle } from './one-shuffle.js';
import { SHUFFLES } from './shuffles.js';

function cardsOf({ size, cards, latest, swap }: OneShuffle, width: number): Band {
  const markers = latest && [
    { name: 'j', look: 'kk', index: latest.j },
    { name: 'i', look: 'pk', index: latest.i },
  ];
  const still: Band = {
    track: trackOf({ shown: range(0, size), letters: 1, width }),
    slotAt: (place) => ({ value: cards[place], look: place >= (latest?.i ?? size) ? 'food' : 'live' }),
    markers,
  };
  return swapping(still, swap);
}

function caption({ shuffle, size, latest, isFinished }: OneShuffle, t: Say<ShuffleKey>): string {
  if (!latest) return t('unshuffled');
  const { i, j, cards } = latest;
  const draw = `i = ${i}, j = random(${shuffle.choices(i, size)}) = ${j}`;
  const swap = i === j ? t('stays', { draw, a: cards[i] }) : t('swaps', { draw, a: cards[j], b: cards[i] });
  return isFinished ? `${swap} ${t('result', { order: cards.join('') })}` : swap;
}

/** A few cards, and the buttons that shuffle them one swap at a time. */
export function oneShuffleView(one: OneShuffle, width: number, t: Say<ShuffleKey>, say: Say): TemplateResult {
  const methods = select({
    label: t('whichShuffle'),
    values: SHUFFLES,
    chosen: one.shuffle,
    nameOf: ({ name }) => t(name),
    choose: (shuffle) => one.choose(shuffle),
  });
  const order = one.cards.join(' ');
  return html`<div class="one">
    <div class="cards" translate="no" role="img" aria-label=${order}>${band(cardsOf(one, Math.min(width, 400)))}</div>
    <p class="caption" role="status">${caption(one, t)}</p>
    <div class="row controls">
      ${button(say('stepBack'), () => one.step(-1), { content: icon('back'), isIdle: !one.latest })}
      ${button(t('nextSwap'), () => one.step(1), { content: [t('nextSwap'), icon('on')], isIdle: one.isFinished })}
      ${button(t('again'), () => one.again())}
      ${methods}
    </div>
  </div>`;
}

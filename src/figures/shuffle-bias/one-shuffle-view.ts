import { html, nothing, type TemplateResult } from 'lit';
import type { ShuffleKey } from '../../i18n/messages/shuffles.js';
import type { Translator } from '../../i18n/translator.js';
import { icon } from '../../ui/views/icons.js';
import { button, select } from '../../ui/views/widgets.js';
import { cardsPicture } from './cards-picture.js';
import type { OneShuffle } from './one-shuffle.js';
import type { ShuffleParts } from './parts.js';
import { SHUFFLES } from './shuffles.js';

function caption(
  { shuffle, size, latest, isFinished }: OneShuffle,
  parts: ShuffleParts,
  t: Translator<ShuffleKey>,
): string {
  if (!latest) return t(parts.counts ? 'unshuffled' : 'inOrder');
  const { i, j, cards } = latest;
  const draw = `i = ${i}, j = random(${shuffle.choices(i, size)}) = ${j}`;
  const swap = i === j ? t('stays', { draw, a: cards[i] }) : t('swaps', { draw, a: cards[j], b: cards[i] });
  return isFinished ? `${swap} ${t('result', { order: cards.join('') })}` : swap;
}

/** A few cards, and the buttons that shuffle them one swap at a time. `extra` joins the buttons. */
export function oneShuffleView(
  one: OneShuffle,
  parts: ShuffleParts,
  extra: unknown,
  t: Translator<ShuffleKey>,
  say: Translator,
): TemplateResult {
  const methods = select({
    label: t('whichShuffle'),
    values: SHUFFLES,
    chosen: one.shuffle,
    nameOf: ({ name }) => t(name),
    choose: (shuffle) => one.choose(shuffle),
  });
  const back = button(say('stepBack'), () => one.step(-1), { content: icon('back'), isIdle: !one.latest });
  return html`<div class="one">
    ${cardsPicture(one)}
    <p class="caption" role="status">${caption(one, parts, t)}</p>
    <div class="row controls">
      ${parts.isWhole ? back : nothing}
      ${button(t('nextSwap'), () => one.step(1), { content: [t('nextSwap'), icon('on')], isIdle: one.isFinished })}
      ${button(t('again'), () => one.again())}
      ${parts.method ? methods : nothing}${extra}
    </div>
  </div>`;
}

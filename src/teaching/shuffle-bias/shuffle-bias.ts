import { html, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { KitElement } from '../../elements/base/kit-element.js';
import { shufflesVoices } from '../../i18n/voices.js';
import { wholeNumber } from '../../input/attribute.js';
import { theme } from '../../views/styles/theme.js';
import { select } from '../../views/widgets.js';
import { heatMaps } from './heat-maps.js';
import { ordersTable } from './orders.js';
import { styles } from './styles.js';

const MOST_COUNTED = 5;
const SIZES = [3, 4, 5, 8, 16, 32, 52];

/**
 * Compares three shuffles that look alike: exact counts of every order for a small deck, and a heat map of where each
 * card ends for a bigger one.
 *
 * @tag shuffle-bias
 * @fires {CustomEvent<{ message: string }>} snake-error - An attribute is bad.
 * @csspart panel - The whole panel.
 * @csspart error - The message about a bad attribute.
 */
export class ShuffleBias extends KitElement {
  static override styles = [theme, styles];

  /** The deck's size, from 3 to 52; 3 by default. Up to 5, every order is counted. */
  @property() cards?: number | string;

  /** The pupil's choice, which stands until the page makes another. */
  @state() private chosenSize?: number;

  #deck = this.given.read({ cards: wholeNumber(3, 52, 3) }, (before) => {
    if (this.#deck.cards !== before.cards) this.chosenSize = undefined;
  });

  protected override render(): TemplateResult {
    const t = shufflesVoices[this.locale.language];
    const cards = this.chosenSize ?? this.#deck.cards;
    const sizes = select({
      label: t('deck'),
      values: [...new Set([...SIZES, cards])].sort((a, b) => a - b),
      chosen: cards,
      nameOf: (n) => t('cards', { n }),
      choose: (size) => {
        this.chosenSize = size;
      },
    });
    return this.themed(html`<div class="panel" part="panel">
      <div class="heading"><b>${t('title')}</b>${sizes}</div>
      <p class="muted">${t('method')}</p>
      ${cards <= MOST_COUNTED ? ordersTable(cards, t) : heatMaps(cards, t)}
    </div>`);
  }
}

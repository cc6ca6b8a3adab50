import { html, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { Size } from '../../controllers/size.js';
import { listenToClicker } from '../../controllers/wall.js';
import { KitElement } from '../../elements/base/kit-element.js';
import { shufflesVoices } from '../../i18n/voices.js';
import { wholeNumber } from '../../input/attribute.js';
import { bandStyles } from '../../views/styles/band.js';
import { theme } from '../../views/styles/theme.js';
import { select } from '../../views/widgets.js';
import { heatMaps } from './heat-maps.js';
import { oneShuffleView } from './one-shuffle-view.js';
import { OneShuffle } from './one-shuffle.js';
import { ordersTable } from './orders.js';
import { styles } from './styles.js';

const MOST_COUNTED = 5;
const SIZES = [3, 4, 5, 8, 16, 32, 52];

/**
 * Steps through one shuffle, and then compares three that look alike: exact counts of every order for a small deck,
 * and a heat map of where each card ends for a bigger one.
 *
 * @tag shuffle-bias
 * @fires {CustomEvent<{ message: string }>} snake-error - An attribute is bad.
 * @csspart panel - The whole panel.
 * @csspart error - The message about a bad attribute.
 */
export class ShuffleBias extends KitElement {
  static override styles = [theme, bandStyles, styles];

  /** The deck's size, from 3 to 52; 3 by default. Up to 5, every order is counted. */
  @property() cards?: number | string;

  /** The pupil's choice, which stands until the page makes another. */
  @state() private chosenSize?: number;

  #deck = this.given.read({ cards: wholeNumber(3, 52, 3) }, (before) => {
    if (this.#deck.cards !== before.cards) this.chosenSize = undefined;
  });

  #one = new OneShuffle(this);
  #size = new Size(this);

  constructor() {
    super();
    listenToClicker(this, (by) => this.#one.step(by));
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.#one.resize(this.#cards);
  }

  protected override render(): TemplateResult {
    const t = shufflesVoices[this.say.language];
    const cards = this.#cards;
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
      <div class="heading">
        <b>${t('title')}</b>${sizes}<div class="controls tools">${this.fullScreenButton()}</div>
      </div>
      <p class="muted">${t('method')}</p>
      ${this.#size.gauge}${oneShuffleView(this.#one, this.#size.across, t, this.say)}
      ${guard([cards, t], () => (cards <= MOST_COUNTED ? ordersTable(cards, t) : heatMaps(cards, t)))}
    </div>`);
  }

  get #cards(): number {
    return this.chosenSize ?? this.#deck.cards;
  }
}

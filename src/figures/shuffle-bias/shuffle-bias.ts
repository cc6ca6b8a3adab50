import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { wholeNumber } from '../../core/input/attribute.js';
import { wordList } from '../../core/input/look.js';
import { at } from '../../core/structures/checked.js';
import { type ShuffleKey, shufflesMessages } from '../../i18n/messages/shuffles.js';
import type { Translator } from '../../i18n/translator.js';
import { listenToClicker } from '../../ui/controllers/fullscreen.js';
import { define } from '../../ui/elements/define.js';
import { KitElement } from '../../ui/elements/kit-element.js';
import { theme } from '../../ui/styles/theme.js';
import { classes, select } from '../../ui/views/widgets.js';
import { heatMaps } from './heat-maps.js';
import { MAX_CARDS, OneShuffle } from './one-shuffle.js';
import { oneShuffleView } from './one-shuffle-view.js';
import { ordersTable } from './orders.js';
import { partsOf, SHOWN, type ShuffleParts } from './parts.js';
import { SHUFFLES } from './shuffles.js';
import { styles } from './styles.js';

const MAX_COUNTED = 5;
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
  static override styles = [theme, styles];

  /** The deck's size, from 3 to 52; 3 by default. Up to 5, every order is counted. */
  @property() cards?: number | string;
  /** Any of `shuffle` (one run), `method` (which shuffle runs), `counts` and `size`; everything by default. */
  @property() show?: string;

  /** The pupil's choice, which stands until the page makes another. */
  @state() private chosenSize?: number;

  #given = this.given.read({ cards: wholeNumber(3, 52, 3), show: wordList(SHOWN) }, (before) => {
    if (this.#given.cards !== before.cards) this.chosenSize = undefined;
  });

  #one = new OneShuffle(this);

  constructor() {
    super();
    listenToClicker(this, (by) => this.#one.step(by));
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.#one.resize(this.#cards);
    const usual = at(SHUFFLES, 0);
    if (!partsOf(this.#given.show).method && this.#one.shuffle !== usual) this.#one.choose(usual);
  }

  protected override render(): TemplateResult {
    const t = shufflesMessages(this.say.language);
    const cards = this.#cards;
    const parts = partsOf(this.#given.show);
    const sizes = parts.size ? this.#sizes(parts, t) : nothing;
    const heading = html`<div class="heading">
      <b>${t('title')}</b>${sizes}<div class="controls tools">${this.fullScreenButton()}</div>
    </div>`;
    const counts = guard([cards, t], () => (cards <= MAX_COUNTED ? ordersTable(cards, t) : heatMaps(cards, t)));
    return this.themed(html`<div class=${classes('panel', !parts.counts && 'uncounted')} part="panel">
      ${parts.counts ? heading : nothing}
      ${parts.counts || parts.method ? html`<p class="muted">${t('method')}</p>` : nothing}
      ${parts.shuffle ? oneShuffleView(this.#one, parts, parts.counts ? nothing : sizes, t, this.say) : nothing}
      ${parts.counts ? counts : nothing}
    </div>`);
  }

  /** With no counts, it offers only the decks that one run can show. */
  #sizes({ counts }: ShuffleParts, t: Translator<ShuffleKey>): TemplateResult {
    const chosen = counts ? this.#cards : this.#one.size;
    const offered = counts ? SIZES : [...SIZES.filter((size) => size < MAX_CARDS), MAX_CARDS];
    return select({
      label: t('deck'),
      values: [...new Set([...offered, chosen])].sort((a, b) => a - b),
      chosen,
      nameOf: (n) => t('cards', { n }),
      choose: (size) => {
        this.chosenSize = size;
      },
    });
  }

  get #cards(): number {
    return this.chosenSize ?? this.#given.cards;
  }
}

define('shuffle-bias', ShuffleBias);

declare global {
  interface HTMLElementTagNameMap {
    'shuffle-bias': ShuffleBias;
  }
}

import { css, html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { cellOfIndex, sameCell } from '../../structures/cell.js';
import type { Deck } from '../../structures/deck.js';
import type { Retry } from '../../structures/retry.js';
import { Explorer } from '../shared/explorer.js';
import { paintOverview } from '../shared/overview.js';
import { PanelElement } from '../shared/panel-element.js';
import type { Stage } from '../shared/stage.js';
import { boxes, pointerMark, stripStyles } from '../shared/strip.js';
import { theme } from '../shared/theme.js';
import { button, icon } from '../shared/widgets.js';
import { windowsAround } from '../shared/windows.js';
import { cardsIn, frameCount, frameOf, haltedFrame, roleOf } from './deal-frames.js';
import { DealPlayer } from './deal-player.js';

const BOX_PIXELS = 44;
const ROLES = [
  { look: '', key: 'inDeck' },
  { look: 'food', key: 'dealt' },
  { look: 'live', key: 'taken' },
] as const;

const styles = css`
  .panel { justify-content: space-between; gap: 0.15em; min-height: 12.5em; }
  .heading { flex-wrap: wrap; }
  .heading > span { flex: 1; white-space: nowrap; }
  .overview { width: 100%; height: 0.7em; }
  .arc { display: block; width: 100%; height: 0.9em; margin-bottom: -0.2em; overflow: visible; }
  .arc path { fill: none; stroke: var(--alarm); stroke-width: 2.5; vector-effect: non-scaling-stroke; }
  .deck > * { max-width: none; }
  .box.written { outline-color: var(--alarm); }
  .box.food { border-radius: 1em; }
  .below b { color: var(--alarm); }
  .legend { justify-content: center; gap: 0 1em; font-size: 0.85em; }
  .legend .box { display: inline-block; width: 1.3em; height: 0.9em; vertical-align: -0.1em; }
  .caption { min-height: 1.3em; text-align: center; }
  @container (width < 40em) {
    .panel { font-size: 0.9em; }
    .caption { min-height: 2.6em; }
  }
  @container (width < 28em) {
    .heading > span { flex-basis: 100%; }
    .strip { font-size: 0.85em; }
    .caption { min-height: 3.9em; }
  }
`;

/**
 * How a game places its food: the deck with its partition, draws and swaps, or each guess of a retry.
 *
 * @tag deck-visualizer
 * @fires {CustomEvent<{ message: string }>} snake-error - An attribute is bad.
 * @csspart panel - The whole panel.
 * @csspart error - The message about a bad attribute.
 */
export class DeckVisualizer extends PanelElement {
  static override styles = [theme, stripStyles, styles];

  #explorer = new Explorer(this, () => this.stage);
  #player = new DealPlayer(this);
  #paintOverview?: (canvas: HTMLCanvasElement | null) => void;

  /** @internal */
  protected content(): unknown {
    const { stage } = this;
    if (!stage) return nothing;
    const { timeline, pointed, isRunning } = stage;
    const { placer, log } = timeline.program;
    const isFresh = placer.placedAt === log.tick;
    const halt = isFresh && timeline.line > 0 ? timeline.line : 0;
    const dealKey = [timeline.settings.seed, placer.placedAt, halt, timeline.program.food.length > 0 || halt].join();
    if (placer.kind === 'deal') this.#player.sync(placer, dealKey, isFresh, isRunning);

    // Most ticks leave the deck alone, and then so do we.
    const { index, cursor } = this.#explorer;
    const shows = [
      placer,
      dealKey,
      this.#player.frame,
      pointed,
      index,
      cursor,
      isRunning,
      this.width,
      this.locale.language,
    ];
    return html`<div class="panel" part="panel">
      ${guard(shows, () => (placer.kind === 'deal' ? this.#deal(stage, placer, halt > 0) : this.#retry(stage, placer)))}
    </div>`;
  }

  protected override updated(): void {
    super.updated();
    this.#paintOverview?.(this.renderRoot.querySelector('canvas'));
    this.#paintOverview = undefined;
  }

  #windows(count: number, lit: number, anchors: (number | undefined)[]): number[] {
    const { cursor, hovered } = this.#explorer;
    const room = Math.max(9, Math.min(16, Math.floor((this.width || 700) / BOX_PIXELS)));
    return windowsAround(count, [cursor, hovered === undefined && lit >= 0 ? lit : undefined, ...anchors], room);
  }

  #heading({ kind, placedAt }: Deck | Retry, buttons?: unknown) {
    return html`<div class="heading">
      <span><b>${this.say(kind)}</b> <span class="muted">${this.say('placedAt', { n: placedAt })}</span></span>${buttons}
    </div>`;
  }

  #deal({ timeline, pointed, isRunning }: Stage, deck: Deck, isHalted: boolean) {
    const { say } = this;
    const player = this.#player;
    const frame = isHalted
      ? haltedFrame(deck, timeline.recording.steps.at(-1)!)
      : frameOf(deck, player.frame ?? frameCount(deck) - 1);
    const { caption, a, b, live } = frame;
    const { cards, cells } = cardsIn(deck, frame);
    const cellOf = (place: number) => cellOfIndex(cells[place]!, deck.cols);
    const roleAt = (place: number) => roleOf(cards[place]!, place, frame);
    this.#paintOverview = (canvas) => paintOverview(canvas, cards.length, 1, roleAt);

    const lit = pointed ? cells.indexOf(pointed.y * deck.cols + pointed.x) : -1;
    const firstTaken = cards.indexOf(-1);
    const dealt = live === undefined ? [] : [live, live + 1, live + 2].filter((place) => place < deck.front);
    const shown = this.#windows(cards.length, lit, [a, b, ...dealt, firstTaken < 0 ? (a ?? 0) : firstTaken]);
    const isPartition = live === undefined && b !== undefined;
    const mark = (place: number) =>
      isPartition
        ? [place === a ? pointerMark('i', 'pk') : '', place === b ? pointerMark('j', 'kk') : '']
        : place === a
          ? pointerMark('', 'pk')
          : '';

    const [from, to] = [a, b].map((place) => shown.indexOf(place!) + 0.5) as [number, number];
    const hasArc = (caption === 'dealPack' || caption === 'dealSwap') && Math.min(from, to) > 0;
    const card = cards[(caption === 'dealSwap' ? b : a) ?? 0]!;
    const counts = [0, 0, 0];
    cards.forEach((_, place) => counts[roleAt(place)]!++);

    const buttons = [
      button(say('stepBack'), () => player.step(-1), icon('back'), isHalted),
      button(say('watch'), () => player.watch(), undefined, isHalted),
      button(say('stepOn'), () => player.step(1), icon('on'), isHalted),
    ];
    return html`${this.#heading(deck, buttons)}
      <svg class="arc" viewBox="0 0 ${shown.length} 1" preserveAspectRatio="none" aria-hidden="true">
        <path d=${hasArc ? `M${from} 1C${from} -.3 ${to} -.3 ${to} 1` : ''} />
      </svg>
      ${this.#explorer.list(
        { label: say('deal'), count: cards.length, start: a ?? 0, cellOf },
        'strip deck',
        boxes(shown, this.#explorer, (place) => ({
          value: cards[place],
          look: `${ROLES[roleAt(place)]!.look} ${place === lit ? 'lit' : place === a || place === b ? 'written' : ''}`,
          state: say(ROLES[roleAt(place)]!.key),
          below: mark(place),
        })),
      )}
      <canvas class="overview" aria-hidden="true"></canvas>
      <div class="row legend">
        ${ROLES.map(({ look, key }, role) => html`<span><span class="box ${look}"></span> ${say(key)}: ${counts[role]}</span>`)}
      </div>
      <p class="caption" aria-live=${isRunning || player.frame === undefined ? 'off' : 'polite'}>
        ${say(caption, { a, b, n: b === undefined ? live : b + 1, card, cell: cellOfIndex(card, deck.cols) })}
      </p>`;
  }

  #retry({ pointed }: Stage, retry: Retry) {
    const { say } = this;
    const { tries } = retry;
    const lit = tries.findIndex((guess) => sameCell(guess, pointed));
    const rejected = tries.filter(({ isFree }) => !isFree).length;

    return html`${this.#heading(retry)}
      <p class="caption muted">${say('retryMeans')}</p>
      ${this.#explorer.list(
        { label: say('retry'), count: tries.length, start: 0, cellOf: (index) => tries[index] },
        'strip',
        boxes(this.#windows(tries.length, lit, [tries.length - 1, 0]), this.#explorer, (index) => {
          const { isFree } = tries[index]!;
          return {
            value: tries[index],
            look: `${isFree ? 'food' : 'stale'} ${index === lit ? 'lit' : ''}`,
            state: say(isFree ? 'accepted' : 'rejected'),
            below: isFree ? '✓' : '✗',
          };
        }),
      )}
      <p class="caption">${tries.length > 0 ? say('tries', { n: tries.length, rejected }) : say('noTries')}</p>`;
  }
}

import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { prefersStillness } from '../../controllers/clock.js';
import { Explorer } from '../../controllers/explorer.js';
import { Size } from '../../controllers/size.js';
import { hasGame, type GameFrame, type GameState } from '../../frames/frame.js';
import { clamp } from '../../structures/bounds.js';
import { slotStyles } from '../../views/styles/slots.js';
import { theme } from '../../views/styles/theme.js';
import { PanelElement } from '../base/panel-element.js';
import { dealPicture } from './deal-picture.js';
import { DealPlayer } from './deal-player.js';
import type { Placing } from './placing.js';
import { retryPicture } from './retry-picture.js';
import { styles } from './styles.js';

const BOX_PIXELS = 44;
const FEWEST_BOXES = 9;
const MOST_BOXES = 16;

/** Tells one placing from another. Copies of a placer share its swaps and guesses, and no two placings do. */
function identityOf({ program: { placer, log }, line }: GameState): unknown {
  const isUnderWay = line > 0 && placer.placedAt === log.tick;
  const latest = placer.kind === 'deal' ? placer.swaps.at(-1) : placer.tries.at(-1);
  return isUnderWay ? placer : (latest ?? placer);
}

function hasJustDealt({ game, previous, cause }: GameFrame): boolean {
  const before = previous?.game?.program.placer.placedAt ?? Infinity;
  return cause === 'tick' && game.program.placer.placedAt > before;
}

/**
 * How a game places its food: the deck with its partition, draws and swaps, or each guess of a retry.
 *
 * @tag deck-visualizer
 * @fires {CustomEvent<{ message: string }>} snake-error - An attribute is bad.
 * @csspart panel - The whole panel.
 * @csspart error - The message about a bad attribute.
 */
export class DeckVisualizer extends PanelElement {
  static override styles = [theme, slotStyles, styles];

  #explorer = new Explorer(this, 'deck', (pointing) => this.follower.send({ type: 'point', pointing }));
  #player = new DealPlayer(this);
  #size = new Size(this);
  /** The identity of the placing on display. */
  #shown: unknown;

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const { frame } = this.follower;
    if (hasGame(frame)) this.#keepUpWith(frame);
  }

  protected override render(): TemplateResult {
    const { frame } = this.follower;
    if (!hasGame(frame)) return this.themed(nothing);

    const { say } = this;
    const boxes = Math.floor(this.#size.width / BOX_PIXELS) || MOST_BOXES;
    const room = clamp(boxes, FEWEST_BOXES, MOST_BOXES);
    const placing: Placing = { frame, explorer: this.#explorer, room, say };
    const { placer } = frame.game.program;
    const draw = () =>
      placer.kind === 'deal' ? dealPicture(placer, this.#player, placing) : retryPicture(placer, placing);

    // Most ticks leave the food alone, and then so do we.
    const shows = [this.#shown, this.#player.place, frame.pointing, this.#explorer.cursor, frame.isRunning, room, say];
    return this.themed(html`<div class="panel" part="panel">${guard(shows, draw)}</div>${this.#size.gauge}`);
  }

  /** A deal that happens in play is shown step by step, until a pause or the next deal. */
  #keepUpWith(frame: GameFrame): void {
    const { placer } = frame.game.program;
    const identity = identityOf(frame.game);
    const isNew = identity !== this.#shown;
    this.#shown = identity;

    const isWorthShowing = isNew && frame.isRunning && hasJustDealt(frame) && !prefersStillness();
    if (isWorthShowing && placer.kind === 'deal') this.#player.play(placer, 'besidePlay');
    else if (isNew || (this.#player.isBesidePlay && !frame.isRunning)) this.#player.stop();
  }
}

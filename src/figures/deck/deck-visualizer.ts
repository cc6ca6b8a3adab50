import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { DeckState } from '../../core/structures/deck.js';
import { stepsOf } from '../../core/structures/steps.js';
import { Explorer } from '../../ui/controllers/explorer.js';
import { Size } from '../../ui/controllers/size.js';
import { define } from '../../ui/elements/define.js';
import { VisualizerElement } from '../../ui/elements/visualizer-element.js';
import { type GameFrame, gameIn, type GameState, hasGame, type Move } from '../../ui/frames/frame.js';
import { timeAllowed } from '../../ui/motion/motion-controller.js';
import { SwapController } from '../../ui/motion/swap-controller.js';
import { prefersStillness } from '../../ui/motion/tween.js';
import { theme } from '../../ui/styles/theme.js';
import { arrayDiagramStyles } from '../../ui/views/array-diagram/styles.js';
import { type Dealing, dealPicture } from './deal-picture.js';
import { DealPlayer } from './deal-player.js';
import { haltedStage, stageOf } from './deal-stages.js';
import type { Placing } from './placing.js';
import { retryPicture } from './retry-picture.js';
import { styles } from './styles.js';

/** Tells one placing from another. Copies of a placer share its swaps and guesses, and no two placings do. */
function identityOf({ program: { placer, log }, line }: GameState): unknown {
  const isUnderWay = line > 0 && placer.placedAt === log.tick;
  const latest = placer.kind === 'deal' ? placer.swaps.at(-1) : placer.tries.at(-1);
  return isUnderWay ? placer : (latest ?? placer);
}

function hasJustDealt({ game, previous, cause }: GameFrame): boolean {
  const before = gameIn(previous)?.program.placer.placedAt ?? Infinity;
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
export class DeckVisualizer extends VisualizerElement {
  static override styles = [theme, arrayDiagramStyles, styles];

  #explorer = new Explorer(this, 'deck', (pointing) => this.follower.send({ type: 'point', pointing }));
  #swapper = new SwapController(this);
  #player = new DealPlayer(this, (pair, isReversed, ms) => this.#swapper.play(pair, isReversed, this.#timeFor(ms)));
  #size = new Size(this);
  /** The identity of the placing on display. */
  #placing: unknown;
  #move?: Move;

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const { frame } = this.follower;
    if (hasGame(frame)) this.#keepUpWith(frame);
  }

  protected override render(): TemplateResult {
    const { frame } = this.follower;
    if (!hasGame(frame)) return this.themed(nothing);

    const { say, shown: show } = this;
    const width = this.#size.across;
    const swap = this.ink ? undefined : this.#swapper.swap;
    const placing: Placing = { frame, explorer: this.#explorer, width, show, tools: this.tools(), say };
    const { placer } = frame.game.program;
    const draw = () =>
      placer.kind === 'deal'
        ? dealPicture({ ...this.#dealing(frame, placer), swap }, placing)
        : retryPicture(placer, placing);

    // Most ticks leave the food alone, and then so do we.
    const state = [this.#placing, this.#player.place, swap, frame.pointing, this.#explorer.cursor, frame.isRunning];
    const content = guard([...state, width, show, say], draw);
    return this.themed(html`<div class="panel" part="panel">${this.#size.gauge}${content}</div>`);
  }

  /** @internal A clicker steps the deal, as the panel's own buttons do. */
  protected override stepBy(by: number): void {
    const placer = gameIn(this.follower.frame)?.program.placer;
    if (placer?.kind === 'deal') this.#player.step(placer, by);
    else super.stepBy(by);
  }

  /** Where line stepping has halted the deal, or else where the player is. */
  #dealing({ game: { line, program }, steps }: GameFrame, deck: DeckState): Dealing {
    const haltedAt = line > 0 && deck.placedAt === program.log.tick ? steps.at(-1) : undefined;
    const stage = haltedAt ? haltedStage(deck, haltedAt) : stageOf(deck, this.#player.place);
    return { deck, stage, player: this.#player, isHalted: haltedAt !== undefined };
  }

  /** Fast play has no motion. */
  #timeFor(ms: number): number {
    const { frame } = this.follower;
    return hasGame(frame) && timeAllowed(frame) > 0 ? ms : 0;
  }

  /** A deal that happens in play is shown step by step, until a pause or the next deal. */
  #keepUpWith(frame: GameFrame): void {
    const { placer } = frame.game.program;
    const identity = identityOf(frame.game);
    const isNew = identity !== this.#placing;
    this.#placing = identity;

    const isWorthShowing = isNew && frame.isRunning && hasJustDealt(frame) && !prefersStillness();
    if (isWorthShowing && placer.kind === 'deal') this.#player.play(placer, 'besidePlay');
    else if (isNew || (this.#player.isBesidePlay && !frame.isRunning)) this.#player.stop();

    const { move } = frame;
    if (move === this.#move) return;
    this.#move = move;
    if (frame.isRunning || !this.hasUpdated) return;
    const swap = stepsOf(move?.steps ?? [], 'deck.pack', 'deck.swap').at(-1);
    // A whole tick back shows an earlier deal, in which that swap has no part.
    const isOnDisplay = !move?.isReversed || frame.game.line > 0;
    this.#swapper.play(swap && isOnDisplay ? [swap.from, swap.to] : undefined, move?.isReversed ?? false);
  }
}

define('deck-visualizer', DeckVisualizer);

declare global {
  interface HTMLElementTagNameMap {
    'deck-visualizer': DeckVisualizer;
  }
}

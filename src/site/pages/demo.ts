import type { SnakeGame } from '../../figures/snake-game/snake-game.js';
import { isShortcut } from '../../ui/controllers/events.js';
import { prefersStillness } from '../../ui/motion/tween.js';
import { linkedGame } from './linked-game.js';

/** Left to itself, it goes slowly enough for its sentences to be read. */
const PLAYERS_TICK_MS = 300;

/** A link to a game says only where its look is unusual, so it needs a game with no look of its own. */
function makeWayForLink(demo: HTMLElement): void {
  const game = document.createElement('snake-game');
  document.body.classList.add('linked');
  demo.replaceWith(game);
  void customElements.whenDefined('snake-game').then(() => game.focus({ preventScroll: true }));
}

/** "Play again" begins a game of the player's own, without the moves that led to her first. */
function forgetMovesAtRestart(game: SnakeGame): void {
  const forget = () => {
    if (game.currentTick > 0 || !game.moves) return;
    const wasPlaying = game.playing;
    Object.assign(game, { moves: '', tick: 0 });
    if (wasPlaying) game.play();
  };
  game.addEventListener('snake-seek', () => queueMicrotask(forget));
}

const recordedMoves = (game: SnakeGame) => new URLSearchParams(game.toReplay()).get('moves');

/** The first page's game follows its `moves`, round and round, until someone steers. */
function playItself(game: SnakeGame): void {
  const lastTick = game.moves?.length ?? 0;
  const demoMoves = recordedMoves(game);
  const alone = new AbortController();
  const { signal } = alone;

  const beginAgain = () => {
    const wasPlaying = game.playing;
    game.reset();
    if (wasPlaying) game.play();
  };
  const handOver = () => {
    alone.abort();
    game.tickMs = PLAYERS_TICK_MS;
    forgetMovesAtRestart(game);
  };
  /** A turn drops the moves ahead, whether it came from a key, the pad or a swipe. */
  const onTick = () => {
    if (recordedMoves(game) !== demoMoves) handOver();
    else if (game.currentTick === lastTick) beginAgain();
  };
  game.addEventListener('snake-tick', () => queueMicrotask(onTick), { signal });

  // Another textbook is another game, which opens paused.
  const start = () => signal.aborted || prefersStillness() || game.play();
  new MutationObserver(() => queueMicrotask(start)).observe(game, { attributeFilter: ['data-snake-convention'] });
  start();
}

/** An arrow steers at once, with no click first. Once the page is scrolled, or has the focus elsewhere, it is the page's. */
function takeFirstArrow(game: SnakeGame): void {
  addEventListener('keydown', (event) => {
    const { key, code, target } = event;
    if (!game.isConnected || target !== document.body || scrollY > 0 || !key.startsWith('Arrow') || isShortcut(event))
      return;
    event.preventDefault();
    game.focus({ preventScroll: true });
    game.dispatchEvent(new KeyboardEvent('keydown', { key, code }));
  });
}

export function connectDemo(demo: SnakeGame): void {
  const followLink = () => {
    if (demo.isConnected && linkedGame() === demo) makeWayForLink(demo);
  };
  addEventListener('hashchange', followLink);
  followLink();
  void customElements.whenDefined('snake-game').then(() => {
    if (!demo.isConnected) return;
    playItself(demo);
    takeFirstArrow(demo);
  });
}

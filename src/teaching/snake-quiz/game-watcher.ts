import { css } from 'lit';
import { whileConnected, type Host } from '../../elements/shared/connection.js';
import type { SnakeGame } from '../../elements/snake-game/snake-game.js';
import { DIRECTIONS } from '../../structures/cell.js';
import { questionAbout, sceneOf, type Kind } from './examiner.js';
import type { Question } from './question.js';

/** The pupil gets to play this long between questions; an edge case is waited for until the second figure. */
const [FEWEST_TICKS_APART, MOST_TICKS_APART] = [6, 24];

const concealing = css`
  :host(:not(snake-game)) .root, :host(snake-game) .frame > :not(.screen, .controls) { visibility: hidden; }
`;

interface Asker {
  gameId(): string | undefined;
  /** The kinds of question, the one whose turn it is first; none while no question is wanted. */
  kinds(): Kind[];
  ask(question: Question): void;
}

/** Watches the pupil's own game for a moment worth asking about, and holds it there with its panels covered. */
export class GameWatcher {
  #ticksSinceAsked = 0;
  #covered: HTMLElement[] = [];

  constructor(private host: Host, private asker: Asker) {
    whileConnected(host, (signal) => {
      host.getRootNode().addEventListener('snake-tick', (event) => event.target === this.game && this.#onTick(), { signal });
      signal.addEventListener('abort', () => this.release());
    });
  }

  get game(): SnakeGame | undefined {
    const id = this.asker.gameId();
    const element = id ? (this.host.getRootNode() as Partial<Document>).getElementById?.(id) : undefined;
    return element?.localName === 'snake-game' ? (element as SnakeGame) : undefined;
  }

  /** Says whether the game, as it stands, gave a question. */
  askNow(isGoodEnough: (question: Question, rank: number) => boolean = () => true): boolean {
    const { game } = this;
    const timeline = game?.stage?.timeline;
    if (!timeline || timeline.line > 0) return false;
    const kinds = this.asker.kinds();
    const direction = DIRECTIONS[timeline.history.moveAfter(timeline.tick) ?? -1] ?? timeline.heading;
    const scene = kinds.length > 0 ? sceneOf(timeline.program, direction) : undefined;
    const question = kinds.map((kind) => scene && questionAbout(scene, kind, timeline.tick)).find((question, rank) => question && isGoodEnough(question, rank));
    if (!question) return false;

    game.pause();
    this.#ticksSinceAsked = 0;
    const followers = [...(game.getRootNode() as Document).querySelectorAll<HTMLElement>('[for]')].filter(
      (panel) => panel.localName.endsWith('-visualizer') && panel.getAttribute('for') === game.id,
    );
    this.#covered = [game, ...followers];
    for (const element of this.#covered) {
      element.inert = true;
      element.shadowRoot?.adoptedStyleSheets.push(concealing.styleSheet!);
    }
    this.asker.ask(question);
    return true;
  }

  release(): void {
    for (const element of this.#covered.splice(0)) {
      const root = element.shadowRoot!;
      element.inert = false;
      root.adoptedStyleSheets = root.adoptedStyleSheets.filter((sheet) => sheet !== concealing.styleSheet);
    }
  }

  #onTick(): void {
    const ticks = ++this.#ticksSinceAsked;
    // Once the tick's own events are out; and a script that steps many ticks at once is asked only at the end.
    queueMicrotask(() => {
      if (ticks !== this.#ticksSinceAsked || ticks < FEWEST_TICKS_APART) return;
      this.askNow(({ isEdge, picture }, rank) => ticks >= MOST_TICKS_APART || picture === 'deck' || (rank === 0 && isEdge));
    });
  }
}

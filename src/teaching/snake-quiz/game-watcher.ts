import { whileConnected, type Host } from '../../elements/shared/connection.js';
import { GAME_ARRIVED } from '../../elements/shared/panel-element.js';
import type { SnakeGame } from '../../elements/snake-game/snake-game.js';
import { DIRECTIONS } from '../../structures/cell.js';
import { questionAbout, sceneOf, type Kind } from './examiner.js';
import type { Question } from './question.js';

/** The pupil gets to play this long between questions. */
const FEWEST_TICKS_APART = 6;
/** How long an edge case is waited for, and how long any question at all. */
const [TICKS_FOR_EDGE, TICKS_FOR_ANY] = [24, 120];

const PANELS = 'queue-visualizer, deck-visualizer, grid-visualizer, console-screen';

const veil = (selector: string) => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`${selector} { filter: blur(1em) grayscale(1); opacity: 0.4; clip-path: inset(0); }`);
  return sheet;
};

interface Asker {
  gameId(): string | undefined;
  /** The kinds of question, the one whose turn it is first; none while no question is wanted. */
  kinds(): Kind[];
  /** There is no question if the game has none to give. `wasInUse` tells whether the game had the keyboard. */
  ask(question: Question | undefined, wasInUse: boolean): void;
}

/** Watches the pupil's own game for a moment worth asking about, and holds it there with its panels veiled. */
export class GameWatcher {
  #ticksSinceAsked = 0;
  /** Present while a question is up. */
  #veil?: CSSStyleSheet;
  #covered: HTMLElement[] = [];

  constructor(
    private host: Host,
    private asker: Asker,
  ) {
    whileConnected(host, (signal) => {
      const onTick = (event: Event) => event.target === this.game && this.#onTick();
      host.getRootNode().addEventListener('snake-tick', onTick, { signal });
      for (const type of [GAME_ARRIVED, 'DOMContentLoaded']) {
        document.addEventListener(type, () => host.requestUpdate(), { signal });
      }
      this.#cover();
      signal.addEventListener('abort', () => this.#uncover());
    });
  }

  get game(): SnakeGame | undefined {
    const id = this.asker.gameId();
    const element = id ? (this.host.getRootNode() as Partial<Document>).getElementById?.(id) : undefined;
    return element?.localName === 'snake-game' ? (element as SnakeGame) : undefined;
  }

  askNow(): void {
    this.#ask(this.#questions()[0]);
  }

  release(): void {
    this.#uncover();
    this.#veil = undefined;
  }

  /** What the game, as it stands, gives to ask. With a planted bug, the rules that we teach would not hold. */
  #questions(kinds = this.asker.kinds()): Question[] {
    const timeline = this.game?.stage.timeline;
    if (!timeline || timeline.line > 0 || timeline.settings.bug !== 'none') return [];
    const direction = DIRECTIONS[timeline.history.moveAfter(timeline.tick) ?? -1] ?? timeline.heading;
    const scene = sceneOf(timeline.program, direction);
    return kinds.flatMap((kind) => (scene && questionAbout(scene, kind, timeline.tick)) ?? []);
  }

  #ask(question?: Question): void {
    const wasInUse = !!this.game?.matches(':focus-within');
    this.game?.pause();
    this.#ticksSinceAsked = 0;
    // The screen stays in view, unless the snake on it, or its status line, would tell the queue's size.
    const spared = question && question.picture !== 'pointers' ? '.screen' : '.unseen';
    this.#veil = veil(`:host(:not(snake-game)) .root, :host(snake-game) .frame > :not(${spared})`);
    this.#cover();
    this.asker.ask(question, wasInUse);
  }

  #cover(): void {
    const { game } = this;
    if (!game || !this.#veil) return;
    const followers = [...(game.getRootNode() as Document).querySelectorAll<HTMLElement & { for?: string }>(PANELS)];
    this.#covered = [game, ...followers.filter((panel) => panel.for === game.id)].filter(({ inert }) => !inert);
    for (const element of this.#covered) {
      element.inert = true;
      element.shadowRoot!.adoptedStyleSheets.push(this.#veil);
    }
  }

  #uncover(): void {
    for (const element of this.#covered.splice(0)) {
      const root = element.shadowRoot!;
      element.inert = false;
      root.adoptedStyleSheets = root.adoptedStyleSheets.filter((sheet) => sheet !== this.#veil);
    }
  }

  #onTick(): void {
    const ticks = ++this.#ticksSinceAsked;
    // Once the tick's own events are out; and a script that steps many ticks at once is asked only at the end.
    queueMicrotask(() => {
      const kinds = this.asker.kinds();
      // An inert game is being asked about by another quiz.
      if (ticks !== this.#ticksSinceAsked || ticks < FEWEST_TICKS_APART || kinds.length === 0 || this.game?.inert)
        return;
      const questions = this.#questions(kinds);
      // A deal is too rare to let pass.
      const question =
        questions.find(({ picture }) => picture === 'deck') ??
        (ticks >= TICKS_FOR_EDGE ? questions[0] : this.#questions(kinds.slice(0, 1)).find(({ isEdge }) => isEdge));
      if (question || ticks >= TICKS_FOR_ANY) this.#ask(question);
    });
  }
}

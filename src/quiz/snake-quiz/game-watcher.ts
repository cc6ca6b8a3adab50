import type { ReactiveController } from 'lit';
import type { Host } from '../../ui/controllers/connection.js';
import type { Follower } from '../../ui/controllers/follower.js';
import { gameIn, type Veil } from '../../ui/frames/frame.js';
import { send } from '../../ui/frames/requests.js';
import { questionAbout, type QuestionKind, sceneOf } from '../questions/game-generator.js';
import type { Question } from '../questions/question.js';

/** The pupil gets to play this long between questions. */
const MIN_TICKS_APART = 6;
/** How long an edge case is waited for, and how long any question at all. */
const TICKS_FOR_EDGE = 24;
const TICKS_FOR_ANY = 120;

export type GameQuestion = Question & { kind: QuestionKind };

interface QuestionOwner {
  /** The kinds of question, the one whose turn it is first; none while no question is wanted. */
  kinds(): QuestionKind[];
  /** There is no question if the game has none to give. `wasInUse` tells whether the game had the keyboard. */
  ask(question: GameQuestion | undefined, wasInUse: boolean): void;
}

/** The screen stays in view, unless the snake on it, or its status line, would tell the queue's size. */
const veilFor = (question?: Question): Veil => (question && question.picture !== 'pointers' ? 'structures' : 'all');

/** Watches the pupil's own game for a moment worth asking about, and holds it there with its panels veiled. */
export class GameWatcher implements ReactiveController {
  #game?: HTMLElement;
  #ticksSinceAsked = 0;
  /** Set while a question is up. */
  #veil?: Veil;
  #held?: HTMLElement;

  constructor(
    host: Host,
    private follower: Follower,
    private asker: QuestionOwner,
  ) {
    host.addController(this);
  }

  hostUpdate(): void {
    this.#watch(this.follower.target);
  }

  hostDisconnected(): void {
    this.#watch(undefined);
  }

  askNow(): void {
    this.#ask(this.#questions(this.asker.kinds())[0]);
  }

  /** Lets the game go on. */
  release(): void {
    this.#veil = undefined;
    this.#letGo();
  }

  #watch(game?: HTMLElement): void {
    if (game === this.#game) return;
    this.#game?.removeEventListener('snake-tick', this.#onTick);
    this.#letGo();
    this.#game = game;
    game?.addEventListener('snake-tick', this.#onTick);
    this.#hold();
  }

  /** An inert game is being held by another quiz. */
  #hold(): void {
    const game = this.#game;
    if (!game || !this.#veil || game.inert) return;
    this.#held = game;
    game.inert = true;
    send(game, { type: 'veil', veil: this.#veil });
  }

  #letGo(): void {
    if (!this.#held) return;
    this.#held.inert = false;
    send(this.#held, { type: 'veil' });
    this.#held = undefined;
  }

  /** What the game, as it stands, gives to ask. With a planted bug, the rules that we teach would not hold. */
  #questions(kinds: QuestionKind[]): GameQuestion[] {
    this.follower.refresh();
    const game = gameIn(this.follower.frame);
    if (!game || game.line > 0 || game.settings.bug !== 'none') return [];
    const scene = sceneOf(game.program, game.nextMove ?? game.heading);
    return kinds.flatMap((kind) => {
      const question = scene && questionAbout(scene, kind, game.tick);
      return question ? { ...question, kind } : [];
    });
  }

  #ask(question?: GameQuestion): void {
    const wasInUse = this.#game?.matches(':focus-within') ?? false;
    this.follower.send({ type: 'pause' });
    this.#ticksSinceAsked = 0;
    this.#veil = veilFor(question);
    this.#hold();
    this.asker.ask(question, wasInUse);
  }

  #onTick = (): void => {
    this.#ticksSinceAsked++;
    const ticks = this.#ticksSinceAsked;
    // Once the tick's own events are out; and a script that steps many ticks at once is asked only at the end.
    queueMicrotask(() => {
      if (ticks === this.#ticksSinceAsked) this.#considerAsking(ticks);
    });
  };

  #considerAsking(ticks: number): void {
    const kinds = this.asker.kinds();
    if (ticks < MIN_TICKS_APART || kinds.length === 0 || this.#game?.inert) return;

    const questions = this.#questions(kinds);
    // A deal is too rare to let pass.
    const aboutDeal = questions.find(({ picture }) => picture === 'deck');
    const edgeCase = () => this.#questions(kinds.slice(0, 1)).find(({ isEdge }) => isEdge);
    const question = aboutDeal ?? (ticks >= TICKS_FOR_EDGE ? questions[0] : edgeCase());
    if (question || ticks >= TICKS_FOR_ANY) this.#ask(question);
  }
}

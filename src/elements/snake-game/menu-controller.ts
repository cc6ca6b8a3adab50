import type { Say } from '../../locales/say.js';
import { choicesOf, drawPage, LOOKS, promptRow, type Choice, type PageName } from '../../programs/menus.js';
import { whileConnected, type Host } from '../shared/connection.js';
import type { MenuView } from '../shared/stage.js';
import type { Player } from './player.js';

/** Keys pressed in the panic of a crash should not answer the question that follows it. */
const AFTER_END_MS = 500;

/** Runs a game as the whole console program: title, menu, game over, play again. */
export class MenuController {
  page?: PageName;
  /** The speed of the difficulty chosen. */
  tickMs?: number;
  isOn = false;
  #afterEnd?: ReturnType<typeof setTimeout>;
  #shownAt?: string;

  constructor(
    host: Host,
    private player: Player,
    private playAgain: () => void,
  ) {
    host.addEventListener('snake-over', () => {
      if (!this.isOn || !player.timeline.hasEnded) return;
      this.show();
      this.#afterEnd = setTimeout(() => this.#ask(), AFTER_END_MS);
    });
    // Stepping or seeking leaves a menu, however it was asked for.
    player.stage.watch(() => (this.page || this.#afterEnd) && this.#shownAt !== player.position && this.show());
    whileConnected(host, (signal) => signal.addEventListener('abort', () => this.#afterEnd && this.show('over')));
  }

  get choices(): Choice[] {
    return this.page ? choicesOf(this.page, this.#look) : [];
  }

  get #look() {
    return LOOKS[this.player.timeline.settings.preset];
  }

  /** Shows a page, or with none the game. */
  show(page?: PageName): void {
    clearTimeout(this.#afterEnd);
    this.#afterEnd = undefined;
    this.#shownAt = this.player.position;
    if (page === this.page) return;
    this.page = page;
    if (page) this.player.pause();
    else this.player.stage.changed();
  }

  view(say: Say): MenuView | undefined {
    const { page } = this;
    const look = this.#look;
    return (
      page && {
        screen: drawPage(page, look, this.player.timeline.program, say),
        aspect: look.aspect,
        blinkingRow: page === 'title' && look.isArcade ? promptRow(look) : undefined,
      }
    );
  }

  /** Says whether the key was the menus' to take. */
  offer({ key, code, repeat }: KeyboardEvent): boolean {
    const choice = this.choices.find(({ keys }) => keys.test(key) || keys.test(code));
    if (choice && !repeat) this.choose(choice);
    return !!choice || !!this.#afterEnd || (!!this.page && /^(Arrow|Key[WASD]|Space)/.test(code));
  }

  choose({ page, tickMs }: Choice): void {
    this.tickMs = tickMs ?? this.tickMs;
    this.show(page);
    if (page) return;
    if (this.player.timeline.hasEnded) this.playAgain();
    else if (!this.player.isByKey) this.player.play();
  }

  #ask(): void {
    if (this.#look.neverAsks) this.playAgain();
    else this.show('over');
  }
}

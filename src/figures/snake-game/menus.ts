import { type Choice, choicesOf, type PageName } from '../../core/programs/menus.js';
import type { PresetName } from '../../core/programs/presets.js';
import { type Host, onDisconnect } from '../../ui/controllers/connection.js';

/** Keys pressed in the panic of a crash should not answer the question that follows it. */
const AFTER_END_MS = 500;

interface Owner {
  changed(): void;
  choose(choice: Choice): void;
}

/** Which page of a console program's menus is up, if any: title, difficulty, or "play again?". */
export class Menus {
  #page?: PageName;
  #afterEnd?: ReturnType<typeof setTimeout>;

  constructor(
    host: Host,
    private owner: Owner,
  ) {
    onDisconnect(host, () => {
      if (this.#afterEnd !== undefined) this.show('over');
    });
  }

  get page(): PageName | undefined {
    return this.#page;
  }

  /** Says whether the key was the menus' to take. Those that would steer or pause do nothing behind a menu. */
  offer({ key, code, repeat }: KeyboardEvent, preset: PresetName): boolean {
    if (!this.#page) return this.#afterEnd !== undefined;
    const choice = choicesOf(this.#page, preset).find(({ keys }) => keys.test(key) || keys.test(code));
    if (choice && !repeat) this.owner.choose(choice);
    return choice !== undefined || /^(Arrow|Key[WASD]|Space)/.test(code);
  }

  /** Shows a page, or with none the game. */
  show(page?: PageName): void {
    clearTimeout(this.#afterEnd);
    this.#afterEnd = undefined;
    if (page === this.#page) return;
    this.#page = page;
    this.owner.changed();
  }

  /** Leaves the game's end on the screen for a moment, and then asks whether to play again. */
  askSoon(): void {
    this.show();
    this.#afterEnd = setTimeout(() => this.show('over'), AFTER_END_MS);
  }
}

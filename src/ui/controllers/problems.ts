import type { ReactiveController } from 'lit';
import type { InputError } from '../../core/input/input-error.js';
import type { Translator } from '../../i18n/translator.js';
import { type Host, whenParsed } from './connection.js';
import { fire } from './public-events.js';

const messagesOf = (errors: readonly InputError[] = []) => errors.map(({ message }) => message).join('\n');

/** What is wrong with an element's input. Nothing is thrown at the page: each problem is shown, and fired once. */
export class Problems implements ReactiveController {
  #bySource = new Map<string, readonly InputError[]>();
  #fired = new WeakSet<InputError>();

  constructor(
    private host: Host,
    private say: () => Translator,
  ) {
    host.addController(this);
  }

  /** One message a line. */
  get text(): string {
    return this.#all.map((error) => error.describe(this.say())).join('\n');
  }

  /** Replaces the problems from one source, such as an attribute. */
  set(source: string, errors: readonly InputError[]): void {
    if (messagesOf(errors) === messagesOf(this.#bySource.get(source))) return;
    if (errors.length > 0) this.#bySource.set(source, errors);
    else this.#bySource.delete(source);
    this.host.requestUpdate();
  }

  hostUpdated(): void {
    for (const error of this.#all.filter((each) => !this.#fired.has(each))) {
      this.#fired.add(error);
      // Late enough for a script further down the page to be listening.
      whenParsed(() => setTimeout(() => fire(this.host, 'snake-error', { message: error.describe(this.say()) })));
    }
  }

  get #all(): InputError[] {
    return [...this.#bySource.values()].flat();
  }
}

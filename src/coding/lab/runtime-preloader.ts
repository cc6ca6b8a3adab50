import type { ReactiveController } from 'lit';
import type { Launcher } from '../../runtimes/runtime.js';
import type { Host } from '../../ui/controllers/connection.js';

/** Keeps the chosen language ready to run, from the moment that it is chosen and for as long as the lab is in the page. */
export class RuntimePreloader implements ReactiveController {
  #kept?: Launcher;
  #keeping?: AbortController;

  constructor(
    private host: Host,
    private chosen: () => Launcher | undefined,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.host.requestUpdate();
  }

  hostUpdate(): void {
    if (this.host.isConnected) this.#keep(this.chosen());
  }

  hostDisconnected(): void {
    this.#keep(undefined);
  }

  #keep(launcher: Launcher | undefined): void {
    if (launcher === this.#kept) return;
    this.#keeping?.abort();
    this.#kept = launcher;
    this.#keeping = new AbortController();
    launcher?.keepReady?.(this.#keeping.signal, () => this.host.requestUpdate());
  }
}

import type { PropertyDeclarations } from 'lit';
import { InputError } from '../../input/input-error.js';
import { disconnectOn, whileConnected } from './connection.js';
import { KitElement } from './kit-element.js';
import type { Stage } from './stage.js';

/** A game fires this at its document on arrival, for panels that came first. */
export const GAME_ARRIVED = 'snake-classroom:game';

/** A view of a game: the one that it is a part of, or the one that `for` names. */
export abstract class PanelElement extends KitElement {
  static override properties: PropertyDeclarations = { for: {}, source: { attribute: false } };

  /** The id of a `<snake-game>` to follow. */
  declare for?: string;
  /** @internal */
  declare source?: Stage;
  /** @internal */
  protected stage?: Stage;
  /** @internal The host's width in pixels, once it has been laid out. */
  protected width = 0;

  #stopWatching?: () => void;
  #missing?: string;

  constructor() {
    super();
    whileConnected(this, (signal) => {
      const refresh = () => this.requestUpdate();
      for (const type of [GAME_ARRIVED, 'DOMContentLoaded']) {
        document.addEventListener(type, () => this.for && refresh(), { signal });
      }
      const measure = ([entry]: ResizeObserverEntry[]) => {
        this.width = entry!.contentRect.width;
        refresh();
      };
      // The gauge has no height. The host's changes as it redraws, which the page would hear of as an observer's loop.
      const observer = disconnectOn(signal, new ResizeObserver(measure));
      void this.updateComplete.then(() => signal.aborted || observer.observe(this.renderRoot.querySelector('.gauge')!));
      signal.addEventListener('abort', () => this.#follow());
      refresh();
    });
  }

  /** @internal */
  protected override readInputs(): void {
    super.readInputs();
    const id = this.for || undefined;
    const game = id && ((this.getRootNode() as Partial<Document>).getElementById?.(id) ?? document.getElementById(id));
    this.#follow(this.isConnected ? (this.source ?? (game as { stage?: Stage } | undefined)?.stage) : undefined);

    const isGame = game && (game.localName === 'snake-game' || this.stage);
    const missing = !isGame && this.isConnected && document.readyState !== 'loading' ? id : undefined;
    if (missing !== this.#missing)
      this.setErrors('for', missing ? [new InputError('errorFor', {}, 'for', missing)] : []);
    this.#missing = missing;
  }

  #follow(stage?: Stage): void {
    if (stage === this.stage) return;
    this.#stopWatching?.();
    this.stage = stage;
    this.#stopWatching = stage?.watch(() => this.requestUpdate());
  }
}

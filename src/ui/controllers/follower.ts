import { ContextEvent } from '@lit/context';
import { InputError, type Reason } from '../../core/input/input-error.js';
import { type Frame, type FrameByFollower, hasGame } from '../frames/frame.js';
import { type Request, send } from '../frames/requests.js';
import { type Host, whileConnected } from './connection.js';
import type { Problems } from './problems.js';
import { frameContext } from './provider.js';

type FollowingHost = Host & { for?: string; nested: boolean };

/** What `for` may name, and the complaint if it does not. */
export interface Subjects {
  takes(frame: Frame): boolean;
  refusal: Reason;
}

const GAMES: Subjects = { takes: hasGame, refusal: 'errorFor' };

function elementById(id: string, near: Element): HTMLElement | undefined {
  const root = near.getRootNode();
  const inOwnTree = root instanceof ShadowRoot ? root.getElementById(id) : null;
  return inOwnTree ?? document.getElementById(id) ?? undefined;
}

/** Receives the frames of the element that `for` names, or else of the one that the host is a part of. */
export class Follower {
  #frame?: Frame;
  /** Where requests are sent from: the element that is followed, or the host itself, from which they bubble. */
  #source?: HTMLElement;
  #unsubscribe?: () => void;

  constructor(
    private host: FollowingHost,
    private problems: Problems,
    private subjects = GAMES,
  ) {
    whileConnected(host, (signal) => {
      // The game may come later in the page, or be registered later. It announces itself as a provider.
      for (const type of ['context-provider', 'DOMContentLoaded']) {
        document.addEventListener(type, () => this.#lookAgain(), { signal });
      }
      signal.addEventListener('abort', () => this.#leave());
      host.requestUpdate();
    });
  }

  /** The latest frame that has come down. */
  get frame(): Frame | undefined {
    return this.#frame;
  }

  /** The element that `for` names, if it can be followed, or is a game that is yet to start. */
  get target(): HTMLElement | undefined {
    const isGame = this.#frame !== undefined || this.#source?.localName === 'snake-game';
    return this.host.for && isGame ? this.#source : undefined;
  }

  /** Whether `for` names no game, now that the whole page is there. */
  get isLost(): boolean {
    return !!this.host.for && !this.target && this.host.isConnected && document.readyState !== 'loading';
  }

  /** Finds the source anew, and subscribes to its frames. */
  connect(): void {
    const source = this.#findSource();
    if (source !== this.#source) this.#leave();
    this.#source = source;
    // A console program's frame depends on the host's attributes too.
    if (!hasGame(this.#frame)) this.#ask();
    this.problems.set('for', this.isLost ? [new InputError(this.subjects.refusal, {}, 'for', this.host.for)] : []);
  }

  /** The same, without waiting for the source's next update to bring the frame of this moment. */
  refresh(): void {
    this.connect();
    this.#ask();
  }

  send(request: Request): void {
    send(this.#source ?? null, request);
  }

  #findSource(): HTMLElement | undefined {
    const { host } = this;
    if (!host.isConnected) return undefined;
    if (host.for) return elementById(host.for, host);
    return host.nested ? host : undefined;
  }

  #ask(): void {
    this.#source?.dispatchEvent(new ContextEvent(frameContext, this.host, this.#receive, true));
  }

  #receive = (offered?: Frame | FrameByFollower, unsubscribe?: () => void): void => {
    const frame = offered && this.#frameIn(offered);
    this.#unsubscribe = unsubscribe;
    if (frame === this.#frame) return;
    this.#frame = frame;
    this.host.requestUpdate();
  };

  #frameIn(offered: Frame | FrameByFollower): Frame | undefined {
    if (offered.kind === 'by-follower') return offered.frameFor(this.host);
    return this.host.nested || this.subjects.takes(offered) ? offered : undefined;
  }

  #lookAgain(): void {
    if (this.host.for) this.host.requestUpdate();
  }

  #leave(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
    this.#source = undefined;
    this.#frame = undefined;
  }
}

import { type Entries, parseProgress } from '../entries.js';
import { LmsError, type LmsHost, type ScoreReport } from './host.js';

const FIRST_RETRY_MS = 1000;
const MAX_RETRY_MS = 30_000;

export type HostTrouble = 'unreadable' | 'unsent' | 'preview' | LmsError['trouble'];

interface Sender {
  report(): Omit<ScoreReport, 'mayReplaceState'>;
  /** The host's state has been read for the first time. */
  opened(held: Entries): void;
  /** The host has shown its state again, after a report. */
  shown(held: Entries): void;
  /** A try is over. `isRefused` tells whether a report is still to be delivered; it is absent if there was none. */
  tried(isRefused?: boolean): void;
}

/** Reads a host's state and sends it reports, trying again until it accepts them. */
export class LmsSync {
  /** What the host held when it was last read. */
  held: Entries = new Map();
  trouble?: HostTrouble;
  hasOpened = false;
  #hasNews = false;
  #retry?: ReturnType<typeof setTimeout>;

  constructor(
    readonly host: LmsHost,
    private sender: Sender,
  ) {
    const tryNow = () => {
      if (this.#hasNews) this.#exchange();
    };
    for (const type of ['online', 'pageshow']) addEventListener(type, tryNow);
    // Capturing, it comes before the host's own goodbye.
    addEventListener('pagehide', tryNow, { capture: true });
    host.watchState?.(() => {
      this.held = parseProgress(host.read()) ?? this.held;
      sender.shown(this.held);
    });
  }

  fetch(): void {
    this.#exchange();
  }

  deliver(): void {
    this.#hasNews = !this.host.isPreview;
    this.#exchange();
  }

  #exchange(retryMs = FIRST_RETRY_MS): void {
    clearTimeout(this.#retry);
    const hadNews = this.#hasNews;
    const isRead = this.#try(() => this.#read());
    // Even with no state to add to, the score can go.
    if (hadNews) this.#try(() => this.#write(isRead && this.trouble !== 'unreadable'));
    if (this.trouble === 'unsent')
      this.#retry = setTimeout(() => this.#exchange(Math.min(2 * retryMs, MAX_RETRY_MS)), retryMs);
    this.sender.tried(hadNews ? this.#hasNews : undefined);
  }

  #try(act: () => void): boolean {
    try {
      act();
      return true;
    } catch (error) {
      this.trouble = error instanceof LmsError ? error.trouble : 'unsent';
      return false;
    }
  }

  #read(): void {
    const held = parseProgress(this.host.read());
    this.trouble = held ? undefined : 'unreadable';
    if (this.host.isPreview) this.trouble = 'preview';
    if (!held) return;
    this.held = held;
    if (this.hasOpened) return;
    this.hasOpened = true;
    this.sender.opened(held);
  }

  #write(mayReplaceState: boolean): void {
    this.host.write({ ...this.sender.report(), mayReplaceState });
    this.#hasNews = !mayReplaceState;
  }
}

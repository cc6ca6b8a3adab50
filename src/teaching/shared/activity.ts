import { html, nothing } from 'lit';
import { fire, whileConnected, type Host } from '../../elements/shared/connection.js';
import type { Say } from '../../locales/say.js';
import type { Entry } from '../progress/format.js';
import { Progress, rightIn, type Member } from '../progress/progress.js';

let pageProgress: Progress | undefined;

/** Ties a quiz or a lab to the page's progress: what was saved, where scores go, and the notice when they cannot. */
export class Activity implements Member {
  worth = 0;
  #fallbackName = '';
  #place = 0;

  constructor(private host: Host) {
    whileConnected(host, (signal) => signal.addEventListener('abort', () => pageProgress?.members.delete(this)));
  }

  /** The element's id; failing that, what it asks, and a number that tells it from others that ask the same. */
  get name(): string {
    return this.host.id || `${this.#fallbackName}#${this.#place}`;
  }

  get isReady(): boolean {
    return !!pageProgress?.isReady;
  }

  get entry(): Entry | undefined {
    return pageProgress?.entryOf(this.name);
  }

  get canClear(): boolean {
    return !!pageProgress?.canClear;
  }

  /** Call before each render. Nothing touches storage or an LMS until the first activity joins. */
  join(fallbackName: string, worth: number): void {
    this.#fallbackName = fallbackName;
    this.worth = worth;
    if (!this.host.isConnected) return;
    const { members } = (pageProgress ??= new Progress());
    members.add(this);
    // It keeps its place when it is moved, or when others come and go.
    const isTaken = () => [...members].some((member) => member !== this && member.name === this.name);
    while (!this.host.id && isTaken()) this.#place++;
  }

  changed(): void {
    this.host.requestUpdate();
  }

  /** Adds to the record, which never loses a mark, and tells the page how it stands out of `total`. */
  record(entry: Entry, total: number): void {
    pageProgress?.save(this.name, entry);
    const marks = (this.entry ?? entry).marks.slice(0, total);
    const right = rightIn(marks);
    fire(this.host, 'snake-score', { score: right / total, right, total, complete: marks.length === total });
  }

  clearPage(): void {
    pageProgress?.clear();
  }

  notice(say: Say<'unreadable' | 'unsaved'>): unknown {
    const trouble = pageProgress?.trouble;
    return html`<div role="status">${trouble ? html`<p class="note">${say(trouble)}</p>` : nothing}</div>`;
  }
}

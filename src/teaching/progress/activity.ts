import { html, nothing } from 'lit';
import { onDisconnect, type Host } from '../../controllers/connection.js';
import { fire } from '../../controllers/events.js';
import type { Language } from '../../i18n/languages.js';
import { progressVoices } from '../../i18n/voices.js';
import type { Entry } from './format.js';
import { Progress, rightIn, type Member } from './progress.js';

let pageProgress: Progress | undefined;

/** Ties a quiz or a lab to the page's progress: what was saved, where scores go, and the notice when they cannot. */
export class Activity implements Member {
  worth = 0;
  #fallbackName = '';
  #place = 0;

  constructor(private host: Host) {
    onDisconnect(host, () => pageProgress?.members.delete(this));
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

  /** May be called again, with a new name or worth. Storage and the LMS are untouched until an activity joins. */
  join(fallbackName: string, worth: number): void {
    this.#fallbackName = fallbackName;
    this.worth = worth;
    if (!this.host.isConnected) return;
    pageProgress ??= new Progress();
    const { members } = pageProgress;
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

  notice(language: Language): unknown {
    const trouble = pageProgress?.trouble;
    const note = trouble ? html`<p class="note">${progressVoices[language](trouble)}</p>` : nothing;
    return html`<div role="status">${note}</div>`;
  }
}

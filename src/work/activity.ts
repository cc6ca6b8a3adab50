import { InputError, type Reason } from '../core/input/input-error.js';
import { progressMessages } from '../i18n/messages/progress.js';
import type { Language } from '../i18n/registry.js';
import { type Host, onDisconnect } from '../ui/controllers/connection.js';
import type { Problems } from '../ui/controllers/problems.js';
import { fire } from '../ui/controllers/public-events.js';
import type { Draft } from './drafts.js';
import { type Entry, rightIn } from './entries.js';
import { footer } from './footer.js';
import { pageProgress, type Participant } from './progress.js';
import { watchProgress } from './watch.js';
import { type Item, sum } from './work.js';

const ID_IS_TAKEN: Reason = (language) => progressMessages(language)('errorRepeatedId');

/** Ties a quiz or a lab to the page's progress: what was saved, where scores go, and the notice when they cannot. */
export class Activity implements Participant {
  #shape: Omit<Item, 'name'> = { kind: 'practice', worths: [] };
  #stem = '';
  /** Tells it from others of the same stem. It keeps this when it is moved, or when others come and go. */
  #place = 0;

  constructor(
    private host: Host,
    private problems: Problems,
  ) {
    watchProgress(host);
    onDisconnect(host, () => pageProgress().members.delete(this));
  }

  /** The element's id; failing that, what it asks. */
  get name(): string {
    return this.host.id && this.#place === 0 ? this.#stem : `${this.#stem}#${this.#place}`;
  }

  get item(): Item {
    return { name: this.name, ...this.#shape };
  }

  /** Differs whenever this becomes another pupil's work, or another piece of work. */
  get identity(): string {
    const { pupilChanges, lesson } = pageProgress();
    return JSON.stringify([pupilChanges, lesson, this.name]);
  }

  get isLoaded(): boolean {
    return pageProgress().isLoaded;
  }

  /** Resolves once the saved work is there to be read. */
  get loaded(): Promise<void> {
    return pageProgress().loaded;
  }

  get isReady(): boolean {
    return pageProgress().isReady;
  }

  get entry(): Entry | undefined {
    return pageProgress().work.entries.get(this.name);
  }

  get draft(): Draft | undefined {
    return pageProgress().work.drafts.get(this.name);
  }

  /** The draft as it was when this page opened it. */
  get firstDraft(): Draft | undefined {
    return pageProgress().visit.atStart.drafts.get(this.name);
  }

  /** May be called again, with a new name or shape. */
  join(fallbackName: string, shape: Omit<Item, 'name'>): void {
    const { id, isConnected } = this.host;
    if (this.#stem !== (id || fallbackName)) this.#place = 0;
    this.#stem = id || fallbackName;
    this.#shape = { ...shape, title: this.host.dataset.snakeTitle };
    if (!isConnected) return;

    const progress = pageProgress();
    const isTaken = () => [...progress.members].some((member) => member !== this && member.item.name === this.name);
    while (isTaken()) this.#place++;
    this.problems.set('id', id && this.#place > 0 ? [new InputError(ID_IS_TAKEN, {}, 'id', id)] : []);
    progress.join(this);
  }

  /** Adds to the record, which never loses a mark, and tells the page how it stands. */
  record(entry: Entry): void {
    pageProgress().record(this.name, entry);
    const total = sum(this.#shape.worths);
    const marks = (this.entry ?? entry).marks.slice(0, total);
    const right = rightIn(marks);
    fire(this.host, 'snake-score', { score: right / total, right, total, complete: marks.length === total });
  }

  changeDraft(change: (draft: Draft) => Draft): void {
    pageProgress().changeDraft(this.name, change);
  }

  footer(language: Language): unknown {
    return footer(this.item, progressMessages(language));
  }
}

import { syncDrafts, type Drafts } from '../progress/drafts.js';
import type { CodeLanguage } from './sandbox/protocol.js';

/** One lab's drafts, saved as they are typed. */
export class Notebook {
  #drafts: Drafts;
  #trouble?: 'draftUnreadable' | 'draftUnsaved';

  constructor(readonly name: string) {
    this.#drafts = this.#sync();
  }

  /** Why the drafts are not being kept, if they are not. */
  get trouble(): 'draftUnreadable' | 'draftUnsaved' | undefined {
    return this.#trouble;
  }

  read(language: CodeLanguage): string | undefined {
    return this.#drafts[language];
  }

  write(language: CodeLanguage, code: string): void {
    this.#drafts[language] = code;
    this.#sync({ [language]: code });
  }

  #sync(changes?: Drafts): Drafts {
    const saved = syncDrafts(this.name, changes);
    this.#trouble = typeof saved === 'string' ? saved : undefined;
    return typeof saved === 'string' ? {} : saved;
  }
}

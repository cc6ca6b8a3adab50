import type { Activity } from '../../work/activity.js';
import { stampOf, type Version, versionsIn, withCode } from '../../work/drafts.js';
import { newId } from '../../work/ids.js';

/** The runs of typing that this page has begun. */
const ownEdits = new Set<string | undefined>();

function newEdit(): string {
  const edit = newId();
  ownEdits.add(edit);
  return edit;
}

/** One element's code in one language, saved as it is typed. */
export class DraftCode {
  constructor(
    private activity: Activity,
    private language: string,
    private startingCode: string,
  ) {}

  get code(): string {
    return this.#versions[0]?.code ?? this.startingCode;
  }

  get isUntouched(): boolean {
    return this.code === this.startingCode;
  }

  /** What "Start again", another tab or a restored hand-in has replaced; newest first. */
  get earlier(): Version[] {
    return this.#versions.slice(1).filter(({ code }) => code !== this.startingCode);
  }

  /** Types over the code that this page wrote or opened. What has come from elsewhere since becomes an earlier version. */
  type(code: string): void {
    const [current] = this.#versions;
    if (current && ownEdits.has(current.edit)) return this.#write({ ...current, ...this.#versionOf(code) });
    const [opened] = versionsIn(this.activity.firstDraft, this.language);
    this.#write({
      ...this.#versionOf(code),
      edit: newEdit(),
      replaces: opened && opened.code === current?.code ? stampOf(opened) : undefined,
    });
  }

  /** What is in the editor becomes an earlier version. */
  replaceWith(code = this.startingCode): void {
    this.#write({ ...this.#versionOf(code), edit: newEdit() });
  }

  /** The teacher sees this code, whatever the pupil goes on to try. */
  keepPass(code: string): void {
    const passed = this.#versionOf(code);
    this.activity.changeDraft((draft) => ({ ...draft, passed }));
  }

  get #versions(): Version[] {
    return versionsIn(this.activity.draft, this.language);
  }

  #versionOf(code: string): Version {
    return { language: this.language, code, at: Date.now() };
  }

  #write(version: Version): void {
    this.activity.changeDraft((draft) => withCode(draft, version));
  }
}

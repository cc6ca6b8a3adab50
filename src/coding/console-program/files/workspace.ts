import { fittingPath, projectOf } from '../../../runtimes/projects.js';
import { UTF_8 } from '../../../runtimes/source/code-pages.js';
import type { ProgramFiles } from '../../../runtimes/source/files.js';
import type { Project, ProjectChoices } from '../../../runtimes/source/project.js';
import type { Activity } from '../../../work/activity.js';
import { MAX_HANDED_IN, PROGRAM, type Version } from '../../../work/drafts.js';
import { DraftCode } from '../../editor/draft-code.js';
import { draftOf, numberFor, type ProgramDraft, programIn } from './draft.js';

const EMPTY: ProgramFiles = { 'main.cpp': '' };

/** The program that is open: the page's own files, or the pupil's draft. */
export class Workspace {
  #start: ProgramDraft = { files: EMPTY, choices: {} };
  #startText = draftOf(this.#start);
  /** The text that was last read, and what it came to. */
  #read?: { text: string; program: ProgramDraft; project?: Project };

  constructor(private activity: Activity) {}

  get program(): ProgramDraft {
    return this.#current.program;
  }

  get project(): Project {
    const current = this.#current;
    current.project ??= projectOf(current.program.files, current.program.choices);
    return current.project;
  }

  get isUntouched(): boolean {
    return this.#current.text === this.#startText;
  }

  get fitsHandIn(): boolean {
    return this.isUntouched || this.#current.text.length <= MAX_HANDED_IN;
  }

  /** Newest first. */
  get earlier(): Version[] {
    const others = this.activity.draft?.versions?.filter(
      ({ code }) => code !== this.#current.text && code !== this.#startText,
    );
    return others ?? [];
  }

  /** A script may hand one element many programs in turn, so a draft stands in only for the one that it came from. */
  startFrom(files: ProgramFiles, isFromScript: boolean, choices: ProjectChoices = {}): void {
    const isEmpty = Object.keys(files).length === 0;
    this.#start = { files: isEmpty ? EMPTY : files, choices, base: isFromScript ? numberFor(files) : undefined };
    this.#startText = draftOf(this.#start);
  }

  edit(path: string, text: string): void {
    const { files, choices } = this.program;
    const { encodings, codePage } = this.project;
    // An edited file is text, and can no longer tell that its ■ was two bytes.
    const kept = encodings[path] === codePage && codePage !== UTF_8 ? { ...choices, codePage } : choices;
    this.#change({ files: { ...files, [path]: text }, choices: kept });
  }

  /** A lone file into which the user has pasted a program in the other language is given that language's ending. */
  fitEnding(): void {
    const { files } = this.program;
    const [[path, text] = [], ...others] = Object.entries(this.project.texts);
    const fitting = path && text && others.length === 0 && !this.isUntouched ? fittingPath(path, text) : path;
    if (fitting === path) return;
    const renamed = Object.entries(files).map(([each, content]) => [each === path ? fitting : each, content]);
    this.#change({ files: Object.fromEntries(renamed) });
  }

  choose(choices: ProjectChoices): void {
    this.#change({ choices: { ...this.program.choices, ...choices } });
  }

  /** What was open becomes an earlier version. */
  replaceFiles(files: ProgramFiles, choices: ProjectChoices = {}): void {
    this.#draftCode.replaceWith(
      draftOf({ files: Object.keys(files).length > 0 ? files : EMPTY, choices, base: this.#start.base }),
    );
  }

  /** Brings back an earlier version, or with none the page's files. */
  replaceWith(text = this.#startText): void {
    const { files, choices } = programIn(text) ?? this.#start;
    this.replaceFiles(files, choices);
  }

  get #draftCode(): DraftCode {
    return new DraftCode(this.activity, PROGRAM, this.#startText);
  }

  get #current(): { text: string; program: ProgramDraft; project?: Project } {
    const { code } = this.#draftCode;
    const known = this.#read;
    if (known?.text === code && known.program.base === this.#start.base) return known;
    const drafted = code === this.#startText ? undefined : programIn(code);
    const isDraftOpen = drafted && drafted.base === this.#start.base;
    if (!isDraftOpen && known?.text === this.#startText) return known;
    this.#read = isDraftOpen ? { text: code, program: drafted } : { text: this.#startText, program: this.#start };
    return this.#read;
  }

  #change(changes: Partial<ProgramDraft>): void {
    const draftCode = this.#draftCode;
    const text = draftOf({ ...this.program, ...changes });
    // Another program's draft must not be typed over.
    if (draftCode.code === this.#current.text) draftCode.type(text);
    else draftCode.replaceWith(text);
  }
}

import { UTF_8 } from '../../runtimes/cpp/source/code-pages.js';
import type { ProgramFiles } from '../../runtimes/cpp/source/files.js';
import { type Choices, type Project, projectOf } from '../../runtimes/cpp/source/project.js';
import type { Activity } from '../../work/activity.js';
import { PROGRAM, type Version } from '../../work/drafts.js';
import { Notebook } from '../editor/notebook.js';
import { draftOf, numberFor, type Program, programIn } from './draft.js';

const EMPTY: ProgramFiles = { 'main.cpp': '' };

/** The program that is open: the page's own files, or the pupil's draft. */
export class Workspace {
  #start: Program = { files: EMPTY, choices: {} };
  #startText = draftOf(this.#start);
  /** The text that was last read, and what it came to. */
  #read?: { text: string; program: Program; project?: Project };

  constructor(private activity: Activity) {}

  get program(): Program {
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

  /** Newest first. */
  get earlier(): Version[] {
    const others = this.activity.draft?.versions?.filter(
      ({ code }) => code !== this.#current.text && code !== this.#startText,
    );
    return others ?? [];
  }

  /** A script may hand one element many programs in turn, so a draft stands in only for the one that it came from. */
  startFrom(files: ProgramFiles, isFromScript: boolean): void {
    const isEmpty = Object.keys(files).length === 0;
    this.#start = { files: isEmpty ? EMPTY : files, choices: {}, base: isFromScript ? numberFor(files) : undefined };
    this.#startText = draftOf(this.#start);
  }

  edit(path: string, text: string): void {
    const { files, choices } = this.program;
    const { encodings, codePage } = this.project;
    // An edited file is text, and can no longer tell that its ■ was two bytes.
    const kept = encodings[path] === codePage && codePage !== UTF_8 ? { ...choices, codePage } : choices;
    this.#change({ files: { ...files, [path]: text }, choices: kept });
  }

  choose(choices: Choices): void {
    this.#change({ choices: { ...this.program.choices, ...choices } });
  }

  /** What was open becomes an earlier version. */
  replaceFiles(files: ProgramFiles, choices: Choices = {}): void {
    this.#notebook.replaceWith(
      draftOf({ files: Object.keys(files).length > 0 ? files : EMPTY, choices, base: this.#start.base }),
    );
  }

  /** Brings back an earlier version, or with none the page's files. */
  replaceWith(text = this.#startText): void {
    const { files, choices } = programIn(text) ?? this.#start;
    this.replaceFiles(files, choices);
  }

  get #notebook(): Notebook {
    return new Notebook(this.activity, PROGRAM, this.#startText);
  }

  get #current(): { text: string; program: Program; project?: Project } {
    const { code } = this.#notebook;
    const known = this.#read;
    if (known?.text === code && known.program.base === this.#start.base) return known;
    const drafted = code === this.#startText ? undefined : programIn(code);
    const isDraftOpen = drafted && drafted.base === this.#start.base;
    if (!isDraftOpen && known?.text === this.#startText) return known;
    this.#read = isDraftOpen ? { text: code, program: drafted } : { text: this.#startText, program: this.#start };
    return this.#read;
  }

  #change(changes: Partial<Program>): void {
    const notebook = this.#notebook;
    const text = draftOf({ ...this.program, ...changes });
    // Another program's draft must not be typed over.
    if (notebook.code === this.#current.text) notebook.type(text);
    else notebook.replaceWith(text);
  }
}

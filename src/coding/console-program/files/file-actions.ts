// What the user does with the files: opens one, adds, removes, drops or picks some.
import { strToU8, zipSync } from 'fflate';
import type { ProgramKey } from '../../../i18n/messages/program.js';
import { withIncluded } from '../../../runtimes/cpp/source/project.js';
import { projectOf } from '../../../runtimes/projects.js';
import { isCode, nameOf, pathKey, type ProgramFiles } from '../../../runtimes/source/files.js';
import type { Project } from '../../../runtimes/source/project.js';
import { downloadBytes } from '../../../ui/controllers/download.js';
import type { LaunchFailure } from '../languages/language.js';
import { excessOf } from '../launch.js';
import { droppedFiles, pickedFiles } from './read-files.js';
import type { Workspace } from './workspace.js';

export class FileActions {
  /** Why the latest files were not taken. */
  trouble?: LaunchFailure | ProgramKey;
  #opened?: string;

  constructor(
    readonly workspace: Workspace,
    private onChange: () => void,
  ) {}

  /** The one in the editor. */
  get file(): string {
    const { texts, main } = this.workspace.project;
    const paths = Object.keys(texts);
    return paths.find((path) => path === this.#opened) ?? main ?? paths[0] ?? 'main.cpp';
  }

  open(path?: string): void {
    this.#opened = path;
    this.trouble = undefined;
    this.onChange();
  }

  add(typed: string | null): void {
    const path = typed?.trim().replaceAll('\\', '/');
    if (!path) return;
    if (!isCode(path)) return this.#refuse('fileNotCode');
    const known = Object.keys(this.workspace.program.files).find((each) => pathKey(each) === pathKey(path));
    if (!known) this.workspace.edit(path, '');
    this.open(known ?? path);
  }

  remove(): void {
    const { files, choices } = this.workspace.program;
    const rest = Object.entries(files).filter(([path]) => path !== this.file);
    this.workspace.replaceFiles(Object.fromEntries(rest), choices);
    this.open();
  }

  /** One file as itself, and several as a zip. An edited file is in UTF-8, and any other is as it came. */
  download(): void {
    const files = Object.entries(this.workspace.program.files).map(
      ([path, content]) => [path, typeof content === 'string' ? strToU8(content) : content] as const,
    );
    const [[path, bytes] = ['', new Uint8Array()], ...others] = files;
    if (others.length === 0) downloadBytes(nameOf(path), bytes);
    else downloadBytes('program.zip', zipSync(Object.fromEntries(files)));
  }

  pick(files: File[]): void {
    if (files.length > 0) void this.#take(pickedFiles(files));
  }

  /** A listener for `dragover` and `drop`, before the editor's own: it would paste a file in as UTF-8. */
  readonly dropping = {
    capture: true,
    handleEvent: (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.type === 'drop') void this.#take(droppedFiles(event.dataTransfer));
    },
  };

  /**
   * Whether some files that could be run by themselves are a part of this program: a module that it imports, or a newer
   * copy of its main file, which has that name and still uses some of the files that the old one did.
   */
  #belongs(arrived: ProgramFiles, joined: ProgramFiles): boolean {
    const { main = '', used } = this.workspace.project;
    const { main: newMain = '', language } = projectOf(arrived);
    const after = projectOf(joined, { main });
    const isNamed = (path: string) => pathKey(nameOf(path)) === pathKey(newMain);
    if (!isNamed(main)) return language === 'python' && after.used.some(isNamed);
    const usesOthers = ({ texts }: Project, all: string[]) =>
      (language === 'python' ? all : withIncluded([main], texts)).length > 1;
    return usesOthers(after, after.used) || !usesOthers(this.workspace.project, used);
  }

  /** Files with another `main` are another program. Any others join this one, in place of those of the same names. */
  async #take(reading: Promise<ProgramFiles>): Promise<void> {
    const arrived = await reading.catch(() => undefined);
    if (!arrived) return this.#refuse('filesUnreadable');
    if (Object.keys(arrived).length === 0) return this.#refuse('filesNone');
    const excess = excessOf(arrived);
    if (excess) return this.#refuse(excess);

    const { files, choices } = this.workspace.program;
    const placeFor = (path: string) =>
      Object.keys(files).find((each) => pathKey(nameOf(each)) === pathKey(path)) ?? path;
    const placed = Object.fromEntries(Object.entries(arrived).map(([path, content]) => [placeFor(path), content]));
    const isProgram = projectOf(arrived).mains.length > 0 && !this.#belongs(arrived, { ...files, ...placed });
    if (isProgram) this.workspace.replaceFiles(arrived);
    else this.workspace.replaceFiles({ ...files, ...placed }, choices);
    this.open(isProgram ? undefined : Object.keys(placed).find(isCode));
  }

  #refuse(trouble: LaunchFailure | ProgramKey): void {
    this.trouble = trouble;
    this.onChange();
  }
}

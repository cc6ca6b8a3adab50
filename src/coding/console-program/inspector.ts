// What can be seen of a running program, wherever its history stands: its variables, and the structures among them.
import type { Convention } from '../../core/structures/convention.js';
import { find, isValue, partsIn } from '../../runtimes/paths.js';
import { allOf, type Plain, type ProgramState } from '../../runtimes/program-state.js';
import { locationOf, type SourceLocation } from '../../runtimes/source/place.js';
import type { ArrayChoice } from '../structures/arrays/array-finder.js';
import { StructureFinder } from '../structures/finder.js';
import type { Found, FoundArray } from '../structures/found.js';
import type { Scan } from '../structures/scan.js';
import { Memo } from './memo.js';
import type { History } from './playback/history.js';

/** An array that the user has named, with one or two pointers. */
export interface NamedArray {
  arrays: string[];
  pointers: string[];
  /** If absent, each is told from what the program does. */
  convention?: Convention;
  capacity?: number;
}

export interface NamingFault {
  key: 'ringNoVariable' | 'ringNoArray' | 'ringNoNumber';
  name: string;
}

export class Inspector {
  readonly finder: StructureFinder;
  #scan = new Memo<Scan>();
  #found = new Memo<Found[]>();

  /** `code` has each of the program's files, without its comments and literals. */
  constructor(
    private history: History,
    readonly variables: ProgramState,
    code: Record<string, string>,
  ) {
    const { files, snapshot } = variables;
    const names = [...files, ...Object.keys(code).filter((name) => !files.includes(name))];
    this.finder = new StructureFinder(
      snapshot,
      names.map((name) => code[name] ?? ''),
    );
  }

  /** The line that the program's own code has reached. */
  get place(): SourceLocation | undefined {
    return locationOf(this.variables.snapshot.place, this.variables.files);
  }

  /** Whatever might be part of a structure. */
  get scan(): Scan {
    return this.#scan.of([this.history.moment], () => this.finder.scan());
  }

  get found(): Found[] {
    return this.#found.of([this.scan], () => this.finder.find(this.scan, this.history.time));
  }

  /** Whether the program has the variable that a path begins with, at any time. */
  declares(path: string): boolean {
    return this.variables.declares(path.replace(/[.[-].*/, '').replace(/^.*::/, ''));
  }

  /** Undefined if there is no such variable at this moment. */
  read(path: string): Plain {
    const { variables } = this;
    const found = find(variables, path);
    if (!found) return undefined;
    return isValue(found) ? variables.plainOf(found) : allOf(found).map((item) => variables.plainOf(item));
  }

  readNamed({ arrays, pointers, ...rest }: NamedArray): FoundArray | NamingFault {
    const { variables } = this;
    const choice: ArrayChoice = { ...rest, name: arrays.join(' '), columns: [], pointers: [] };
    for (const name of arrays) {
      const found = find(variables, name);
      const parts = found && partsIn(variables, found);
      if (!parts?.isList || parts.length === 0) return { key: found ? 'ringNoArray' : 'ringNoVariable', name };
      choice.columns.push({ length: parts.length, at: (slot) => variables.variableOf(parts.at(slot), true) });
    }
    for (const name of pointers) {
      const found = find(variables, name);
      const pointer = found && isValue(found) ? variables.variableOf(found) : undefined;
      if (pointer?.kind !== 'integer' && pointer?.kind !== 'pointer')
        return { key: found ? 'ringNoNumber' : 'ringNoVariable', name };
      choice.pointers.push(pointer);
    }
    return this.finder.readChoice(choice, this.scan, this.history.time) ?? { key: 'ringNoArray', name: choice.name };
  }
}

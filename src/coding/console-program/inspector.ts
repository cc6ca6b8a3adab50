// What can be seen of a running program, wherever its history stands: its variables, and the structures among them.
import type { Convention } from '../../core/structures/convention.js';
import { find, isValue, partsIn } from '../../runtimes/cpp/paths.js';
import { CppSnapshot } from '../../runtimes/cpp/snapshot.js';
import { decode } from '../../runtimes/cpp/source/code-pages.js';
import { Variables } from '../../runtimes/cpp/variables.js';
import type { DebugInfo } from '../../runtimes/cpp/wasm/debug-info.js';
import type { Variable } from '../../runtimes/snapshot.js';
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
  readonly variables: Variables;
  readonly finder: StructureFinder;
  #snapshot: CppSnapshot;
  #scan = new Memo<Scan>();
  #found = new Memo<Found[]>();

  /** `code` is the program's, without its comments and literals. */
  constructor(
    private history: History,
    readonly debug: DebugInfo,
    code: string,
  ) {
    this.variables = new Variables(debug, history.byteAt, () => history.isBeforeLine && !history.isReturn);
    const isUnset = ({ address, size }: Variable) => history.timeOfLastWrite(address, size) === undefined;
    this.#snapshot = new CppSnapshot(this.variables, this.decode, isUnset);
    this.finder = new StructureFinder(this.#snapshot, code);
  }

  /** Text of the program's. */
  decode = (bytes: Uint8Array): string => decode(bytes, this.history.tick.display.codePage);

  /** Whatever might be part of a structure. */
  get scan(): Scan {
    return this.#scan.of([this.history.moment], () => this.finder.scan());
  }

  get found(): Found[] {
    return this.#found.of([this.scan], () => this.finder.find(this.scan, this.history.time));
  }

  /** Whether the program has the variable that a path begins with, at any time. */
  declares(path: string): boolean {
    const { globals, functions } = this.debug;
    const bare = (name: string) => name.replace(/[.[-].*/, '').replace(/^.*::/, '');
    return [...globals, ...functions.flatMap(({ locals }) => locals)].some(({ name }) => bare(name) === bare(path));
  }

  readNamed({ arrays, pointers, ...rest }: NamedArray): FoundArray | NamingFault {
    const { variables } = this;
    const choice: ArrayChoice = { ...rest, name: arrays.join(' '), columns: [], pointers: [] };
    for (const name of arrays) {
      const found = find(variables, name);
      const parts = found && partsIn(variables, found);
      if (!parts?.isList || parts.length === 0) return { key: found ? 'ringNoArray' : 'ringNoVariable', name };
      choice.columns.push({ length: parts.length, at: (slot) => this.#snapshot.of(parts.at(slot), true) });
    }
    for (const name of pointers) {
      const found = find(variables, name);
      const pointer = found && isValue(found) ? this.#snapshot.of(found) : undefined;
      if (pointer?.kind !== 'integer' && pointer?.kind !== 'pointer')
        return { key: found ? 'ringNoNumber' : 'ringNoVariable', name };
      choice.pointers.push(pointer);
    }
    return this.finder.readChoice(choice, this.scan, this.history.time) ?? { key: 'ringNoArray', name: choice.name };
  }
}

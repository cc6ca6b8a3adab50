import type { Dialect } from '../source/dialects.js';
import { codeOf } from '../source/lexer.js';
import type { Place } from '../source/project.js';
import type { Diagnostic } from './diagnostics.js';
import type { Language, Purpose } from './flags.js';
import { type Edit, type Laxity, type Mend, MENDS, offsetOf } from './mends.js';

/** A program's source as Clang gets it, with the mends so far. */
export class MendedSource {
  readonly laxities: Laxity[] = [];
  /** Those that the program forgot. */
  readonly headers = new Set<string>();
  /** What stands before each file. */
  readonly declarations = new Map<string, string[]>();

  constructor(
    readonly texts: Record<string, string>,
    private dialect: Dialect,
    private purpose: Purpose,
  ) {}

  /** Mends what it can of one file's errors, and says whether that changed anything. */
  mend(errors: Diagnostic[], unit: string, language: Language): boolean {
    const codes = Object.fromEntries(Object.entries(this.texts).map(([file, text]) => [file, codeOf(text)]));
    const edits = new Map<string, Edit>();
    const before = this.#additions;
    for (const error of errors) {
      const { file, line } = error;
      if (!file || !line) continue;
      const code = codes[file] ?? '';
      const at = offsetOf(code, error);
      const word = /^\w*/.exec(code.slice(at))?.[0] ?? '';
      const mend = MENDS[this.purpose]
        .map((rule) => rule({ error, file, at, word, codes, language, dialect: this.dialect }))
        .find(Boolean);
      if (!mend) continue;
      for (const edit of mend.edits ?? []) edits.set(`${edit.at} ${edit.file}`, edit);
      this.#take(mend, unit, { file, line });
    }
    this.#apply([...edits.values()]);
    return edits.size > 0 || this.#additions > before;
  }

  get #additions(): number {
    return this.headers.size + [...this.declarations.values()].flat().length;
  }

  #take({ kind, name, header, declaration }: Mend, unit: string, place: Place): void {
    if (header) this.headers.add(header);
    if (declaration) this.declarations.set(unit, [...new Set(this.declarations.get(unit)).add(declaration)]);
    const isKnown = this.laxities.some((each) => each.kind === kind && each.name === name);
    if (!isKnown) this.laxities.push({ kind, name, ...place });
  }

  /** From the end, so that no edit moves another's place. */
  #apply(edits: Edit[]): void {
    for (const { file, at, removes = 0, adds } of edits.sort((a, b) => b.at - a.at)) {
      const text = this.texts[file] ?? '';
      this.texts[file] = text.slice(0, at) + adds + text.slice(at + removes);
    }
  }
}

import type { Dialect } from '../../console/platforms.js';
import type { Diagnostic } from '../../source/diagnostic.js';
import type { SourceLocation } from '../../source/place.js';
import { codeOf } from '../source/lexer.js';
import { type Edit, type Fix, FIXES, type LegacyConstruct, offsetOf } from './fixes.js';
import type { Purpose, SourceLanguage } from './flags.js';

/** A program's source as Clang gets it, with the fixes so far. */
export class FixedSource {
  readonly legacyConstructs: LegacyConstruct[] = [];
  /** Those that the program forgot. */
  readonly headers = new Set<string>();
  /** What stands before each file. */
  readonly declarations = new Map<string, string[]>();

  constructor(
    readonly texts: Record<string, string>,
    private dialect: Dialect,
    private purpose: Purpose,
  ) {}

  /** Fixes what it can of one file's errors, and says whether that changed anything. */
  fix(errors: Diagnostic[], unit: string, language: SourceLanguage): boolean {
    const codes = Object.fromEntries(Object.entries(this.texts).map(([file, text]) => [file, codeOf(text)]));
    const edits = new Map<string, Edit>();
    const before = this.#additions;
    for (const error of errors) {
      const { file, line } = error;
      if (!file || !line) continue;
      const code = codes[file] ?? '';
      const at = offsetOf(code, error);
      const word = /^\w*/.exec(code.slice(at))?.[0] ?? '';
      const fix = FIXES[this.purpose]
        .map((rule) => rule({ error, file, at, word, codes, language, dialect: this.dialect }))
        .find(Boolean);
      if (!fix) continue;
      for (const edit of fix.edits ?? []) edits.set(`${edit.at} ${edit.file}`, edit);
      this.#take(fix, unit, { file, line });
    }
    this.#apply([...edits.values()]);
    return edits.size > 0 || this.#additions > before;
  }

  get #additions(): number {
    return this.headers.size + [...this.declarations.values()].flat().length;
  }

  #take({ kind, name, header, declaration }: Fix, unit: string, place: SourceLocation): void {
    if (header) this.headers.add(header);
    if (declaration) this.declarations.set(unit, [...new Set(this.declarations.get(unit)).add(declaration)]);
    const isKnown = this.legacyConstructs.some((each) => each.kind === kind && each.name === name);
    if (!isKnown) this.legacyConstructs.push({ kind, name, ...place });
  }

  /** From the end, so that no edit moves another's place. */
  #apply(edits: Edit[]): void {
    for (const { file, at, removes = 0, adds } of edits.sort((a, b) => b.at - a.at)) {
      const text = this.texts[file] ?? '';
      this.texts[file] = text.slice(0, at) + adds + text.slice(at + removes);
    }
  }
}

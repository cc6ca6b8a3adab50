// Rewrites a linked program so that it reports to the runtime. Clang's own ways of doing that do not work for
// WebAssembly, or do not reach into the libraries.
import { hookAccesses } from './access-hooks.js';
import { joined, leb, SECTION, sectionsOf, withSections } from './bytes.js';
import { tightenIndexChecks } from './index-checks.js';
import { type Body, readBody } from './instructions.js';
import { hookOwnFunction, type OwnFunction, type SourceRow } from './line-hooks.js';
import { functionsIn } from './module.js';
import { Rewriter } from './rewriter.js';
import { shareLocals } from './share-locals.js';

/** One of the program's own functions, by offsets in the code section. */
export interface FunctionCode extends Omit<OwnFunction, 'rows' | 'parameters'> {
  start: number;
  /** The row that begins at each offset. */
  rows: Map<number, SourceRow>;
}

function rowsOf({ instructions }: Body, { start, rows }: FunctionCode): OwnFunction['rows'] {
  let row: SourceRow | undefined;
  return instructions.map((instruction) => {
    row = rows.get(start + instruction.start) ?? row;
    return row;
  });
}

/** With `watchesMemory`, every function's loads and stores are checked and logged, the libraries' too. */
export function instrument(
  module: Uint8Array,
  functions: FunctionCode[],
  watchesMemory: boolean,
): { wasm: Uint8Array<ArrayBuffer>; imports: string[] } {
  const sections = sectionsOf(module);
  const { imports, exports, names, bodies } = functionsIn(sections);
  const ownByStart = new Map(functions.map((code) => [code.start, code]));
  const exported = new Set(exports.values());
  const nameOf = (number: number) => names.get(number) ?? '';

  const rewritten = bodies.flatMap(({ bytes, start, parameters }, place) => {
    const code = ownByStart.get(start);
    const isWatched = watchesMemory && (!!code || !exported.has(imports.length + place));
    if (!code && !isWatched) return [leb(bytes.length), bytes];

    const rewriter = new Rewriter(readBody(bytes), exports);
    if (code) {
      const own = { ...code, parameters, rows: rowsOf(rewriter.body, code) };
      const numberOf = shareLocals(rewriter, parameters);
      hookOwnFunction(rewriter, own, own.frame === undefined ? undefined : numberOf(own.frame), nameOf);
      if (isWatched) tightenIndexChecks(rewriter, own, nameOf);
    }
    if (isWatched) hookAccesses(rewriter, code?.frame);
    const body = rewriter.toBytes();
    return [leb(body.length), body];
  });

  const content = joined([leb(bodies.length), ...rewritten]);
  const changed = sections.map((section) => (section.id === SECTION.code ? { ...section, content } : section));
  return { wasm: withSections(module, changed), imports };
}

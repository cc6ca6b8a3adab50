// Where a Python program stands, and which variables it has there.
import { range } from '../../../core/structures/bounds.js';
import { listedLevels, type VariableScope } from '../../program-state.js';
import { locationOf } from '../../source/place.js';
import type { PythonHeap, Slot } from './heap.js';
import { CALL, CONSTANT, FUNCTION, OBJECT, ROOT } from './layout.js';

/** A pupil does not think of her functions and imports as variables. A class or a module counts if it holds data. */
export function isData(heap: PythonHeap, { address }: Slot, isNested = false): boolean {
  const word = heap.wordAt(address);
  const kind = heap.kindOf(word);
  if (kind === 'class') return heap.wordAt(word + OBJECT.fields) !== 0;
  if (kind === 'module') return !isNested && heap.fieldsOf(word).some((field) => isData(heap, field, true));
  return kind !== 'definition';
}

/** The script's own, and then each of its other modules that it has no name for. */
function globalsIn(heap: PythonHeap): Slot[] {
  const [script, ...modules] = heap.fieldsOf(heap.wordAt(ROOT.modules));
  const own = script ? heap.fieldsOf(heap.wordAt(script.address)) : [];
  const isNamed = (module: Slot) =>
    own.some(({ name, address }) => name === module.name || heap.wordAt(address) === heap.wordAt(module.address));
  return [...own, ...modules.filter((module) => !isNamed(module))].filter((slot) => isData(heap, slot));
}

export function scopesIn(heap: PythonHeap, files: readonly string[]): VariableScope<Slot>[] {
  const { wordAt } = heap;
  const depth = wordAt(ROOT.depth);
  if (depth === 0) return [{ depth, values: [] }];
  const calls = [wordAt(ROOT.call)];
  while (calls.length < depth) calls.push(wordAt((calls.at(-1) ?? 0) + CALL.caller));
  calls.reverse();

  const globals = globalsIn(heap);
  const taken = new Set(globals.map(({ name }) => name));
  const scopes = listedLevels(depth).map((level) => {
    const [call = 0, callee] = calls.slice(level, level + 2);
    const code = wordAt(call + CALL.function);
    const title = heap.nameAt(code + FUNCTION.title);
    const owner = title.replace('()', '');
    const values = range(0, wordAt(code + FUNCTION.count)).flatMap((place): Slot | [] => {
      const [name, address] = [heap.nameAt(code + FUNCTION.names + 4 * place), call + CALL.variables + 4 * place];
      if (wordAt(address) === CONSTANT.unbound) return [];
      const path = taken.has(name) ? `${owner}::${name}` : name;
      taken.add(name);
      return { path, name, address, owner };
    });
    const place = locationOf(wordAt(callee ? callee + CALL.calledFrom : ROOT.place), files);
    return { name: owner, title, depth: level + 1, place, values };
  });
  return [{ depth: 0, values: globals }, ...scopes];
}

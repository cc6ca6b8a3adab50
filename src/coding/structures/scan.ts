// Lists whatever might be part of a structure, wherever it lives: in a global, a local, a field or a block from the heap.
import { range } from '../../core/structures/bounds.js';
import type { Snapshot, Variable, VariableOf } from '../../runtimes/snapshot.js';
import { MAX_IN_A_SLOT } from './items.js';
import type { SourceUsage } from './usage.js';

const MAX_NESTING = 6;
/** An array of so few records may be several structures. */
const MAX_HOLDERS = 8;

/** `key` is the same whenever this variable is met again. `depth` is that of the call through which it was reached. */
interface Seen<V extends Variable> {
  key: string;
  variable: V;
  depth: number;
}

export interface SeenArray extends Seen<VariableOf<'array'>> {
  /** What says where the array is: a pointer to it, or the array itself. */
  holder: Variable;
}
export type SeenNumber = Seen<VariableOf<'integer' | 'pointer'>>;
export type SeenLink = Seen<VariableOf<'link'>>;

/** Each is outermost first. */
export interface Scan {
  arrays: SeenArray[];
  numbers: SeenNumber[];
  links: SeenLink[];
  /** Among them is a pointer that is None for now. */
  texts: Seen<VariableOf<'text'>>[];
}

/** What a path is a field of; '' for a variable. */
export const ownerOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('.')));

/** A row of a board is no item. */
const isSlot = (item: Variable) => item.kind !== 'array' || item.length() <= MAX_IN_A_SLOT;

function holdsStructure(item: Variable): boolean {
  return item.kind === 'record' && item.fields().some((field) => field.kind === 'link' || !isSlot(field));
}

export function scan(snapshot: Snapshot, usage: SourceUsage): Scan {
  const found: Scan = { arrays: [], numbers: [], links: [], texts: [] };
  const visited = new Set<string>();

  function visit(variable: Variable, depth: number, nesting: number, holder = variable): void {
    const { kind, address, size } = variable;
    const identity = `${kind} ${variable.identity ?? address} ${size}`;
    if (visited.has(identity) || nesting > MAX_NESTING) return;
    visited.add(identity);
    const key = `${holder.address} ${holder.name}`;
    const visitPart = (part: Variable) => visit(part, depth, nesting + 1);

    if (kind === 'link') found.links.push({ key, variable, depth });
    if (kind === 'integer' || kind === 'pointer') found.numbers.push({ key, variable, depth });
    if (kind === 'text') found.texts.push({ key, variable, depth });
    if (kind === 'record') variable.fields().forEach(visitPart);
    // One that is stepped along an array may stand at its start, but is not its name.
    if (kind === 'pointer' && !usage.of(variable.path).isStepped) {
      const target = variable.target();
      if (target?.kind === 'record' || target?.kind === 'array') visit(target, depth, nesting + 1, variable);
    }
    if (kind !== 'array' || variable.resizing?.isShown() === false) return;
    const length = variable.length();
    const isResized = !!variable.resizing?.ends();
    if (length > 0 && length <= MAX_HOLDERS && holdsStructure(variable.at(0)))
      range(0, length).map(variable.at).forEach(visitPart);
    else if (length === 0 || isResized || isSlot(variable.at(0))) found.arrays.push({ key, variable, depth, holder });
  }

  for (const { variables, depth } of snapshot.scopes()) for (const variable of variables) visit(variable, depth, 0);
  return found;
}

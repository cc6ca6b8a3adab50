// What a slot or a node holds, as the figures draw it.
import { range } from '../../core/structures/bounds.js';
import type { Variable } from '../../runtimes/snapshot.js';
import type { Found } from './found.js';

/** More than this would not fit a slot. */
export const MAX_IN_A_SLOT = 3;
const MAX_NESTING = 3;

function partsOf(variable: Variable): Variable[] {
  if (variable.kind === 'record') return variable.fields();
  if (variable.kind === 'link') return variable.node()?.payload() ?? [];
  if (variable.kind === 'pointer') return [variable.target() ?? []].flat();
  return variable.kind === 'array' ? range(0, Math.min(variable.length(), MAX_IN_A_SLOT)).map(variable.at) : [];
}

/** The numbers and texts in some variables. */
export const leavesOf = (variables: Variable[], depth = 0): (number | string)[] =>
  variables.flatMap((variable) => {
    if (variable.kind === 'integer' || variable.kind === 'text') return variable.value();
    return depth < MAX_NESTING ? leavesOf(partsOf(variable), depth + 1) : [];
  });

/** Two numbers are a cell. Anything else is a text, or undefined if there is nothing to show. */
export function itemOf(variables: Variable[]): unknown {
  const leaves = leavesOf(variables).slice(0, MAX_IN_A_SLOT);
  const [x, y] = leaves;
  return leaves.length === 2 && typeof x === 'number' && typeof y === 'number' ? { x, y } : leaves.join() || undefined;
}

/** Front first; undefined while the run has not settled them. */
export function itemsIn(found: Found): unknown[] | undefined {
  if (found.kind === 'list') {
    const linked = found.nodes.filter(({ state }) => state === 'linked');
    return found.isSettled
      ? linked
          .slice(Number(found.dummies > 0), linked.length - Number(found.dummies > 1))
          .map(({ node }) => itemOf(node.payload()))
      : undefined;
  }
  const { inUse, length } = found;
  return (
    inUse &&
    range(0, inUse.size).map((place) =>
      itemOf(found.variablesAt((inUse.first + place * inUse.direction + length) % length)),
    )
  );
}

/** As a box has it, but whole. */
export const textOfItem = (item: unknown): string =>
  typeof item === 'object' && item ? Object.values(item).join() : String(item ?? '');

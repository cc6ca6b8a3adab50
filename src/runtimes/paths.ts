// Finds a variable by the way that a program would write it.
import { allOf, type NamedValue, type ValueParts, type VariableTree } from './program-state.js';

/** A field of an array's items is a column, which is nowhere in memory as a whole. */
export type Found<V extends NamedValue> = V | ValueParts<V>;

const ROOT = /^[^.[\]-]+/;
const STEP = /(?:\.|->)([^.[\]-]+)|\[(\d+)\]/gy;

export const isValue = <V extends NamedValue>(found: Found<V>): found is V => 'address' in found;

export const partsIn = <V extends NamedValue>(
  variables: VariableTree<V>,
  found: Found<V>,
): ValueParts<V> | undefined => (isValue(found) ? variables.partsOf(found) : found);

function fieldOf<V extends NamedValue>(
  variables: VariableTree<V>,
  holder: Found<V>,
  name: string,
): Found<V> | undefined {
  const parts = partsIn(variables, holder);
  if (!parts?.isList) return parts && allOf(parts).find((field) => field.name === name);
  const inItem = (place: number) => fieldOf(variables, parts.at(place), name);
  const first = inItem(0);
  if (!first || !isValue(first)) return undefined;
  return { ...parts, at: (place) => (inItem(place) as V | undefined) ?? parts.at(place) };
}

function itemOf<V extends NamedValue>(variables: VariableTree<V>, holder: Found<V>, place: number): V | undefined {
  const parts = partsIn(variables, holder);
  return parts?.isList && place < parts.length ? parts.at(place) : undefined;
}

/** Undefined if there is no such variable at this moment. */
export function find<V extends NamedValue>(variables: VariableTree<V>, written: string): Found<V> | undefined {
  const path = written.replace(/\s/g, '');
  const [root = ''] = ROOT.exec(path) ?? [];
  const steps = [...path.slice(root.length).matchAll(STEP)];
  if (root + steps.map(([whole]) => whole).join('') !== path) return undefined;

  const { scopes } = variables;
  const named = scopes.flatMap(({ name, values }) =>
    values.map((value) => ({ value, full: `::${name ? `${name}::` : ''}${value.name}` })),
  );
  const match = named.find(({ value }) => value.path === root) ?? named.find(({ full }) => full.endsWith(`::${root}`));
  let found: Found<V> | undefined = match?.value;
  for (const [, field, index] of steps) {
    found &&= field ? fieldOf(variables, found, field) : itemOf(variables, found, Number(index));
  }
  return found;
}

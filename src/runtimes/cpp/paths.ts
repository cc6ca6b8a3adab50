// Finds a variable by the way that a program would write it, and gives its value as plain data.
import { range } from '../../core/structures/bounds.js';
import type { Value } from './value.js';
import type { ValueParts, Variables } from './variables.js';

/** A field of an array's items is a column, which is nowhere in memory as a whole. */
export type Found = Value | ValueParts;

/** A pointer that leads nowhere, or too deep, is its address. */
export type Plain = number | string | Plain[] | { [field: string]: Plain } | undefined;

const ROOT = /^[^.[\]-]+/;
const STEP = /(?:\.|->)([^.[\]-]+)|\[(\d+)\]/gy;
/** A linked list may be a circle. */
const MAX_POINTERS_FOLLOWED = 2;

export const isValue = (found: Found): found is Value => 'address' in found;

export const partsIn = (variables: Variables, found: Found): ValueParts | undefined =>
  isValue(found) ? variables.partsOf(found) : found;

export const allOf = ({ length, at }: ValueParts): Value[] => range(0, length).map(at);

function fieldOf(variables: Variables, holder: Found, name: string): Found | undefined {
  const parts = partsIn(variables, holder);
  if (!parts?.isList) return parts && allOf(parts).find((field) => field.name === name);
  const inItem = (place: number) => fieldOf(variables, parts.at(place), name);
  const first = inItem(0);
  if (!first || !isValue(first)) return undefined;
  return { ...parts, at: (place) => (inItem(place) as Value | undefined) ?? parts.at(place) };
}

function itemOf(variables: Variables, holder: Found, place: number): Value | undefined {
  const parts = partsIn(variables, holder);
  return parts?.isList && place < parts.length ? parts.at(place) : undefined;
}

/** Undefined if there is no such variable at this moment. */
export function find(variables: Variables, written: string): Found | undefined {
  const path = written.replace(/\s/g, '');
  const [root = ''] = ROOT.exec(path) ?? [];
  const steps = [...path.slice(root.length).matchAll(STEP)];
  if (root + steps.map(([whole]) => whole).join('') !== path) return undefined;

  const { scopes } = variables.calls;
  const named = scopes.flatMap(({ name, values }) =>
    values.map((value) => ({ value, full: `::${name ? `${name}::` : ''}${value.name}` })),
  );
  const match = named.find(({ value }) => value.path === root) ?? named.find(({ full }) => full.endsWith(`::${root}`));
  let found: Found | undefined = match?.value;
  for (const [, field, index] of steps) {
    found &&= field ? fieldOf(variables, found, field) : itemOf(variables, found, Number(index));
  }
  return found;
}

export function plainOf(
  variables: Variables,
  found: Found,
  decode: (bytes: Uint8Array) => string,
  followed = 0,
): Plain {
  const isPointer = isValue(found) && found.type.kind === 'pointer';
  if (isPointer && followed === MAX_POINTERS_FOLLOWED) return variables.targetOf(found);
  const inner = (part: Value) => plainOf(variables, part, decode, followed + Number(isPointer));
  const parts = partsIn(variables, found);
  if (parts?.isList) return allOf(parts).map(inner);
  if (parts) return Object.fromEntries(allOf(parts).map((field) => [field.name, inner(field)]));
  if (!isValue(found)) return undefined;

  const value = variables.followed(found);
  const bytes = variables.bytesOf(value);
  if (bytes) return decode(bytes);
  return value.type.kind === 'pointer' ? variables.targetOf(value) : variables.numberOf(value);
}

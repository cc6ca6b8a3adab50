import { itemsOf } from '../structures/queue.js';
import type { Structure } from '../structures/structure.js';
import { InputError, readNamed } from './input-error.js';
import type { Op } from './ops.js';
import { wordsOf } from './typed-text.js';

export const MAX_SLOTS = 65_536;
export const DEFAULT_SLOTS = 8;

/** Attributes by name, as a page or a link gives them. */
export type RawSetup = Readonly<Record<string, unknown>>;

/** A structure as its attributes leave it, and the operations to run on it. */
export interface StructureSetup<S extends Structure = Structure> {
  queue: S;
  ops: Op[];
}

/** How one kind of structure is described in attributes. Its element, its links, the quiz and the builder all use this. */
export interface StructureFormat<S extends Structure = Structure> {
  readonly name: 'queue' | 'stack' | 'list';
  /** Like a game's options, each may depend on those before it. */
  readonly attributes: readonly string[];
  /** Each bad value is handed to `complain`, and counts as absent. `pageConvention` is for a queue that names none. */
  read(raw: RawSetup, complain: (error: InputError) => void, pageConvention?: string): StructureSetup<S>;
  /** The attributes that give a structure as it stands, but for its stale values. Those at their defaults may be left out. */
  write(structure: S): Record<string, string>;
}

/** A, B, C …, and after Z, A again. */
export const letterAt = (place: number): string => String.fromCharCode('A'.charCodeAt(0) + (place % 26));

export function readItems(raw: unknown, most: number): string[] {
  const items = wordsOf(raw);
  if (items.length > most) throw new InputError('errorItems', { n: `0–${most}`, given: items.length });
  return items;
}

/** In `items`, each is one word. */
export const formatItems = (structure: Structure): string =>
  itemsOf(structure)
    .map((item) => wordsOf(String(item)).join('_') || '_')
    .join(' ');

/** An attribute with no value would count as given. */
export const withValues = (attributes: Record<string, string>): Record<string, string> =>
  Object.fromEntries(Object.entries(attributes).filter(([, value]) => value));

/** Reads one attribute at a time. A bad value is handed to `complain`, and counts as absent. */
export const attributeReader =
  (raw: RawSetup, complain: (error: InputError) => void) =>
  <T>(name: string, reader: (value: unknown) => T): T | undefined =>
    readNamed(name, raw[name], reader, complain);

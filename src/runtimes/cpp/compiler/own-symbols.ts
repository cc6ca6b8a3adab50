// A program's own `read` or `stat` must not take the place of the C library's, which fopen() and others rely on.
import { Cursor, sectionsOf, textOf } from '../wasm/bytes.js';

const IMPORTS = 2;
const SYMBOL_TABLE = 8;
const KIND = { data: 1, section: 3 };
const FLAG = { undefined: 0x10, named: 0x40 };
/** An archive's first member lists its symbols. These are where its header has its size, and where it begins. */
const INDEX = { size: [56, 66], start: 68 };
/** Makes a letter a sign that begins no name in C. */
const SHIFT = 64;

/** The names that an archive defines, but for those that are reserved. */
export function symbolsIn(archive: Uint8Array): Set<string> {
  const size = Number(textOf(archive.subarray(...INDEX.size)));
  const names = textOf(archive.subarray(INDEX.start, INDEX.start + size)).split('\0');
  return new Set(names.filter((name) => /^[a-z]\w*$/.test(name) && name !== 'main'));
}

function symbolTableOf(object: Uint8Array): Cursor {
  const cursor = new Cursor(sectionsOf(object).find(({ name }) => name === 'linking')?.content ?? Uint8Array.of(0));
  cursor.unsigned();
  while (!cursor.isAtEnd) {
    const [kind, content] = [cursor.byte(), cursor.block()];
    if (kind === SYMBOL_TABLE) return new Cursor(content);
  }
  return new Cursor(Uint8Array.of(0));
}

function definedIn(object: Uint8Array): string[] {
  const cursor = symbolTableOf(object);
  const names: string[] = [];
  for (let left = cursor.unsigned(); left > 0; left--) {
    const [kind, flags] = [cursor.byte(), cursor.unsigned()];
    const isDefined = !(flags & FLAG.undefined);
    if (kind !== KIND.data) cursor.unsigned();
    const hasName = kind === KIND.data || (kind !== KIND.section && (isDefined || flags & FLAG.named));
    const name = hasName ? textOf(cursor.block()) : '';
    // Its segment, its offset and its size.
    if (kind === KIND.data && isDefined) for (let part = 0; part < 3; part++) cursor.unsigned();
    if (isDefined) names.push(name);
  }
  return names;
}

/** The name keeps its length, so that nothing in the object moves. */
function rename(object: Uint8Array, name: string): void {
  const spelt = [name.length, ...new TextEncoder().encode(name)];
  for (const { id, name: title, content } of sectionsOf(object)) {
    if (id !== IMPORTS && title !== 'linking') continue;
    for (let at = content.indexOf(name.length); at >= 0; at = content.indexOf(name.length, at + 1)) {
      if (spelt.every((byte, place) => content[at + place] === byte)) content[at + 1] = name.charCodeAt(0) - SHIFT;
    }
  }
}

/** Copies of a program's objects, in which what it defines has no name that the library has. */
export function apartFrom(library: Set<string>, objects: Uint8Array[]): Uint8Array[] {
  const clashes = objects.flatMap(definedIn).filter((name) => library.has(name));
  const copies = objects.map((object) => object.slice());
  for (const copy of copies) for (const name of clashes) rename(copy, name);
  return copies;
}

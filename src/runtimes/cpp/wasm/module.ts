// What a linked module says of its functions. They are numbered with those that it imports first.
import { Cursor, SECTION, type Section, textOf } from './bytes.js';

const FUNCTION = 0;
const FUNCTION_NAMES = 1;

/** Reads a count, and then so many of something. */
const listIn = <T>(cursor: Cursor, read: (cursor: Cursor) => T): T[] =>
  Array.from({ length: cursor.isAtEnd ? 0 : cursor.unsigned() }, () => read(cursor));

function namesIn(cursor: Cursor): Map<number, string> {
  while (!cursor.isAtEnd) {
    const [kind, content] = [cursor.byte(), new Cursor(cursor.block())];
    if (kind === FUNCTION_NAMES) return new Map(listIn(content, (each) => [each.unsigned(), textOf(each.block())]));
  }
  return new Map();
}

export interface ModuleFunctions {
  imports: string[];
  exports: Map<string, number>;
  names: Map<number, string>;
  /** Those that it defines, in order. `start` is an offset in the code section. */
  bodies: { bytes: Uint8Array; start: number; parameters: number }[];
}

export function functionsIn(sections: Section[]): ModuleFunctions {
  const open = (wanted: number | string) =>
    new Cursor(sections.find(({ id, name }) => (name ?? id) === wanted)?.content ?? new Uint8Array());
  const parametersByType = listIn(open(SECTION.types), (cursor) => {
    const [, parameters] = [cursor.byte(), cursor.block(), cursor.block()];
    return parameters.length;
  });
  const parameters = listIn(open(SECTION.functions), (cursor) => parametersByType[cursor.unsigned()] ?? 0);
  // A program imports nothing but functions.
  const imports = listIn(open(SECTION.imports), (cursor) => {
    const [, name] = [cursor.block(), cursor.block(), cursor.byte(), cursor.unsigned()];
    return textOf(name);
  });
  const exported = listIn(open(SECTION.exports), (cursor) => {
    const [name, kind, number] = [textOf(cursor.block()), cursor.byte(), cursor.unsigned()];
    return kind === FUNCTION ? [[name, number] as const] : [];
  });
  const bodies = listIn(open(SECTION.code), (cursor) => {
    const bytes = cursor.block();
    return { bytes, start: cursor.at - bytes.length };
  });
  return {
    imports,
    exports: new Map(exported.flat()),
    names: namesIn(open('name')),
    bodies: bodies.map((body, place) => ({ ...body, parameters: parameters[place] ?? 0 })),
  };
}

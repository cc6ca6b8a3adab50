// The classes in a pupil's C++, read from its text, since the harness must name them before Clang has seen it.
import type { ClassOutline } from '../../protocol.js';
import { codeOf, lineAt } from '../source/lexer.js';

export interface CppMember {
  name: string;
  line: number;
  isMethod: boolean;
  isPublic: boolean;
}

export interface CppClass extends ClassOutline {
  /** With any namespace that it lies in. */
  fullName: string;
  isTemplate: boolean;
  members: CppMember[];
}

const HEADING =
  /(?<template>\btemplate\s*<[^;{}]*>\s*)?\b(?<keyword>class|struct|namespace)\s+(?<name>\w+)(?:\s+final)?\s*(?::(?<bases>[^;{}]*))?\{/g;
/** A label, or a name that follows a type or a comma. */
const MEMBER = /\b(?<label>public|private|protected)\s*:|(?<=\w\s+|[>&*,]\s*)(?<name>[A-Za-z_]\w*)\s*(?<next>[(;,={])/g;
const NO_METHOD =
  /^(__\w+|alignas|bool|char|decltype|delete|double|explicit|float|int|long|new|noexcept|operator|short|sizeof|throw|unsigned|void)$/;

/** Blanks whatever lies inside brackets or braces. All the rest keeps its place. */
function outermost(code: string): string {
  let depth = 0;
  return code.replace(/./g, (char) => {
    if (')}'.includes(char)) depth--;
    const isInside = depth > 0;
    if ('({'.includes(char)) depth++;
    return isInside ? ' ' : char;
  });
}

function membersIn(code: string, [start, end]: [number, number], isStruct: boolean): CppMember[] {
  const members: CppMember[] = [];
  let isPublic = isStruct;
  // A constructor's initializers look like methods.
  const body = outermost(code.slice(start, end)).replace(/(?<=\)[\s\w]*):[^;]*?[)}]\s*(?=\{)/g, (list) =>
    list.replace(/./g, ' '),
  );
  for (const { groups: { label, name = '', next } = {}, index } of body.matchAll(MEMBER)) {
    if (label) isPublic = label === 'public';
    else if (!NO_METHOD.test(name))
      members.push({ name, line: lineAt(code, start + index), isMethod: next === '(', isPublic });
  }
  return members;
}

function classesBetween(code: string, start: number, end: number, prefix = ''): CppClass[] {
  const outside = outermost(code.slice(start, end));
  return [...outside.matchAll(HEADING)].flatMap(({ 0: heading, index, groups = {} }) => {
    const { template, keyword, name = '', bases = '' } = groups;
    const opening = index + heading.length;
    const closing = outside.indexOf('}', opening);
    const span: [number, number] = [start + opening, closing < 0 ? end : start + closing];
    if (keyword === 'namespace') return classesBetween(code, ...span, `${prefix}${name}::`);

    const members = membersIn(code, span, keyword === 'struct').filter((member) => member.name !== name);
    return {
      name,
      fullName: prefix + name,
      isClass: true,
      isTemplate: !!template,
      bases: bases.replace(/<.*>/s, '').match(/\w+/g) ?? [],
      methods: members.filter(({ isMethod }) => isMethod).map((method) => method.name),
      members,
    };
  });
}

export function classesIn(source: string): CppClass[] {
  const code = codeOf(source).replace(/^[ \t]*#.*/gm, (directive) => ' '.repeat(directive.length));
  return classesBetween(code, 0, code.length);
}

/** Whether the code has a function of this name, outside any braces. */
export const definesFunction = (source: string, name: string): boolean =>
  RegExp(`(?<![\\w:.])${name}\\s*\\(`).test(outermost(codeOf(source)));

import { classesIn } from '../../../runtimes/cpp/harness/classes.js';
import { STRUCT_FIELDS } from '../../../runtimes/cpp/harness/stream.js';
import { codeOf } from '../../../runtimes/cpp/source/lexer.js';
import { type Argument, type Datum, UNSET_BYTE } from '../../../runtimes/protocol.js';
import type { LoggedCall } from '../grading/call-log.js';
import { type Driver, objectName, resultOf } from './driver.js';
import tools from './lab.h?raw';

function literalOf(value: unknown): string {
  if (typeof value !== 'object' || !value) return JSON.stringify(value);
  const parts = Array.isArray(value)
    ? value
    : STRUCT_FIELDS.flatMap((field) => (field in value ? [Reflect.get(value, field)] : []));
  return `{${parts.map(literalOf).join(', ')}}`;
}

/** Its variable and the line that declares that, or only itself if it is short. `after` is what the call left of it. */
function argumentOf(argument: Argument, after: Datum | undefined, suffix: string): [expression: string, line?: string] {
  const declared = (type: string, name: string, value: string): [string, string] => [
    name + suffix,
    `${type} ${name}${suffix} = ${value};`,
  ];
  switch (argument.kind) {
    case 'random': {
      const draws = Array.isArray(after) ? after.map((draw) => (draw as number[])[1]) : [];
      return ['nextDraw', `draws = ${literalOf(draws)}; drawn = 0;`];
    }
    case 'snake':
      return declared('Snake', 'snake', literalOf([argument.cells]));
    case 'screen':
      return declared('Screen', 'screen', literalOf([argument.rows[0]?.length, argument.rows.length, argument.rows]));
    case 'value': {
      const literal = literalOf(argument.value);
      if (Array.isArray(argument.value)) return declared('std::vector<int>', 'given', literal);
      return typeof argument.value === 'object' ? declared('State', 'state', literal) : [literal];
    }
  }
}

const DRAWS = [
  'std::vector<int> draws;',
  'unsigned drawn;',
  'int nextDraw(int n) { return drawn < draws.size() ? draws[drawn++] % n : 0; }',
];

/** As in the lab, a field that was never given a value is not 0 by luck. */
const unsetMemory = (type: string) => `memset(malloc(sizeof(${type})), 0x${UNSET_BYTE.toString(16)}, sizeof(${type}))`;

export function cppDriver(code: string, calls: LoggedCall[], spell: (datum: Datum) => string): Driver {
  const bare = codeOf(code);
  const requests = calls.map(({ request }) => request);
  const items = requests.flatMap(({ kind, on, args }) => (kind === 'call' && on !== undefined ? args : []));
  const itemType = items.some((item) => item.kind === 'value' && typeof item.value === 'number')
    ? 'int'
    : 'std::string';
  /** The parameters of each declaration of a method or a constructor. */
  const parametersOf = (name: string) =>
    Array.from(
      bare.matchAll(new RegExp(`(?<!(?:[~.]|->|new|return)\\s*)\\b${name}\\s*\\(([^()]*)\\)`, 'g')),
      ([, list = '']) => list.trim(),
    );
  const declared = new Set<number>();

  function making(name: string, on: number, args: string[]): string {
    const { fullName = name, isTemplate } = classesIn(code).find((each) => each.name === name) ?? {};
    const type = isTemplate ? `::${fullName}<${itemType}>` : `::${fullName}`;
    const takesCapacity = parametersOf(name).some(
      (list) => /^(?!void$)[^&]+(&\s*\w*)?/.test(list) && !list.includes(name),
    );
    const start = declared.has(on) ? '' : 'auto *';
    declared.add(on);
    return `${start}${objectName(on)} = new (${unsetMemory(type)}) ${type}${takesCapacity ? `(${args.join(', ')})` : ''};`;
  }

  /** A method may take its item, or give it, through a reference. */
  function methodCall(name: string, on: number, [item]: string[]): string {
    const [parameter = ''] = parametersOf(name);
    const method = `${objectName(on)}->${name}`;
    if (!/^(?!const\b)[^&]*&(?!&)/.test(parameter)) return `${method}(${item ?? ''});`;
    return `{ ${itemType} item${item ? ` = ${item}` : '{}'}; ${method}(item); }`;
  }

  return {
    ownFile: 'yours.cpp',
    file: 'main.cpp',
    tools: code.includes('lab.h') ? { 'lab.h': tools } : {},
    opening: [
      ...['cstdlib', 'cstring', 'new', 'string', 'vector'].map((header) => `#include <${header}>`),
      '#define main your_main',
      '#include "yours.cpp"',
      '#undef main',
      ...(requests.some(({ args }) => args.some(({ kind }) => kind === 'random')) ? DRAWS : []),
      '',
      'int main() {',
    ],
    closing: ['}'],
    linesOf(call, isChosen) {
      const { request, reply } = call;
      const suffix = isChosen ? '' : String(calls.indexOf(call));
      const args = request.args.map((argument, place) => argumentOf(argument, reply.after[place], suffix));
      const given = args.map(([expression]) => expression);
      const { kind, name, on } = request;
      const kept = isChosen && reply.gave !== null ? 'auto result = ' : '';
      const onObject = kind === 'make' ? making : methodCall;
      const statement = on === undefined ? `${kept}::${name}(${given.join(', ')});` : onObject(name, on, given);
      const result = resultOf(call, spell);
      // Here a throw would end the program, so a call that a full or an empty queue has refused is left out.
      const isRefused = reply.threw && !isChosen && call !== calls.at(-1);
      const line = `${isRefused ? '// ' : ''}${statement}${result && `  // → ${result}`}`;
      return [...args.flatMap(([, declaration]) => declaration ?? []), line].map((each) => `    ${each}`);
    },
  };
}

import type { Argument, Datum } from '../../../runtimes/protocol.js';
import type { LoggedCall } from '../grading/call-log.js';
import { type Driver, objectName, resultOf } from './driver.js';

/** The lab's values are numbers, plain texts, lists and dicts, which JSON writes as Python does. */
const literalOf = (value: unknown) =>
  JSON.stringify(value).replace(/("(?:\\.|[^"\\])*")|([,:])/g, (all, _, sign) => (sign ? `${sign} ` : all));

/** Its variable and what is assigned to that, or only itself if it is short. */
function argumentOf(argument: Argument): [expression: string, line?: string] {
  switch (argument.kind) {
    case 'random':
      return ['random', `random, _ = random_tool(${argument.seed}, ${literalOf(argument.script)}, exit)`];
    case 'snake':
      return ['snake', `snake = Snake(${literalOf(argument.cells)})`];
    case 'screen':
      return ['screen', `screen = Screen(${literalOf(argument.rows)})`];
    case 'value': {
      const { value } = argument;
      const name = Array.isArray(value) ? 'given' : 'state';
      return typeof value === 'object' ? [name, `${name} = ${literalOf(value)}`] : [literalOf(value)];
    }
  }
}

export function pythonDriver(code: string, calls: LoggedCall[], spell: (datum: Datum) => string): Driver {
  const isProperty = (name: string) => new RegExp(`@property\\s+def\\s+${name}\\b`).test(code);
  // For any other constructor, the lab works out how to pass the capacity.
  const isMadePlainly = !/def\s+__init__\s*\((?!\s*\w+\s*,[^,()]+\))/.test(code);
  const names = new Set(
    calls.flatMap(({ request }) => (request.kind === 'make' || request.on === undefined ? request.name : [])),
  );
  const kinds = new Set(calls.flatMap(({ request }) => request.args.map(({ kind }) => kind)));
  const tools = Object.entries({ random: 'random_tool', snake: 'Snake', screen: 'Screen' } as const).flatMap(
    ([kind, name]) => (kinds.has(kind as Argument['kind']) ? name : []),
  );

  function expressionOf({ kind, name, on }: LoggedCall['request'], args: string[]): string {
    if (kind === 'make')
      return `${objectName(on)} = ${isMadePlainly ? `${name}(` : `make(${name}, `}${args.join(', ')})`;
    if (on === undefined) return `result = ${name}(${args.join(', ')})`;
    return `${objectName(on)}.${name}${isProperty(name) ? '' : `(${args.join(', ')})`}`;
  }

  return {
    ownFile: 'yours.py',
    file: 'calls.py',
    tools: {},
    opening: [
      ...(!isMadePlainly && calls.some(({ request }) => request.kind === 'make')
        ? ['from lab_classes import make']
        : []),
      ...(tools.length > 0 ? [`from lab_tools import ${tools.join(', ')}`] : []),
      `from yours import ${[...names].join(', ')}`,
      '',
    ],
    closing: [],
    linesOf(call, isChosen) {
      const args = call.request.args.map(argumentOf);
      const result = resultOf(call, spell);
      const line =
        expressionOf(
          call.request,
          args.map(([expression]) => expression),
        ) + (result && `  # → ${result}`);
      const before = args.flatMap(([, assignment]) => assignment ?? []);
      // A full or an empty queue may have refused with an error, and gone on.
      const isRefused = call.reply.threw && !isChosen && call !== calls.at(-1);
      return [
        ...before,
        ...(isRefused ? ['try:', `    ${line}`, 'except (Exception, SystemExit):', '    pass'] : [line]),
      ];
    },
  };
}

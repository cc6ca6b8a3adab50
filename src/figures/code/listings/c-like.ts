// The parts of a ring that C++ and JavaScript write alike.
import { hasCountOrFlag, type QueueSpec } from './spec.js';
import { code, on } from './template.js';

/** Where the two languages differ. */
export interface Syntax {
  /** What stands before the name of a method, and of a private field. */
  own: string;
  field: string;
  equals: string;
  /** What declares a variable for an item, and a method that returns one. */
  local: string;
  returnsItem: string;
  /** What an empty queue returns. */
  none: string;
  /** The head of the method. */
  enqueue: string;
}

/** With the planted bug, a pointer does not wrap. */
export function advance({ bug }: QueueSpec, pointer: string, next: string, tag: 'queue.front' | 'queue.rear'): string {
  return bug === 'no-modulo' ? `${pointer} = ${pointer} + 1; ${on(tag, 'bug')}` : `${pointer} = ${next}; ${on(tag)}`;
}

export function size(
  { fullTest, isUsual, bug, formulas: { pk, kk, size } }: QueueSpec,
  { own, field }: Syntax,
): string {
  if (bug === 'negative-size') return `return ${kk} - ${pk}; ${on('bug')}`;
  if (isUsual) {
    return code`
      if (${kk} < ${pk}) return ${kk} + ${field}n - ${pk};
      return ${kk} - ${pk};`;
  }
  return code`
    ${fullTest === 'flag' && `if (${own}isFull()) return ${field}n;`}
    ${fullTest === 'reset' && `if (${own}isEmpty()) return 0;`}
    return ${size};`;
}

export const whenFull = ({ overflow }: QueueSpec, { own }: Syntax) =>
  overflow !== 'overwrite' &&
  `if (${own}isFull()) ${overflow === 'grow' ? `${own}grow()` : 'return'}; ${on('queue.full')}`;

export function enqueue(spec: QueueSpec, syntax: Syntax): string {
  const { own, field } = syntax;
  const { pk, kk, nextKk, base, stored, added } = spec.formulas;
  const writesFirst = spec.marks === 'next';
  return code`
    ${syntax.enqueue} {
      ${whenFull(spec, syntax)}
      ${spec.fullTest === 'reset' && `if (${own}isEmpty()) ${pk} = ${base}; ${on('queue.start')}`}
      ${writesFirst && `${field}slots[${kk}] = item; ${on('queue.write', 'queue.full')}`}
      ${advance(spec, kk, nextKk, 'queue.rear')}
      ${!writesFirst && `${field}slots[${kk}] = item; ${on('queue.write')}`}
      ${hasCountOrFlag(spec) && `${stored} = ${added}; ${on('queue.added')}`}
    }`;
}

export function dequeue(spec: QueueSpec, { own, field, equals, local, none, returnsItem }: Syntax): string {
  const { pk, kk, nextPk, startPk, stored, removed } = spec.formulas;
  const movesFirst = spec.marks === 'before';
  const move = advance(spec, pk, nextPk, 'queue.front');
  const moveOrReset = code`
    if (${pk} ${equals} ${kk}) ${pk} = ${kk} = ${startPk}; ${on('queue.reset')}
    else ${move}`;
  return code`
    ${returnsItem}dequeue() {
      ${spec.isAlone && `if (${own}isEmpty()) return ${none}; ${on('queue.empty')}`}
      ${movesFirst && move}
      ${local} item = ${field}slots[${pk}]; ${on('queue.read')}
      ${!movesFirst && (spec.fullTest === 'reset' ? moveOrReset : move)}
      ${hasCountOrFlag(spec) && `${stored} = ${removed}; ${on('queue.removed')}`}
      return item;
    }`;
}

export const peek = ({ formulas: { first } }: QueueSpec, { own, field, none, returnsItem }: Syntax) => code`

  ${returnsItem}peek() {
    if (${own}isEmpty()) return ${none}; ${on('queue.empty:peek')}
    return ${field}slots[${first}]; ${on('queue.look:peek')}
  }`;

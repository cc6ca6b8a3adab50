import { hasCountOrFlag, type QueueSpec } from '../spec.js';
import { code, on } from '../template.js';

/** A field is declared without the `this.` that every use of it has. */
const declared = (field: string) => field.replace('this.', '');

/** With the planted bug, a pointer does not wrap. */
function advance({ bug }: QueueSpec, pointer: string, next: string, tag: 'queue.front' | 'queue.rear'): string {
  return bug === 'no-modulo' ? `${pointer} = ${pointer} + 1; ${on(tag, 'bug')}` : `${pointer} = ${next}; ${on(tag)}`;
}

function size({ fullTest, isUsual, bug, formulas: { pk, kk, size } }: QueueSpec): string {
  if (bug === 'negative-size') return `return ${kk} - ${pk}; ${on('bug')}`;
  if (isUsual) {
    return code`
      if (${kk} < ${pk}) return ${kk} + this.#n - ${pk};
      return ${kk} - ${pk};`;
  }
  return code`
    ${fullTest === 'flag' && 'if (this.isFull()) return this.#n;'}
    ${fullTest === 'reset' && 'if (this.isEmpty()) return 0;'}
    return ${size};`;
}

const grow = ({ overflow, formulas: { plusBase } }: QueueSpec, setPointers: string) =>
  overflow === 'grow' &&
  code`

    grow() {
      const total = this.size();
      const bigger = new Array(2 * this.#n${plusBase});
      for (let i = 0; i < total; i++)
        bigger[i${plusBase}] = this.at(i); ${on('queue.copy')}
      this.#slots = bigger;
      this.#n *= 2;
      ${setPointers} ${on('queue.grow')}
    }`;

const whenFull = ({ overflow }: QueueSpec) =>
  overflow !== 'overwrite' &&
  `if (this.isFull()) ${overflow === 'grow' ? 'this.grow()' : 'return'}; ${on('queue.full')}`;

function enqueue(spec: QueueSpec): string {
  const { pk, kk, nextKk, base, stored, added } = spec.formulas;
  const writesFirst = spec.marks === 'next';
  return code`
    enqueue(item) {
      ${whenFull(spec)}
      ${spec.fullTest === 'reset' && `if (this.isEmpty()) ${pk} = ${base}; ${on('queue.start')}`}
      ${writesFirst && `this.#slots[${kk}] = item; ${on('queue.write', 'queue.full')}`}
      ${advance(spec, kk, nextKk, 'queue.rear')}
      ${!writesFirst && `this.#slots[${kk}] = item; ${on('queue.write')}`}
      ${hasCountOrFlag(spec) && `${stored} = ${added}; ${on('queue.added')}`}
    }`;
}

function dequeue(spec: QueueSpec): string {
  const { pk, kk, nextPk, startPk, stored, removed } = spec.formulas;
  const movesFirst = spec.marks === 'before';
  const move = advance(spec, pk, nextPk, 'queue.front');
  const moveOrReset = code`
    if (${pk} === ${kk}) ${pk} = ${kk} = ${startPk}; ${on('queue.reset')}
    else ${move}`;
  return code`
    dequeue() {
      ${spec.isAlone && `if (this.isEmpty()) return null; ${on('queue.empty')}`}
      ${movesFirst && move}
      const item = this.#slots[${pk}]; ${on('queue.read')}
      ${!movesFirst && (spec.fullTest === 'reset' ? moveOrReset : move)}
      ${hasCountOrFlag(spec) && `${stored} = ${removed}; ${on('queue.removed')}`}
      return item;
    }`;
}

const peek = ({ formulas: { first } }: QueueSpec) => code`

  peek() {
    if (this.isEmpty()) return null; ${on('queue.empty:peek')}
    return this.#slots[${first}]; ${on('queue.look:peek')}
  }`;

function ring(spec: QueueSpec): string {
  const { pk, kk, startPk, startKk, stored, isEmpty, isFull, nth, plusBase, grownPk, toRear } = spec.formulas;
  return code`
    class Queue {
      #n = ${spec.capacity};
      #slots = new Array(this.#n${plusBase});
      ${declared(pk)} = ${startPk};
      ${declared(kk)} = ${startKk};
      ${hasCountOrFlag(spec) && `${declared(stored)} = 0;`}

      isEmpty() { return ${isEmpty}; } ${on('queue.look:isEmpty')}
      isFull() { return ${isFull}; } ${on('queue.look:isFull')}
      at(i) { return this.#slots[${nth}]; }
      size() {
        ${size(spec)}
      }
      ${grow(spec, `${pk} = ${grownPk};\n${kk} = total${toRear};`)}

      ${enqueue(spec)}

      ${dequeue(spec)}
      ${spec.isAlone && peek(spec)}
    }`;
}

function countedRing(spec: QueueSpec): string {
  const { kk, nextKk } = spec.formulas;
  return code`
    class Queue {
      #n = ${spec.capacity};
      #slots = new Array(this.#n);
      ${declared(kk)} = -1;
      #length = 0;

      size() { return this.#length; }
      isFull() { return this.#length === this.#n; }
      at(i) {
        const first = (${kk} + this.#n - this.#length + 1) % this.#n;
        return this.#slots[(first + i) % this.#n];
      }
      ${grow(spec, `${kk} = total - 1;`)}

      enqueue(item) {
        ${whenFull(spec)}
        this.#length = Math.min(this.#length + 1, this.#n); ${on('queue.full')}
        ${advance(spec, kk, nextKk, 'queue.rear')}
        this.#slots[${kk}] = item; ${on('queue.write')}
      }

      dequeue() {
        const item = this.at(0); ${on('queue.read')}
        this.#length--; ${on('queue.length')}
        return item;
      }
    }`;
}

const deque = () => code`
  class Queue {
    #slots = [];

    size() { return this.#slots.length; }
    at(i) { return this.#slots[i]; }

    enqueue(item) {
      this.#slots.push(item); ${on('queue.write')}
    }

    dequeue() {
      const item = this.#slots.shift(); ${on('queue.read')}
      return item;
    }
  }`;

const shiftedArray = () => code`
  class Queue {
    #slots = new Array(COLS * ROWS);
    #length = 0;

    size() { return this.#length; }
    at(i) { return this.#slots[this.#length - 1 - i]; }

    enqueue(item) {
      this.#length++; ${on('queue.length')}
      for (let i = this.#length - 1; i > 0; i--)
        this.#slots[i] = this.#slots[i - 1]; ${on('queue.copy')}
      this.#slots[0] = item; ${on('queue.write')}
    }

    dequeue() {
      const item = this.#slots[--this.#length]; ${on('queue.read')}
      return item;
    }
  }`;

const BY_STORAGE = { ring, 'counted-ring': countedRing, deque, shift: shiftedArray };

export const javascriptQueue = (spec: QueueSpec): string => BY_STORAGE[spec.storage](spec);

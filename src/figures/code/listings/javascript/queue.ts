import { advance, dequeue, enqueue, peek, size, type Syntax, whenFull } from '../c-like.js';
import { hasCountOrFlag, type QueueSpec } from '../spec.js';
import { code, on } from '../template.js';

/** A field is declared without the `this.` that every use of it has. */
const declared = (field: string) => field.replace('this.', '');

const SYNTAX: Syntax = {
  own: 'this.',
  field: 'this.#',
  equals: '===',
  local: 'const',
  returnsItem: '',
  none: 'null',
  enqueue: 'enqueue(item)',
};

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
        ${size(spec, SYNTAX)}
      }
      ${grow(spec, `${pk} = ${grownPk};\n${kk} = total${toRear};`)}

      ${enqueue(spec, SYNTAX)}

      ${dequeue(spec, SYNTAX)}
      ${spec.isAlone && peek(spec, SYNTAX)}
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
        ${whenFull(spec, SYNTAX)}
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

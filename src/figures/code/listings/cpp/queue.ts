import { advance, dequeue, enqueue, peek, size, type Syntax, whenFull } from '../c-like.js';
import { hasCountOrFlag, type QueueSpec } from '../spec.js';
import { code, on } from '../template.js';

const SYNTAX: Syntax = {
  own: '',
  field: '',
  equals: '==',
  local: 'Item',
  returnsItem: 'Item ',
  none: '""',
  enqueue: 'void enqueue(Item item)',
};

const grow = ({ overflow, formulas: { plusBase } }: QueueSpec, setPointers: string) =>
  overflow === 'grow' &&
  code`

    void grow() {
      int total = size();
      std::vector<Item> bigger(2 * n${plusBase});
      for (int i = 0; i < total; i++)
        bigger[i${plusBase}] = at(i); ${on('queue.copy')}
      slots = bigger;
      n *= 2;
      ${setPointers} ${on('queue.grow')}
    }`;

/** A game's listing has an opening of its own. */
const OPENING = code`
  #include <string>
  #include <vector>

  using Item = std::string;
`;

function ring(spec: QueueSpec): string {
  const { pk, kk, startPk, startKk, stored, isEmpty, isFull, nth, plusBase, grownPk, toRear } = spec.formulas;
  return code`
    ${spec.isAlone && OPENING}
    class Queue {
    private:
      int n = ${spec.capacity};
      std::vector<Item> slots = std::vector<Item>(n${plusBase});
      int ${pk} = ${startPk};
      int ${kk} = ${startKk};
      ${hasCountOrFlag(spec) && `int ${stored} = 0;`}

    public:
      bool isEmpty() { return ${isEmpty}; } ${on('queue.look:isEmpty')}
      bool isFull() { return ${isFull}; } ${on('queue.look:isFull')}
      Item at(int i) { return slots[${nth}]; }
      int size() {
        ${size(spec, SYNTAX)}
      }
      ${grow(spec, `${pk} = ${grownPk};\n${kk} = total${toRear};`)}

      ${enqueue(spec, SYNTAX)}

      ${dequeue(spec, SYNTAX)}
      ${spec.isAlone && peek(spec, SYNTAX)}
    };`;
}

function countedRing(spec: QueueSpec): string {
  const { pk, kk, nextKk } = spec.formulas;
  return code`
    class Queue {
    private:
      int n = ${spec.capacity};
      std::vector<Item> slots = std::vector<Item>(n);
      int ${kk} = -1;
      int length = 0;

    public:
      int size() { return length; }
      bool isFull() { return length == n; }
      Item at(int i) {
        int ${pk} = (${kk} + n - length + 1) % n;
        return slots[(${pk} + i) % n];
      }
      ${grow(spec, `${kk} = total - 1;`)}

      void enqueue(Item item) {
        ${whenFull(spec, SYNTAX)}
        length = std::min(length + 1, n); ${on('queue.full')}
        ${advance(spec, kk, nextKk, 'queue.rear')}
        slots[${kk}] = item; ${on('queue.write')}
      }

      Item dequeue() {
        Item item = at(0); ${on('queue.read')}
        length--; ${on('queue.length')}
        return item;
      }
    };`;
}

const deque = () => code`
  class Queue {
  private:
    std::deque<Item> slots;

  public:
    int size() { return slots.size(); }
    Item at(int i) { return slots[i]; }

    void enqueue(Item item) {
      slots.push_back(item); ${on('queue.write')}
    }

    Item dequeue() {
      Item item = slots.front();
      slots.pop_front(); ${on('queue.read')}
      return item;
    }
  };`;

const shiftedArray = () => code`
  class Queue {
  private:
    Item slots[COLS * ROWS];
    int length = 0;

  public:
    int size() { return length; }
    Item at(int i) { return slots[length - 1 - i]; }

    void enqueue(Item item) {
      length++; ${on('queue.length')}
      for (int i = length - 1; i > 0; i--)
        slots[i] = slots[i - 1]; ${on('queue.copy')}
      slots[0] = item; ${on('queue.write')}
    }

    Item dequeue() {
      Item item = slots[--length]; ${on('queue.read')}
      return item;
    }
  };`;

const BY_STORAGE = { ring, 'counted-ring': countedRing, deque, shift: shiftedArray };

export const cppQueue = (spec: QueueSpec): string => BY_STORAGE[spec.storage](spec);

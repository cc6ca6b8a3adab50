import { hasCountOrFlag, type QueueSpec } from '../spec.js';
import { code, on } from '../template.js';

/** With the planted bug, a pointer does not wrap. */
function advance({ bug }: QueueSpec, pointer: string, next: string, tag: 'queue.front' | 'queue.rear'): string {
  return bug === 'no-modulo' ? `${pointer} = ${pointer} + 1 ${on(tag, 'bug')}` : `${pointer} = ${next} ${on(tag)}`;
}

function size({ fullTest, isUsual, bug, formulas: { pk, kk, size } }: QueueSpec): string {
  if (bug === 'negative-size') return `return ${kk} - ${pk} ${on('bug')}`;
  if (isUsual) {
    return code`
      if ${kk} < ${pk}:
          return ${kk} + self._n - ${pk}
      return ${kk} - ${pk}`;
  }
  return code`
    ${fullTest === 'flag' && 'if self.is_full():\n    return self._n'}
    ${fullTest === 'reset' && 'if self.is_empty():\n    return 0'}
    return ${size}`;
}

const grow = ({ overflow, formulas: { plusBase } }: QueueSpec, setPointers: string) =>
  overflow === 'grow' &&
  code`

    def grow(self):
        total = self.size()
        bigger = [None] * (2 * self._n${plusBase})
        for i in range(total):
            bigger[i${plusBase}] = self.at(i) ${on('queue.copy')}
        self._slots, self._n = bigger, 2 * self._n
        ${setPointers} ${on('queue.grow')}`;

const whenFull = ({ overflow }: QueueSpec) =>
  overflow !== 'overwrite' &&
  code`
    if self.is_full(): ${on('queue.full')}
        ${overflow === 'grow' ? 'self.grow()' : 'return'}`;

function enqueue(spec: QueueSpec): string {
  const { pk, kk, nextKk, base, stored, added } = spec.formulas;
  const writesFirst = spec.marks === 'next';
  const start = code`
    if self.is_empty():
        ${pk} = ${base} ${on('queue.start')}`;
  return code`
    def enqueue(self, item):
        ${whenFull(spec)}
        ${spec.fullTest === 'reset' && start}
        ${writesFirst && `self._slots[${kk}] = item ${on('queue.write', 'queue.full')}`}
        ${advance(spec, kk, nextKk, 'queue.rear')}
        ${!writesFirst && `self._slots[${kk}] = item ${on('queue.write')}`}
        ${hasCountOrFlag(spec) && `${stored} = ${added} ${on('queue.added')}`}`;
}

function dequeue(spec: QueueSpec): string {
  const { pk, kk, nextPk, startPk, stored, removed } = spec.formulas;
  const movesFirst = spec.marks === 'before';
  const move = advance(spec, pk, nextPk, 'queue.front');
  const moveOrReset = code`
    if ${pk} == ${kk}:
        ${pk} = ${kk} = ${startPk} ${on('queue.reset')}
    else:
        ${move}`;
  return code`
    def dequeue(self):
        ${spec.isAlone && `if self.is_empty():\n    return None ${on('queue.empty')}`}
        ${movesFirst && move}
        item = self._slots[${pk}] ${on('queue.read')}
        ${!movesFirst && (spec.fullTest === 'reset' ? moveOrReset : move)}
        ${hasCountOrFlag(spec) && `${stored} = ${removed} ${on('queue.removed')}`}
        return item`;
}

const peek = ({ formulas: { first } }: QueueSpec) => code`

  def peek(self):
      if self.is_empty():
          return None ${on('queue.empty:peek')}
      return self._slots[${first}] ${on('queue.look:peek')}`;

function ring(spec: QueueSpec): string {
  const { pk, kk, startPk, startKk, stored, isEmpty, isFull, nth, grownPk, toRear } = spec.formulas;
  return code`
    class Queue:
        def __init__(self):
            self._n = ${spec.capacity}
            self._slots = [None] * ${spec.base ? '(self._n + 1)' : 'self._n'}
            ${pk} = ${startPk}
            ${kk} = ${startKk}
            ${hasCountOrFlag(spec) && `${stored} = 0`}

        def is_empty(self):
            return ${isEmpty} ${on('queue.look:isEmpty')}

        def is_full(self):
            return ${isFull} ${on('queue.look:isFull')}

        def at(self, i):
            return self._slots[${nth}]

        def size(self):
            ${size(spec)}
        ${grow(spec, `${pk} = ${grownPk}\n${kk} = total${toRear}`)}

        ${enqueue(spec)}

        ${dequeue(spec)}
        ${spec.isAlone && peek(spec)}`;
}

function countedRing(spec: QueueSpec): string {
  const { kk, nextKk } = spec.formulas;
  return code`
    class Queue:
        def __init__(self):
            self._n = ${spec.capacity}
            self._slots = [None] * self._n
            ${kk}, self._length = -1, 0

        def is_full(self):
            return self._length == self._n

        def at(self, i):
            first = (${kk} + self._n - self._length + 1) % self._n
            return self._slots[(first + i) % self._n]

        def size(self):
            return self._length
        ${grow(spec, `${kk} = total - 1`)}

        def enqueue(self, item):
            ${whenFull(spec)}
            self._length = min(self._length + 1, self._n) ${on('queue.full')}
            ${advance(spec, kk, nextKk, 'queue.rear')}
            self._slots[${kk}] = item ${on('queue.write')}

        def dequeue(self):
            item = self.at(0) ${on('queue.read')}
            self._length -= 1 ${on('queue.length')}
            return item`;
}

const deque = () => code`
  class Queue:
      def __init__(self):
          self._slots = deque()

      def size(self):
          return len(self._slots)

      def at(self, i):
          return self._slots[i]

      def enqueue(self, item):
          self._slots.append(item) ${on('queue.write')}

      def dequeue(self):
          item = self._slots.popleft() ${on('queue.read')}
          return item`;

const shiftedArray = () => code`
  class Queue:
      def __init__(self):
          self._slots = [None] * (COLS * ROWS)
          self._length = 0

      def at(self, i):
          return self._slots[self._length - 1 - i]

      def size(self):
          return self._length

      def enqueue(self, item):
          self._length += 1 ${on('queue.length')}
          for i in range(self._length - 1, 0, -1):
              self._slots[i] = self._slots[i - 1] ${on('queue.copy')}
          self._slots[0] = item ${on('queue.write')}

      def dequeue(self):
          self._length -= 1
          item = self._slots[self._length] ${on('queue.read')}
          return item`;

const BY_STORAGE = { ring, 'counted-ring': countedRing, deque, shift: shiftedArray };

export const pythonQueue = (spec: QueueSpec): string => BY_STORAGE[spec.storage](spec);

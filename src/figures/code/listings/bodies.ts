// What else can hold a snake, in the real languages. The linked queue is in pseudocode too.
import type { CodeLanguage } from '../../../core/input/look.js';
import { present } from '../../../core/structures/checked.js';
import { advance, resize, whenFull } from './ring.js';
import type { QueueSpec } from './spec.js';
import { asItIs, spaced, type Type } from './syntax.js';

export function countedRing(spec: QueueSpec): string {
  const { method, returns, declare, set, newArray, least } = spec.syntax;
  return spec.syntax.class(
    'Queue',
    [
      ['int', 'n', `${spec.capacity}`],
      ['Item[]', 'slots', newArray('Item', 'n')],
      ['int', 'kk', '-1'],
      ['int', 'length', '0'],
    ],
    [
      method('int', 'size()', returns('length')),
      method('boolean', 'isFull()', returns('length == n')),
      method(
        'Item',
        'at(int i)',
        declare('int', 'first', '(kk + n - length + 1) % n'),
        returns('slots[(first + i) % n]'),
      ),
      resize(spec, [['kk', 'total - 1']]),
      method('void', 'enqueue(Item item)', [
        whenFull(spec),
        set('length', least('length + 1', 'n'), 'queue.full'),
        advance(spec, 'kk'),
        set('slots[kk]', 'item', 'queue.write'),
      ]),
      method('Item', 'dequeue()', [
        declare('Item', 'item', 'at(0)', 'queue.read'),
        set('length', 'length - 1', 'queue.length'),
        returns('item'),
      ]),
    ],
  );
}

/** How a deque is declared and used, with `#` for the deque itself. */
interface Library {
  type: Type;
  make: string;
  size: string;
  at: string;
  add: string;
  take: [read: string, drop?: string];
}

/** Each language's own deque. Java's ArrayDeque has no `get`. */
const LIBRARIES: Partial<Record<CodeLanguage, Library>> = {
  python: { type: 'Item[]', make: 'deque()', size: 'len(#)', at: '#[i]', add: '#.append(item)', take: ['#.popleft()'] },
  javascript: { type: 'Item[]', make: '[]', size: '#.length', at: '#[i]', add: '#.push(item)', take: ['#.shift()'] },
  java: {
    type: 'LinkedList<Cell>',
    make: 'new LinkedList<>()',
    size: '#.size()',
    at: '#.get(i)',
    add: '#.addLast(item)',
    take: ['#.removeFirst()'],
  },
  cpp: {
    type: 'std::deque<Item>',
    make: '{}',
    size: '#.size()',
    at: '#[i]',
    add: '#.push_back(item)',
    take: ['#.front()', '#.pop_front()'],
  },
};

export function deque({ language, syntax }: QueueSpec): string {
  const { method, returns, declare, call, spell } = syntax;
  const {
    type,
    make,
    size,
    at,
    add,
    take: [read, drop],
  } = present(LIBRARIES[language]);
  const own = (expression: string) => asItIs(expression.replace('#', spell('slots')));
  const taking = drop
    ? [declare('Item', 'item', own(read)), call(own(drop), 'queue.read')]
    : declare('Item', 'item', own(read), 'queue.read');
  return syntax.class(
    'Queue',
    [[type, 'slots', asItIs(make)]],
    [
      method('int', 'size()', returns(own(size))),
      method('Item', 'at(int i)', returns(own(at))),
      method('void', 'enqueue(Item item)', call(own(add), 'queue.write')),
      method('Item', 'dequeue()', taking, returns('item')),
    ],
  );
}

export function shiftedArray({ syntax, cells }: QueueSpec): string {
  const { method, returns, declare, set, loop, newArray } = syntax;
  return syntax.class(
    'Queue',
    [
      ['Item[]', 'slots', newArray('Item', `${cells}`)],
      ['int', 'length', '0'],
    ],
    [
      method('int', 'size()', returns('length')),
      method('Item', 'at(int i)', returns('slots[length - 1 - i]')),
      method('void', 'enqueue(Item item)', [
        set('length', 'length + 1', 'queue.length'),
        loop('length', set('slots[i]', 'slots[i - 1]', 'queue.copy'), 'down'),
        set('slots[0]', 'item', 'queue.write'),
      ]),
      method(
        'Item',
        'dequeue()',
        set('length', 'length - 1'),
        declare('Item', 'item', 'slots[length]', 'queue.read'),
        returns('item'),
      ),
    ],
  );
}

export function linkedQueue({ syntax, language, bug }: QueueSpec): string {
  const { method, returns, declare, set, when, loop, newNode, release } = syntax;
  // The pseudocode's tick asks for no size.
  const counts = language !== 'pseudocode';
  const noteOld = declare('Node', 'old', 'pk', 'list.old');
  const moveFront =
    bug === 'early-pointer'
      ? [set('pk', 'pk.next', 'list.front', 'bug'), noteOld]
      : [noteOld, set('pk', 'pk.next', 'list.front')];
  const operations = [
    method('void', 'enqueue(Item item)', [
      declare('Node', 'node', newNode('item'), 'list.new'),
      when('kk == null', set('pk', 'node'), set('kk.next', 'node', 'list.link')),
      set('kk', 'node', 'list.rear'),
      counts && set('length', 'length + 1'),
    ]),
    method('Item', 'dequeue()', [
      declare('Item', 'item', 'pk.item', 'list.read'),
      moveFront,
      when('pk == null', set('kk', 'null')),
      release('old', 'list.delete'),
      counts && set('length', 'length - 1'),
      returns('item'),
    ]),
  ];
  if (!counts) return spaced(operations);
  const at = method(
    'Item',
    'at(int place)',
    declare('Node', 'walker', 'pk'),
    loop('place', set('walker', 'walker.next')),
    returns('walker.item'),
  );
  return spaced([
    syntax.nodeClass(['next']),
    syntax.class(
      'Queue',
      [
        ['Node', 'pk', 'null'],
        ['Node', 'kk', 'null'],
        ['int', 'length', '0'],
      ],
      [method('int', 'size()', returns('length')), at, ...operations],
    ),
  ]);
}

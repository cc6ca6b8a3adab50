// Python's structures are found with nothing chosen, and drawing them runs nothing of the pupil's.
import { describe, expect, test } from 'vitest';
import { bugs, others, structures } from '../fixtures/programs/python-structures.js';
import { useProgram } from '../support/program.js';

const driver = useProgram(undefined, 'python');
const SLOW = { timeout: 120_000 };

describe('after every operation', SLOW, () => {
  test.each(structures)('$name', async ({ source, found: [kind, name], after }) => {
    const { play, call, step, element } = driver();
    const { ok, message } = await play(source);
    expect(ok, message).toBe(true);
    expect(await call('structures')).toEqual([{ kind, name, items: after.at(-1).split(' ') }]);
    expect(await element.locator('.breaks').innerText()).toBe('');

    await step(-Infinity);
    const seen = [];
    while (seen.length < after.length) {
      seen.push((await call('structures')).map((each) => each.items?.join(' ')).join('|'));
      await step(1);
    }
    expect(seen).toEqual(after);
  });
});

describe('a line that breaks a structure is named', SLOW, () => {
  test.each(bugs)('$name', async ({ source, says }) => {
    const { play, element } = driver();
    await play(source);
    const line = source.split('\n').findIndex((each) => each.endsWith('#')) + 1;
    expect(await element.locator('.breaks').innerText()).toMatch(RegExp(`line ${line} .*${says}`));
  });

  test('but dropping every node is how Python empties a list', async () => {
    const { play, call, element } = driver();
    await play(bugs.at(-1).source.replace('Node(3) #\nprint(head.data)', 'None'));
    expect(await call('structures')).toEqual([{ kind: 'list', name: 'head', items: [] }]);
    expect(await element.locator('.breaks').innerText()).toBe('');
  });
});

test.each([
  [4, 'pptppptpttp', ['1', '1 2', '2', '2 3']],
  [6, 'pppptptppptpptpp', ['1', '1 2', '1 2 3', '1 2 3 4', '2 3 4', '2 3 4 5', '3 4 5']],
])('a ring of %i whose rear wraps to 1 is drawn truly until it does', SLOW, async (size, operations, after) => {
  const { play, call, step } = driver();
  await play(`from time import sleep
q = [None] * ${size}
front = rear = count = item = 0
for operation in "${operations}":
    if operation == "p":
        item += 1
        q[rear] = item
        rear = 1 if rear == ${size - 1} else rear + 1
        count += 1
    else:
        print(q[front])
        front = (front + 1) % ${size}
        count -= 1
    sleep(0.01)`);
  await step(-Infinity);
  for (const items of after) {
    expect((await call('structures'))[0].items).toEqual(items.split(' '));
    await step(1);
  }
});

test.each(Object.entries(others))('nothing is drawn for %s', SLOW, async (_, source) => {
  const { play, call, standing } = driver();
  await play(source);
  expect(await standing()).toContain('has ended');
  expect(await call('structures')).toEqual([]);
});

test('a ring keeps its items when they are copied from slot 1 on to the start of a longer list', SLOW, async () => {
  const { play, call } = driver();
  const { source } = structures.find(({ name }) => name.includes('and a size'));
  await play(source.replace(/q = Q[^]*/, 'q = Q()\nq.put(1)\nq.put(2)\nq.take()\nfor x in 3, 4, 5: q.put(x)'));
  expect((await call('structures'))[0].items).toEqual(['2', '3', '4', '5']);
});

test('a ring is empty when both its pointers are put anywhere before the array', SLOW, async () => {
  const { play, call } = driver();
  const { source } = structures.find(({ name }) => name.includes('private names'));
  await play(
    `${source.replace('            self.__front = self.__rear = -1', '            self.__front = self.__rear = -5')}for _ in range(3): q.take()`,
  );
  expect(await call('structures')).toEqual([{ kind: 'ring', name: 'q.__items', items: [] }]);
});

test('two classes with a field of one name are a queue and a stack', SLOW, async () => {
  const { play, call } = driver();
  const made = (name, index) =>
    `class ${name}:\n    def __init__(self): self.items = [1, 2, 3]\n    def take(self): self.items.pop(${index})\n`;
  await play(`${made('Q', 0)}${made('S', '')}q, s = Q(), S()\nq.take()\ns.take()`);
  expect(await call('structures')).toEqual([
    { kind: 'array', name: 'q.items', items: ['2', '3'] },
    { kind: 'stack', name: 's.items', items: ['1', '2'] },
  ]);
});

test('a slot that has dropped out of both the list and the free list is drawn as cut off', SLOW, async () => {
  const { play, call, element } = driver();
  const { source } = structures.find(({ name }) => name.includes('data and pointer'));
  await play(`${source}start = rows[start][1]\n`);
  expect((await call('structures'))[0].items).toEqual(['4', '1']);
  expect(await element.locator('queue-visualizer svg').textContent()).toContain('cut off');
});

test('showing and drawing call none of the methods that a pupil may have written', SLOW, async () => {
  const { play, call, read, lines, element } = driver();
  const methods =
    '__repr__ __str__ __eq__ __hash__ __len__ __bool__ __iter__ __getitem__ __getattr__ __dir__ __index__';
  await play(`def called(*_):
    print("called")
    raise SystemExit
class Meta(type):
    __eq__ = __hash__ = __repr__ = called
class Loud(metaclass=Meta):
    ${methods.replaceAll(' ', ' = ')} = called
    size = __class__ = property(called)
class Node(Loud):
    def __init__(self, item, next):
        self.item, self.next = item, next
class Row(Loud, list): pass
class Table(Loud, dict): pass
class Word(Loud, str): pass
head = Node(Word("a"), Node(2, None))
row, table = Row([head, 5]), Table(key=head)
queue = [head]
queue.append(Loud())
queue.pop(0)
print("end")`);
  for (const branch of await element.locator('.variables .branch').all()) await branch.click();
  expect(await lines()).toEqual(['end']);
  expect(await call('structures')).toContainEqual({ kind: 'list', name: 'head', items: ['a', '2'] });
  expect(await read('row[1]')).toBe(5);
});

test.each([
  [
    'two indexes that filter a list in place',
    'a = [1, 1, 2, 3, 3, 4]\nw = r = 1\nwhile r < len(a):\n    if a[r] != a[w - 1]:\n        a[w] = a[r]\n        w += 1\n    r += 1',
  ],
  [
    'a ring with no front',
    'N = 4\na = [0] * N\nhead = 0\nfor x in range(1, 9):\n    head = (head - 1) % N\n    a[head] = x\n    print(a[(head + 1) % N])',
  ],
  [
    'a sum over a window',
    'w = [0] * 3\np = total = 0\nfor x in range(1, 6):\n    total -= w[p]\n    w[p] = x\n    total += x\n    p = (p + 1) % 3',
  ],
])('no items are claimed, and no line is blamed, for %s', SLOW, async (_, source) => {
  const { play, call, element } = driver();
  await play(source);
  expect((await call('structures')).flatMap(({ items }) => items ?? [])).toEqual([]);
  expect(await element.locator('.breaks').innerText()).toBe('');
});

test('a list that is made with items in it is known, where they go round its end too', SLOW, async () => {
  const { play, call } = driver();
  const put = 'rear += 1\nif rear > 4:\n    rear = 0\nq[rear] = "D"\nprint(q[front])\nfront += 1';
  await play(`q = ["C", "", "", "A", "B"]\nfront = 3\nrear = 0\n${put}`);
  expect((await call('structures'))[0].items).toEqual(['B', 'C', 'D']);
});

test('pointers that are passed to a function and returned from it are followed', SLOW, async () => {
  const { play, call } = driver();
  await play(`q = [""] * 4
head_at = tail_at = 0
def put(slots, head, tail, x):
    slots[tail] = x
    return head, (tail + 1) % 4
for x in "abc":
    head_at, tail_at = put(q, head_at, tail_at, x)
print(q[head_at])
head_at = (head_at + 1) % 4`);
  expect((await call('structures'))[0].items).toEqual(['b', 'c']);
});

test('a list that an object is made with is known too', SLOW, async () => {
  const { play, call } = driver();
  const made = 'class S:\n    def __init__(s):\n        s.a = [5, 6, None, None]\n        s.top = 1';
  await play(`${made}\nt = S()\nt.top += 1\nt.a[t.top] = 7\nt.top -= 1`);
  expect((await call('structures'))[0].items).toEqual(['5', '6']);
});

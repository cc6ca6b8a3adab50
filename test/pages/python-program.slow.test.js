// A Python script runs as it would at home, and is stepped as a C program is.
import { describe, expect, test } from 'vitest';
import { useProgram } from '../support/program.js';

const driver = useProgram(undefined, 'python');
const SLOW = { timeout: 120_000 };

describe('the console', SLOW, () => {
  test('prints, and reads lines in any script and from inside any call', async () => {
    const { play, lines, read } = driver();
    const source = `import sys
name = input("Imię? ")
numbers = sorted([1, 2], key=lambda _: int(input()))
print(name, numbers, sys.stdin.readline().split(), sep="|", file=sys.stderr)`;
    await play(source, ['Żaneta 王', '9', '3', 'a b']);
    expect(await lines()).toEqual(['Imię? Żaneta 王', '9', '3', 'a b', "Żaneta 王|[2, 1]|['a', 'b']"]);
    expect(await read('name')).toBe('Żaneta 王');
  });

  test('ends the input with Ctrl+D', async () => {
    const { play, press, step, standing } = driver();
    await play('input()');
    await press('Control+d');
    await step(9);
    expect(await standing()).toContain('EOFError: EOF when reading a line');
  });

  test.each(['"cls"', '"cls" if os.name == "nt" else "clear"'])('is cleared by os.system(%s)', async (command) => {
    const { play, lines, cellAt } = driver();
    await play(`import os\nprint("old")\nos.system(${command})\nprint("\\033[31mr\\033[0mg")`);
    expect(await lines()).toEqual(['rg']);
    expect([(await cellAt(0, 0)).attr, (await cellAt(1, 0)).attr]).toEqual([4, 7]);
  });

  test('has a clock of its own, on which a sleep is a tick', async () => {
    const { start, step, standing, read } = driver();
    const source = `import time, datetime
began = time.time()
time.sleep(3600)
slept = round(time.time() - began)
hour = datetime.datetime.now(datetime.UTC).isoformat()[:13]`;
    await start({ 'main.py': source });
    expect(await standing()).toBe('main.py, line 3 Sleeps for 3600000 ms.');
    await step(1);
    expect([await read('slept'), await read('hour')]).toEqual([3600, '1970-01-01T01']);
  });

  test('takes all its chance from the seed', async () => {
    const { play, read } = driver();
    const source = `import random, secrets
first = random.random()
random.seed()
others = [random.random(), random.Random().random(), secrets.token_hex(4), list({"a", "b", "c", "d"})]`;
    await play(source);
    const others = await read('others');
    // What CPython gives after random.seed(7).
    expect(await read('first')).toBe(0.32383276483316237);
    await play(source);
    expect(await read('others')).toEqual(others);
  });

  test('takes another future from an earlier input', async () => {
    const { play, step, page, call, read } = driver();
    await play('import random\nseen = []\nwhile True:\n    seen.append((input(), random.randrange(999)))', ['a', 'b']);
    const [first, second] = await read('seen');
    await step(-Infinity);
    await call('focus');
    await page.keyboard.type('x\ny\n');
    await step(99);
    expect(await read('seen')).toEqual([
      ['x', first[1]],
      ['y', second[1]],
    ]);
  });
});

describe('files', SLOW, () => {
  test('are imported, stepped into, read and written', async () => {
    const { play, lines, call, standing, read } = driver();
    await play({
      'tools/__init__.py': '',
      'tools/count.py': 'total = 0\ndef add(n):\n    global total\n    total += n',
      'Data.txt': '4\r\n5\r\n',
      'start.py': `from tools.count import add
with open("out.txt", "w") as out:
    out.write(open(r"C:\\Users\\me\\data.txt").read())
for line in open("out.txt"):
    add(int(line))
    print(repr(line))`,
    });
    expect(await lines()).toEqual(["'4\\n'", "'5\\n'"]);
    await call('stepLine', -4);
    expect(await standing()).toBe('count.py, line 4 This line runs next.');
    expect(await read('n')).toBe(5);
  });

  test('hide a standard module of the same name, unless it is the script that imports it', async () => {
    const { play, lines } = driver();
    await play({
      'main.py': 'import queue, random\nprint(queue.own, random.own)',
      'queue.py': 'own = 1',
      'random.py': 'own = 2',
    });
    expect(await lines()).toEqual(['1 2']);
    await play({ 'queue.py': 'from queue import Queue\nprint(Queue().empty())' });
    expect(await lines()).toEqual(['True']);
  });

  test.each([
    ['a byte order mark and returns', Buffer.from('\ufeffif 1:\r\n\tprint("队列")\r\n')],
    ['UTF-16', Buffer.from('\ufeffprint("队列")', 'utf16le')],
    ['GBK', Buffer.from('# coding: gbk \xd1\xad\xbb\xb7\xb6\xd3\xc1\xd0\nprint("\xb6\xd3\xc1\xd0")', 'latin1')],
  ])('may be saved with %s', async (_, bytes) => {
    const { play, lines } = driver();
    await play({ 'main.py': bytes });
    expect(await lines()).toEqual(['队列']);
  });
});

describe('what goes wrong', SLOW, () => {
  test.each([
    [
      'print(1)\nif x = 1:\n    pass',
      "line 2: SyntaxError: invalid syntax. Maybe you meant '==' or ':=' instead of '='?",
    ],
    ['def f():\nreturn', 'line 2: IndentationError: expected an indented block after function definition on line 1'],
    ['x = 1\nimport pygame', 'line 2: Graphics are not supported (pygame).'],
    ['from turtle import *', 'line 1: Graphics are not supported (turtle).'],
    ['import os, tkinter as tk', 'line 1: Graphics are not supported (tkinter).'],
    ['import curses.panel', 'line 1: Terminal libraries are not supported (curses).'],
    ['from threading import Thread', 'line 1: Threads are not supported (threading).'],
  ])('%j is refused', async (source, message) => {
    const result = await driver().play(source);
    expect(result).toEqual({ ok: false, message: expect.stringContaining(`main.py, ${message}`) });
  });

  test.each([
    ['q = [1]\nq[1] = 2', 2, 'IndexError: list assignment index out of range'],
    ['q = []\nq.popleft()', 2, "AttributeError: 'list' object has no attribute 'popleft'"],
    ['q = []\nq.append(1, 2)', 2, 'TypeError: list.append() takes exactly one argument (2 given)'],
    ['t = (1,)\nt[0] = 2', 2, "TypeError: 'tuple' object does not support item assignment"],
    ['rear = 0\ndef f():\n    rear += 1\nf()', 3, "UnboundLocalError: cannot access local variable 'rear'"],
    ['front = 0\nprint(frnot)', 2, "NameError: name 'frnot' is not defined. Did you mean: 'front'?"],
    ['class Q: pass\nq = Q()\nq.count = 0\nq.cuont += 1', 4, "no attribute 'cuont'. Did you mean: 'count'?"],
    ['class Full(Exception): pass\ntry:\n    raise Full("<b>")\nfinally:\n    x = 1', 3, 'Full: <b>'],
    ['def f(n):\n    return f(n + 1)\nf(0)', 2, 'RecursionError: maximum recursion depth exceeded'],
    ['import json\njson.loads("{")', 2, 'JSONDecodeError: Expecting property name'],
    ['import numpy', 1, "ModuleNotFoundError: No module named 'numpy'"],
  ])('%j stops on its line', async (source, line, message) => {
    const { play, standing } = driver();
    await play(source);
    expect(await standing()).toMatch(RegExp(`^main.py, line ${line} `));
    expect(await standing()).toContain(message);
  });

  test('an exception leaves its calls on show, and the history to go back through', async () => {
    const { play, call, read, standing, element } = driver();
    await play('def put(q, at):\n    q[at] = at\nq = [0, 0]\nfor i in range(3):\n    put(q, i)');
    expect([await read('at'), await read('q')]).toEqual([2, [0, 1]]);
    expect(await element.locator('.variables .scope').allInnerTexts()).toEqual([
      'put() line 2',
      'main.py line 5',
      'Globals',
    ]);
    await call('stepLine', -5);
    expect(await standing()).toBe('main.py, line 2 This line runs next.');
    expect([await read('at'), await read('q')]).toEqual([1, [0, 0]]);
  });

  test('a queue that nothing will fill waits for ever', async () => {
    const { play, standing } = driver();
    await play('import queue\nqueue.Queue().get()');
    expect(await standing()).toBe('main.py, line 2 Sleeps for ever.');
  });

  test('exit gives its status, and destructors run when Python would run them', async () => {
    const { play, standing, lines } = driver();
    await play(`class A:
    def __del__(self): print("gone")
a = A()
kept = A()
a = None
print("next")
exit(3)`);
    expect(await standing()).toBe('The program has ended, with status 3.');
    expect(await lines()).toEqual(['gone', 'next', 'gone']);
  });
});

describe('variables', SLOW, () => {
  test('are written as Python writes them', async () => {
    const { play, element, read } = driver();
    const values =
      `None|True|-5|${2n ** 70n}|0.1|1e+100|"it's"|'a\\n'|(1,)|set()|{'k': 1}|deque([1])|range(0, 3)|b'x'`.split('|');
    await play(`from collections import deque\n${values.map((value, place) => `v${place} = [${value}]`).join('\n')}`);
    expect(await element.locator('.variables .value').allInnerTexts()).toEqual(values.map((value) => `[${value}]`));
    expect([await read('v0'), await read('v1[0]'), await read('v10')]).toEqual([[null], true, [{ k: 1 }]]);
  });

  // Each line changes `a` in another way. The program's own record of it is then compared with what is shown.
  test('are right at every line, however they were changed', async () => {
    const { play, element } = driver();
    const changes =
      `a.append(7)|a[0] = 8|a[-1] += 1|a[1:3] = [5]|del a[0]|a.extend(range(9))|a.pop(2)|a.insert(3, 0)|a *= 2
a.sort(key=lambda x: -x)|a.reverse()|random.shuffle(a)|heapq.heapify(a)|heapq.heappush(a, 1)|bisect.insort(a, 4)|a.remove(4)
a[0], a[1] = a[1], a[0]|add(6)|list.pop(a)|box.items.pop(0)|box.items += [2]|grow()|setattr(box, "items", a)|a.clear()
[a.insert(0, n) for n in range(200)]|[a.pop() for n in range(195)]|a = a[1:]|a[:] = "xy"`.split(/[|\n]/);
    await play(`import bisect, heapq, random, types
a = [1, 2, 3]
add, box = a.append, types.SimpleNamespace(items=a)
def grow(): a.append(3)
${changes.map((change, step) => `${change}\nreal = ${step}, list(a)`).join('\n')}\npass`);
    const pairs = await element.evaluate(async (program) => {
      const seen = new Map();
      await program.stepLine(-Infinity);
      for (let line = 0; line < 300; line++) {
        const shown = program.read('a');
        await program.stepLine();
        const [step, real] = program.read('real') ?? [];
        if (real && !seen.has(step)) seen.set(step, [shown, real]);
      }
      return [...seen.values()];
    });
    expect(pairs).toHaveLength(changes.length);
    pairs.forEach(([shown, real], step) => expect(shown, changes[step]).toEqual(real));
  });

  test('follow closures, generators and loops on one line', async () => {
    const { play, element } = driver();
    await play(`def evens():
    n = 0
    def step():
        nonlocal n
        n += 2
    while True:
        step()
        yield n
total = 0
for x, _ in zip(evens(), "ab"): total += x
while total > 4: total -= 1`);
    const seen = await element.evaluate(async (program) => {
      const values = { n: [], total: [] };
      await program.stepLine(-Infinity);
      for (let line = 0; line < 60; line++) {
        for (const [name, list] of Object.entries(values))
          if (![undefined, list.at(-1)].includes(program.read(name))) list.push(program.read(name));
        await program.stepLine();
      }
      return values;
    });
    expect(seen).toEqual({ n: [0, 2, 4, 6], total: [0, 2, 6, 5, 4] });
  });

  test('stay right while their memory is collected and used again', async () => {
    const { play, call, read } = driver();
    await play(`class Node:
    def __init__(self, item, next):
        self.item, self.next = item, next
for i in range(20000):
    head = Node(f"item {i}", Node([i / 2], None))`);
    expect(await call('structures')).toEqual([{ kind: 'list', name: 'head', items: ['item 19999', '9999.5'] }]);
    await call('stepLine', -60_000);
    const i = await read('i');
    expect([i - 1, i].map((n) => ({ item: `item ${n}`, next: { item: [n / 2], next: null } }))).toContainEqual(
      await read('head'),
    );
  });
});

test('a long chain of nodes can be dropped, and left at the end', SLOW, async () => {
  const { play, standing } = driver();
  await play(`class Node:
    def __init__(self, next): self.next = next
for _ in range(2):
    head = None
    for i in range(20000): head = Node(head)`);
  expect(await standing()).toBe('The program has ended, with status 0.');
});

test('a long heap shows its items or only its length, and is whole at the end', SLOW, async () => {
  const { play, call, read } = driver();
  await play('import heapq\nheap = []\nfor n in range(20000):\n    heapq.heappush(heap, -n)');
  expect([await read('heap[0]'), (await read('heap')).length]).toEqual([-19999, 20000]);
  const forms = new Set();
  for (const lines of [2, 2, 500, 3000, 30_000, 6000]) {
    await call('stepLine', -lines);
    const [n, heap] = [await read('n'), await read('heap')];
    forms.add(typeof heap);
    if (typeof heap === 'string') expect(heap).toBe(`<list, len ${n}>`);
    else expect([heap[0], heap.length]).toEqual([1 - n, n]);
  }
  expect([...forms].sort()).toEqual(['object', 'string']);
});

test('a million lines are recorded, and any is in reach', SLOW, async () => {
  const { element, call, read } = driver();
  const source = 'print("begun")\nq = [0] * 100\nfor n in range(500_000):\n    q[n % 100] = n';
  const { message } = await element.evaluate(
    (program, text) => Object.assign(program, { files: { 'main.py': text } }).run(),
    source,
  );
  expect(message).toBe('The program has ended, with status 0.');
  await call('stepLine', -Infinity);
  await call('stepLine', 2 + 2 * 123_456 + 1);
  expect([await read('n'), await read('q[55]'), await read('q[56]')]).toEqual([123_456, 123_455, 123_356]);
});

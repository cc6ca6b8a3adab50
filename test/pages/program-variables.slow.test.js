// A program's variables and its ring, as it is played and rewound.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { inC, useProgram } from '../support/program.js';

const driver = useProgram(
  (id) => `<queue-visualizer id="ring" for="${id}" array="k.x k.y" pointers="k.pk k.kk"></queue-visualizer>`,
);
const SLOW = { timeout: 120_000 };
const EXAMPLE = readFileSync('src/site/pages/examples/snake.cpp', 'utf8');

const ringOf = (page) =>
  page.locator('#ring').evaluate(async (ring) => {
    await ring.updateComplete;
    return { pk: ring.pk, kk: ring.kk, size: ring.size, front: ring.peek(), error: ring.error };
  });
const nameRing = (page, names) =>
  page.locator('#ring').evaluate((ring, names) => void Object.assign(ring, names), names);

describe('the example', SLOW, () => {
  test('is steered, rewound and steered another way, and its queue is drawn', async () => {
    const { page, start, press, step, read, tick, lines, standing } = driver();
    await start(EXAMPLE);
    await step(3);
    expect(await tick()).toBe(0);
    await press('ArrowRight');
    await step(4);
    await press('ArrowUp');
    await step(2);
    const steeredUp = await lines();
    expect([await tick(), await read('headX'), await read('headY')]).toEqual([6, 10, 5]);
    expect(await standing()).toMatch(/line \d+ Sleeps for 200 ms/);
    expect(await ringOf(page)).toEqual({ pk: 6, kk: 9, size: 3, front: { x: 10, y: 7 }, error: null });

    await step(-2);
    expect([await read('headY'), (await ringOf(page)).kk]).toEqual([7, 7]);
    await step(2);
    expect(await lines()).toEqual(steeredUp);

    await step(-3);
    await press('ArrowDown');
    await step(3);
    expect([await tick(), await read('headX'), await read('headY')]).toEqual([6, 9, 10]);
    await step(100);
    expect((await lines()).at(-1)).toBe('Game over.');
  });

  test('adds up steps that nobody waits for, and plays afresh after Restart', async () => {
    const { element, start, press, tick, lines, step } = driver();
    await start(EXAMPLE);
    await press('ArrowUp');
    await element.evaluate((host) => Promise.all([host.step(5), host.step(-2)]));
    expect(await tick()).toBe(3);
    await step(99);
    await element.getByRole('button', { name: 'Restart' }).click();
    await expect.poll(async () => (await lines()).at(-1)).toBe('Press an arrow to start.');
    await press('ArrowDown');
    await expect.poll(() => driver().read('dy')).toBe(1);
  });

  test('is the same for the same seed, and differs for another', async () => {
    const { element, start, lines } = driver();
    const withSeed = async (seed) => {
      await element.evaluate((host, seed) => host.setAttribute('seed', seed), seed);
      await start(EXAMPLE);
      return lines();
    };
    const first = await withSeed(7);
    expect(await withSeed(5000)).not.toEqual(first);
    expect(await withSeed(7)).toEqual(first);
  });
});

describe('variables', SLOW, () => {
  const KINDS = `#include <conio.h>
#include <array>
#include <deque>
#include <list>
#include <queue>
#include <string>
#include <vector>
using namespace std;
struct Cell { short x, y; };
struct Node { int value; Node *next; };
class Base { protected: double speed = 1.5; };
class Game : Base { static int games; char name[4] = "ab"; public: int *heap = new int[3]{7, 8, 9}; } *game = new Game;
int Game::games = 2;
namespace world { int grid[2][2] = {{1, 2}, {3, -4}}; }
vector<Cell> body{{1, 2}, {3, 4}};
list<int> chain{5, 6};
queue<int> line;
array<unsigned char, 2> bytes{200, 1};
string brief = "hi", lengthy = "more than eleven letters";
string *texts = new string[2]{"a", "b"};
long long large = -5000000000;
void play(int level) { static int calls = 1; Cell head{9, 9}; getch(); }
int main() {
  Node last{2, nullptr}, first{1, &last};
  deque<int> many;
  for (int i = 0; i < 2000; i++) many.push_front(i), line.push(i);
  play(3);
  int later = 1;
  getch();
}`;

  test('of every usual kind are read, private ones and locals too', async () => {
    const { start, read, press, step } = driver();
    await start(KINDS);
    const expected = {
      'game->speed': 1.5,
      'game.name': [97, 98, 0, 0],
      'game.heap': [7, 8, 9],
      'Game::games': 2,
      'world::grid': [
        [1, 2],
        [3, -4],
      ],
      'grid[1][1]': -4,
      body: [
        { x: 1, y: 2 },
        { x: 3, y: 4 },
      ],
      'body.y': [2, 4],
      chain: [5, 6],
      'line[1999]': 1999,
      'many[1500]': 499,
      bytes: [200, 1],
      brief: 'hi',
      lengthy: 'more than eleven letters',
      texts: ['a', 'b'],
      large: -5_000_000_000,
      'first.next->value': 2,
      level: 3,
      calls: 1,
      'play::head.x': 9,
      i: undefined,
      later: undefined,
      'body[2]': undefined,
      'body..x': undefined,
    };
    for (const [path, value] of Object.entries(expected)) expect.soft(await read(path), path).toEqual(value);
    await press('x');
    await step(1);
    expect([await read('later'), await read('level')]).toEqual([1, undefined]);
  });

  test('what the tick has changed is lit, to the byte', async () => {
    const { element, start, step } = driver();
    await start(inC('for (;; Sleep(1)) s.b++;', 'struct { char a, b, c; } s; int still;'));
    const lit = () => element.locator('.leaf:has(.changed) .name').allTextContents();
    expect(await lit()).toEqual([]);
    await step(1);
    await expect.poll(lit).toEqual(['b']);
  });

  test('an array and two numbers that are chosen become the ring', async () => {
    const { element, start, step } = driver();
    await start(
      inC(
        'int q[5] = {0}, head = -1, tail = 0;\nfor (int i = 1;; i++) { head = (head + 1) % 5; q[head] = i; if (i > 2) tail = (tail + 1) % 5; Sleep(1); }',
      ),
    );
    await element.getByText('Choose what to draw').click();
    for (const [label, path] of Object.entries({ Array: 'q', Front: 'tail', Rear: 'head' })) {
      await element.getByRole('combobox', { name: label }).selectOption(path);
    }
    await step(5);
    const ring = element.locator('queue-visualizer');
    // Its rear is seen to mark the last item, and not the next free slot.
    await expect
      .poll(() => ring.evaluate((queue) => [queue.pk, queue.kk, queue.size, queue.peek()]))
      .toEqual([4, 0, 2, '5']);
    await expect.poll(() => ring.locator('.sums').innerText()).toContain('(4 + 1) % 5 = 0');
  });

  const ENQUEUE = 'q[r] = ++n, r = (r + 1) % 6';
  const DEQUEUE = 'f = (f + 1) % 6';
  test.each([
    ['in a longer array', 'q[10], f, r', `if (n > 2) ${DEQUEUE}; ${ENQUEUE};`, {}, { pk: 4, kk: 1, size: 3 }],
    ['full', 'q[6], f, r', `if (n < 6) ${ENQUEUE};`, {}, { pk: 0, kk: 0, size: 6 }],
    ['emptied', 'q[6], f, r', `if (n < 2) ${ENQUEUE}; else if (f != r) ${DEQUEUE};`, {}, { pk: 2, kk: 2, size: 0 }],
    ['by counters', 'q[6], f, r', 'if (n > 5) f++; q[r++ % 6] = ++n;', {}, { pk: 1, kk: 1, size: 6 }],
    ['linear', 'q[6], f, r', 'if (r < 6) q[r++] = ++n;', {}, { pk: 0, kk: 6, size: 6 }],
    [
      'from 1',
      'q[7], f = 1, r',
      'if (n > 2) f = f % 6 + 1; r = r % 6 + 1, q[r] = ++n;',
      { convention: 'last count 1-based' },
      { pk: 5, kk: 1, size: 3 },
    ],
    [
      'with its front before the first',
      'q[6], f, r',
      `if (n > 2) ${DEQUEUE}; r = (r + 1) % 6, q[r] = ++n;`,
      { convention: 'before' },
      { pk: 4, kk: 1, size: 3 },
    ],
  ])('a queue %s is drawn truly, though its ticks were skipped', async (_, variables, move, attributes, expected) => {
    const { page, start, step } = driver();
    await start(inC(`for (;;) { Sleep(1); ${move} }`, `int n, ${variables};`));
    await nameRing(page, { array: 'q', pointers: 'f r', convention: undefined, ...attributes });
    await step(7);
    expect(await ringOf(page)).toMatchObject(expected);
    await nameRing(page, { convention: undefined });
  });

  test('a queue that follows takes long names, and says when one is unknown', async () => {
    const { page, start } = driver();
    await start(inC('Sleep(1);', 'struct { int cells[4], oldest_segment, free_slot; } snake = {{5, 6}, 0, 2};'));
    await nameRing(page, { array: 'snake.cells', pointers: 'snake.oldest_segment snake.free_slot' });
    // Nothing has been seen to go in, so only the convention can say which slots are in use.
    expect(await ringOf(page)).toEqual({ pk: 0, kk: 2, size: 0, front: undefined, error: null });
    await nameRing(page, { convention: 'next' });
    expect(await ringOf(page)).toEqual({ pk: 0, kk: 2, size: 2, front: '5', error: null });
    await nameRing(page, { array: 'snaek.cells' });
    expect((await ringOf(page)).error).toBe('The program has no variable snaek.cells.');
  });
});

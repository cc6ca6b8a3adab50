// A program's clock, its history, its variables and its ring.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { useProgram } from '../support/program.js';

const driver = useProgram(
  '<queue-visualizer id="ring" for="program" array="k.x k.y" pointers="k.pk k.kk"></queue-visualizer>',
);
const SLOW = { timeout: 120_000 };
const EXAMPLE = readFileSync('src/site/pages/snake.cpp', 'utf8');

const inC = (body, globals = '') => ({
  'main.c': `#include <conio.h>\n#include <windows.h>\n${globals}\nint main(void) {\n${body}\n}`,
});
/** Its body begins on this line. */
const BODY = 5;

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

describe('a tick ends where the program waits', SLOW, () => {
  test.each([
    [
      'in Sleep, however much it polls and prints',
      'for (;; n++) { kbhit(); GetAsyncKeyState(1); system("cls"); for (int i = 0; i < 999; i++) putchar(35); kbhit(); Sleep(10); }',
    ],
    [
      'in a spin on the clock',
      'for (;; n++) { printf("%d", n); long t = clock(); while (clock() - t < 200) kbhit(); }',
    ],
    ['in an empty loop', 'for (;; n++) { printf("%d", n); for (int i = 0; i < 20000000; i++); }'],
    [
      'once a frame, if it never waits',
      'for (;; n++) { system("cls"); for (int i = 0; i < 300; i++) printf("%d", n); kbhit(); }',
    ],
  ])('%s', async (_, body) => {
    const { start, step, read } = driver();
    await start(inC(body, 'int n;'));
    const before = await read('n');
    await step(5);
    expect(await read('n')).toBe(before + 5);
  });

  test('going back a long way runs it again with the same keys', async () => {
    const { start, step, press, read } = driver();
    await start(
      inC('srand(time(0)); for (;; Sleep(1)) sum = sum * 31 % 9973 + rand() + (kbhit() ? getch() : 0);', 'int sum;'),
    );
    await step(10);
    await press('a');
    await step(2990);
    const expected = await read('sum');
    await step(-1);
    await press('Shift');
    await step(1);
    expect(await read('sum')).toBe(expected);
  });

  test('a key that is let go in the past is not held for ever', async () => {
    const { page, start, step, call, read } = driver();
    await start(inC('for (;; Sleep(1)) held = GetAsyncKeyState(VK_UP) < 0;', 'int held;'));
    await call('focus');
    await page.keyboard.down('ArrowUp');
    await step(2);
    expect(await read('held')).toBe(1);
    await step(-1);
    await page.keyboard.up('ArrowUp');
    await step(2);
    expect(await read('held')).toBe(0);
  });

  test.each([
    'getch();',
    'while (!kbhit());',
    'while (!kbhit()) Sleep(10);',
    'while (!GetAsyncKeyState(32) && !GetAsyncKeyState(13));',
  ])('an idle program sets no timer, and a key wakes it: %s', async (body) => {
    const { page, start, call, press, lines } = driver();
    await start(inC(`${body} printf("woken");`));
    await call('play');
    const timersInAWhile = () =>
      page.evaluate(async () => {
        const { setTimeout: real } = window;
        let count = 0;
        window.setTimeout = (...args) => ++count && real(...args);
        await new Promise((resolve) => real(resolve, 300));
        window.setTimeout = real;
        return count;
      });
    await expect.poll(timersInAWhile).toBe(0);
    await press('Space');
    await expect.poll(lines).toEqual(['woken']);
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
    expect(await ringOf(page)).toEqual({ pk: 0, kk: 2, size: 2, front: '5', error: null });
    await nameRing(page, { array: 'snaek.cells' });
    expect((await ringOf(page)).error).toBe('The program has no variable snaek.cells.');
  });
});

describe('a crash stops on its line, with its history', SLOW, () => {
  test.each([
    ['a[n] = 1;', /Index 3 is outside the array, whose slots are 0 to 2/],
    ['s.last[n - 4] = 1;', /Index −1 is outside/],
    ['n = 1 % (n - 3);', /divided by zero/],
    ['n = *(int *)(long)(n - 3);', /null pointer/],
    ['n = *(int *)(long)(n << 28);', /outside its memory/],
    ['abort();', /aborted/],
    ['for (;;) memset(malloc(1 << 20), 0, 9);', /more than 64 MB/],
    ['for (FILE *f = fopen("x", "w");;) fwrite(a, 1, 9999, f);', /more than 4 MB/],
    ['for (;;) puts("again");', /printed for 10 seconds/],
  ])('%s', async (line, words) => {
    const { start, step, standing, read, element } = driver();
    await start(inC(`for (n = 0; n < 3; n++) Sleep(1);\n${line}`, 'int a[3], n; struct { int last[1]; } s;'));
    await step(99);
    expect(await standing()).toMatch(words);
    expect(await standing()).toContain(`main.c, line ${BODY + 1}`);
    expect(await element.locator('.faulty').textContent()).toBe(line);
    await step(-Infinity);
    await step(1);
    expect(await read('n')).toBe(1);
  });

  test.each([
    ['v[2] = 1;', /outside the array or the container/],
    ['v.at(2) = 1;', /exception was thrown \(std::out_of_range\)/],
    ['throw Oops();', /exception was thrown \(Oops\)/],
    ['main();', /stack overflowed/],
  ])('%s', async (line, words) => {
    const { message } = await driver().start(
      `#include <vector>\nstd::vector<int> v(2); struct Oops {};\nint main() {\n${line}\n}`,
    );
    expect(message).toMatch(words);
    expect(message).toMatch(/^main.cpp, line [34]:/);
  });

  test('a loop that never ends is stopped, and one that changes nothing only rests', async () => {
    const { start, step, standing } = driver();
    await start(inC('for (unsigned i = 0;; i++) n = i;', 'int n;'));
    await step(Infinity);
    expect(await standing()).toMatch(/line 5 .*computed or printed for 10 seconds/);
    await start(inC('for (;;);'));
    await step(Infinity);
    expect(await standing()).toMatch(/line 5 .*nothing changes/);
  });

  test('without the index check it goes on from there', async () => {
    const { element, start, step, press, lines } = driver();
    await start(inC('int key = getch(); s.a[2] = key; printf("%c", s.b);', 'struct { int a[2], b; } s;'));
    await press('z');
    await step(1);
    await element.getByRole('button', { name: 'Go on without the index check' }).click();
    await expect.poll(lines).toEqual(['z']);
    const check = element.getByRole('checkbox', { name: 'Check indexes' });
    expect(await check.isChecked()).toBe(false);
    await check.check();
  });
});

describe('what cannot run is refused, by name and line', SLOW, () => {
  test.each([
    ['#include <graphics.h>', /^main.cpp, line 2: Graphics are not supported \(graphics.h\)/],
    ['#include <WinSock2.h>', /^main.cpp, line 2: Sockets/],
    ['#include <ncurses.h>', /^main.cpp, line 2: A Unix terminal/],
    ['void f() { std::thread t(f); }', /^main.cpp, line 2: Threads/],
    ['void f() { try {} catch (...) {} }', /^main.cpp, line 2: Catching an exception/],
    ['char *video = (char *)0xB8000000L;', /^main.cpp, line 2: Video memory/],
    ['int x = y;', /^main.cpp, line 2: use of undeclared identifier 'y'$/],
    ['void f(); int x = (f(), 1);', /^main.cpp, line 2: undefined symbol: f\(\)$/],
    ['int x = GetNumberOfConsoleFonts();', /line 2: .*part of Windows, it is not supported/],
    ['#include "/etc/passwd"', /line 2: .*file not found/],
    [`char big[] = "${'x'.repeat(500_000)}";`, /too large/],
  ])('case %#', async (line, words) => {
    expect(await driver().start(`// try, catch (all) and std::thread in a comment\n${line}\nint main() {}`)).toEqual({
      ok: false,
      message: expect.stringMatching(words),
    });
  });

  test('a program that only might catch can be run anyway', async () => {
    const { element, start, lines } = driver();
    await start('int main() { try { puts("ran"); } catch (...) {} }');
    await element.getByRole('button', { name: 'Run it anyway' }).click();
    await expect.poll(lines, SLOW).toEqual(['ran']);
  });

  test('an error in another file opens that file, at its word', async () => {
    const { element, start } = driver();
    await start({ 'main.cpp': '#include "żółw.h"\nint main() {}', 'żółw.h': '\n/* ł */ int x = oops;' });
    expect(await element.locator('.culprit').textContent()).toBe('oops');
  });
});

// A program's clock, and its keys.
import { describe, expect, test } from 'vitest';
import { inC, useProgram } from '../support/program.js';

const driver = useProgram();
const SLOW = { timeout: 120_000 };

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

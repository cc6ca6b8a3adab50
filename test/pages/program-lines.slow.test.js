// Stepping a program by its lines.
import { describe, expect, test } from 'vitest';
import { inC, useProgram } from '../support/program.js';

const driver = useProgram();
const SLOW = { timeout: 120_000 };

const CALLS = `#include <stdio.h>
int total;
int twice(int n) {
  int result = 2 * n;
  return result;
}
int main() {
  for (int i = 1; i <= 2; i++) {
    total += twice(i);
    printf("%d;", total);
  }
  int last = total;
  return 0;
}`;

const lineOf = async () => Number(/line (\d+)/.exec(await driver().standing())?.[1]);
const click = (name) => driver().element.getByRole('button', { name, exact: true }).click();

async function linesBy(move, count) {
  const lines = [];
  while (lines.length < count) {
    await move();
    lines.push(await lineOf());
  }
  return lines;
}

/** The editor's first number is a spacer. */
const clickNumber = (line) => driver().element.locator('.cm-lineNumbers .cm-gutterElement').nth(line).click();

describe('by line', SLOW, () => {
  test('it goes into calls, and back by the same way', async () => {
    const { start, call } = driver();
    await start(CALLS);
    await call('stepLine', -Infinity);
    const way = [9, 4, 5, 9, 10, 8, 9, 4, 5, 9, 10, 8, 12, 13];
    expect([await lineOf(), ...(await linesBy(() => call('stepLine'), way.length))]).toEqual([8, ...way]);
    expect(await linesBy(() => call('stepLine', -1), way.length)).toEqual([8, ...way.slice(0, -1)].reverse());
  });

  test('the screen, the variables and the calls are as they were at that line', async () => {
    const { start, call, read, lines, element } = driver();
    await start(CALLS);
    expect([await lines(), await read('last')]).toEqual([['2;6;'], 6]);
    await call('stepLine', -Infinity);
    await call('stepLine', 8);
    expect([await lines(), await read('n'), await read('result'), await read('i')]).toEqual([['2;'], 2, undefined, 2]);
    expect(await element.locator('.scope').allInnerTexts()).toEqual(['twice() line 4', 'main() line 9', 'Globals']);
    await call('stepLine');
    expect(await element.locator('.leaf:has(.changed)').allInnerTexts()).toEqual([expect.stringMatching(/result\s+4/)]);
  });

  test('the buttons go over calls and out of them, either way', async () => {
    const { start } = driver();
    await start(CALLS);
    await click('Back to the last breakpoint, or to the first line');
    expect(await linesBy(() => click('Line forward, over calls'), 5)).toEqual([9, 10, 8, 9, 10]);
    expect(await linesBy(() => click('Line back, over calls'), 2)).toEqual([9, 8]);
    await linesBy(() => click('Line forward'), 2);
    expect(await linesBy(() => click('Out of this call'), 1)).toEqual([9]);
  });

  test('a breakpoint stops Run and Play, and keeps to its line as the code is edited', async () => {
    const { page, start, read, element, standing } = driver();
    await start(CALLS);
    await clickNumber(5);
    await element.locator('.cm-line').first().click();
    await page.keyboard.press('End');
    await page.keyboard.press('Enter');
    await click('Run');
    await expect.poll(standing, SLOW).toMatch('line 6 A breakpoint');
    await click('Play');
    expect([await lineOf(), await read('result')]).toEqual([6, 4]);
    await click('Back to the last breakpoint, or to the first line');
    expect(await read('result')).toBe(2);
    await clickNumber(6);
    await click('Play');
    await expect.poll(standing).toMatch('has ended');
  });

  test('a step that comes to a wait for input goes on once the line is typed', async () => {
    const { page, start, call, read, standing } = driver();
    await start(inC('int n;\nscanf("%d", &n);\nn++;'));
    await call('stepLine', -1);
    await click('Line forward');
    await expect.poll(standing).toMatch('line 6 Waits for a line');
    await page.keyboard.type('41\n');
    await expect.poll(standing).toMatch('line 7 This line runs next');
    expect(await read('n')).toBe(41);
  });

  test('lines and ticks are two ways through one history', async () => {
    const { start, call, step, tick, read } = driver();
    await start(inC('for (;;) {\nn++;\nSleep(5);\n}', 'int n;'));
    await step(3);
    await call('stepLine', -2);
    expect([await tick(), await read('n')]).toEqual([2, 3]);
    await step(1);
    expect([await tick(), await read('n')]).toEqual([3, 4]);
    await call('stepLine', 20);
    expect(await read('n')).toBe(10);
  });

  test('at the end, an object is as it was before its destructor', async () => {
    const { start, read, lines } = driver();
    await start(`#include <cstdio>
#include <vector>
struct Box { int n = 1; ~Box() { n = 0; printf("gone"); } };
int main() {
  Box box;
  std::vector<int> v{4, 5};
  box.n = 2;
  return 0;
}`);
    expect([await read('box.n'), await read('v'), await lines()]).toEqual([2, [4, 5], ['gone']]);
  });

  test('a million lines are all there', async () => {
    const { start, call, read } = driver();
    await start(inC('for (int i = 0; i < 500000; i++)\nsum = sum % 1000 + i;', 'int sum;'));
    await call('stepLine', -Infinity);
    await call('stepLine', 700_001);
    expect(await read('i')).toBe(350_000);
    await call('stepLine', -699_000);
    expect(await read('i')).toBe(500);
  });

  test('past the limit the oldest lines go, and the program runs on', async () => {
    const { start, call, step, read, lines } = driver();
    await start(inC('for (i = 0; i < 8000000; i++) {\nsum += i % 3;\n}\nprintf("%d", sum);', 'int i, sum;'));
    await step(Infinity);
    expect(await lines()).toEqual(['7999999']);
    await call('stepLine', -Infinity);
    expect(await read('i')).toBeGreaterThan(1_000_000);
    expect(await read('i')).toBeLessThan(7_000_000);
  });
});

// What a terminal does for a program that reads lines, and what the compilers of such programs did.
import { describe, expect, test } from 'vitest';
import { BODY, inC, useProgram } from '../support/program.js';

const driver = useProgram();
const SLOW = { timeout: 120_000 };

const SUM = inC('int n, sum = 0;\nwhile (scanf("%d", &n) == 1) sum += n;\nprintf("sum %d", sum);');
const ECHO = (prompt) =>
  inC(`char line[80];\nwhile (printf("${prompt}"), fgets(line, 80, stdin)) printf("got %s", line);`);

async function play(source) {
  const { start, call } = driver();
  const { ok, message } = await start(source);
  expect(ok, message).toBe(true);
  await call('play');
  await call('focus');
}

async function paste(text) {
  const { page } = driver();
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press('Control+V');
}

describe('input', SLOW, () => {
  test.each([
    ['Ctrl+D', () => driver().press('Control+D')],
    ['Ctrl+Z and Enter', () => driver().press('Control+Z', 'Enter')],
    ['its button', () => driver().element.getByRole('button', { name: 'End the input' }).click()],
  ])('can be pasted, and ended by %s', async (_, end) => {
    await play(SUM);
    await paste('1\r\n20\t300\n4000\n');
    await end();
    await expect.poll(async () => (await driver().lines()).at(-1)).toBe('sum 4321');
  });

  test('the button first gives the program what has been typed', async () => {
    const { element, press, lines } = driver();
    await play(SUM);
    await press('7');
    await expect.poll(lines).toEqual(['7']);
    await element.getByRole('button', { name: 'End the input' }).click();
    await expect.poll(lines).toEqual(['7', 'sum 7']);
  });

  test('a long paste loses nothing, and one past the limit is refused', async () => {
    const { element, press, lines } = driver();
    await play(SUM);
    await paste('1\n'.repeat(10_001));
    await element.getByText('Nothing was pasted').waitFor();
    await paste('1\n'.repeat(3000));
    await press('Control+D');
    await expect.poll(async () => (await lines()).at(-1), SLOW).toBe('sum 3000');
  });

  test.each([
    ['Name: ', 'Жук é 汉'],
    ['Name\\xb3', 'Жук'],
    ['姓名：', '张三'],
  ])('after %s, %s comes through an input method', async (prompt, text) => {
    const { page, press, lines } = driver();
    await play(ECHO(prompt));
    const session = await page.context().newCDPSession(page);
    await session.send('Input.imeSetComposition', { text: 'zh', selectionStart: 2, selectionEnd: 2 });
    await session.send('Input.insertText', { text });
    await press('Enter');
    await expect.poll(async () => (await lines())[1]).toBe(`got ${text}`);
  });
});

describe('output', SLOW, () => {
  test('scrolls in its own box, and can be selected and copied', async () => {
    const { page, element, lines } = driver();
    await play(inC('for (int i = 1; i <= 300; i++) printf("row %d\\n", i);\ngetchar();'));
    expect((await lines()).slice(0, 300).join()).toMatch(/^row 1,.*,row 300$/);
    const last = element.getByText('row 300');
    const [box, row] = [await element.locator('.console').boundingBox(), await last.boundingBox()];
    expect(box.height).toBeLessThan(300);
    expect(row.y + row.height).toBeLessThan(box.y + box.height);

    await page.mouse.move(row.x + 1, row.y - row.height / 2);
    await page.mouse.down();
    await page.mouse.move(row.x + 200, row.y + row.height / 2, { steps: 3 });
    await page.mouse.up();
    await page.context().grantPermissions(['clipboard-read']);
    await page.keyboard.press('Control+C');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^row 299\r?\nrow 300\s*$/);
  });

  test('Ctrl+S does not offer to save the page', async () => {
    const { page, element } = driver();
    await element.evaluate((host) =>
      host.shadowRoot.addEventListener(
        'keydown',
        (event) => void Object.assign(window, { isCaught: event.defaultPrevented }),
      ),
    );
    await element.locator('.cm-content').focus();
    await page.keyboard.press('Control+S');
    expect(await page.evaluate(() => window.isCaught)).toBe(true);
  });
});

describe('the compiler', SLOW, () => {
  test('offers to fix a curly quote', async () => {
    const { start, element, lines } = driver();
    await start(inC('printf(“hi”);'));
    await element.getByText('the curly quote').waitFor();
    await element.getByRole('button', { name: 'Fix it and run' }).click();
    await expect.poll(lines, SLOW).toEqual(['hi']);
  });

  test('warns of a variable that is not set, each time that it runs', async () => {
    const { start, element } = driver();
    for (let run = 0; run < 2; run++) {
      await start(inC('int score;\nscore += 5;'));
      expect(await element.locator('.warnings').innerText()).toMatch(
        `line ${BODY + 1} Warning: variable 'score' is uninit`,
      );
    }
  });

  test.each([
    ['int board[10000][10000]; int main() { return board[1][1]; }', /arrays are too large/],
    ['char a[40000000], b[40000000]; int main() { return a[1] + b[1]; }', /arrays are too large/],
    ['int board[100000][100000]; int main() { return board[1][1]; }', /arrays are too large/],
    ['template <int N> struct F { enum { v = F<N + 1>::v }; }; int main() { return F<0>::v; }', /recursive template/],
    ['template <class T> void f(T t) { f(&t); } int main() { f(1); }', /recursive template/],
  ])('refuses %s, with the cause', async (source, words) => {
    expect(await driver().start(source)).toEqual({ ok: false, message: expect.stringMatching(words) });
  });

  test('recursion goes 10,000 calls deep', async () => {
    const { start, lines } = driver();
    await start(`#include <stdio.h>
char seen[100][100];
int flood(int x, int y) {
  if (x < 0 || y < 0 || x >= 100 || y >= 100 || seen[x][y]) return 0;
  seen[x][y] = 1;
  return 1 + flood(x + 1, y) + flood(x - 1, y) + flood(x, y + 1) + flood(x, y - 1);
}
int main() { printf("%d", flood(0, 0)); }`);
    expect(await lines()).toEqual(['10000']);
  });
});

describe('a game that sets its pace by the work that it does is playable', SLOW, () => {
  test.each([
    [
      '7 million empty rounds in Turbo C',
      'clrscr(); printf("%d", moves); for (long i = 0; i < 7000000; i++); moves++;',
    ],
    [
      '26 redraws on Windows',
      'system("cls"); for (int i = 0; i < 999; i++) putchar(i == moves ? 79 : 46); moves += ++frames % 26 == 0;',
    ],
  ])('%s', async (_, frame) => {
    const { start, step, read, standing } = driver();
    await start(
      inC(`while (moves < 5) { kbhit(); ${frame} }\nms = clock() * 1000.0 / CLOCKS_PER_SEC;`, 'int moves, frames, ms;'),
    );
    await step(Infinity);
    expect(await standing()).toMatch('has ended');
    expect((await read('ms')) / 5).toBeGreaterThan(100);
    expect((await read('ms')) / 5).toBeLessThan(500);
  });
});

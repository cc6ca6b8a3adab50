// What a lab shows of a run, and the game that the pupil then plays.
import { describe, expect, test } from 'vitest';
import { PROGRAMS, rightCode } from '../fixtures/lab/all.js';
import { drawn } from '../support/host.js';
import { lab, pageWith, run, valueOf } from '../support/lab.js';
import { serve, useBrowser } from '../support/pages.js';
import { warmLab } from '../support/warm-page.js';

const open = useBrowser();
const { javascript, python } = PROGRAMS.queue;
const openLab = async (body = lab(), headers = {}) =>
  open(`${await serve({ '/lab.html': { body: pageWith(body), headers } })}/lab.html`);

describe.each(Object.entries({ javascript, python }))('in %s', (language, { right, endless }) => {
  test('an endless loop is stopped, with the page alive, the printing capped and the code kept', async () => {
    const page = await warmLab(language);
    expect((await run(page, endless)).message).toMatch(/too long.*dequeue\(\).*endless loop/);
    expect(await page.locator('.printout').textContent()).toBe('<b>again</b> 1\n'.repeat(300).slice(0, 4000));
    await page.getByText('Only the first 4000').waitFor();
    expect(await valueOf(page)).toBe(endless);
    expect((await run(page, right.spare)).ok).toBe(true);
  });
});

test('a wrong dequeue tears the snake, and the timeline goes back to when it was whole', async () => {
  const page = await warmLab('javascript');
  const snake = () =>
    page
      .locator('console-screen')
      .evaluate((screen) => screen.toText().split('\n')[3].slice(0, 5).replace('♦', ' ').padEnd(5));
  const { message } = await run(page, javascript.wrong['moves before it reads'][0]);
  expect(message).toContain('dequeue() should return "0,3", but returned "1,3".');
  expect(await snake()).toMatch(/^O OO/);
  expect((await page.locator('.array .value').allTextContents()).slice(0, 5)).toEqual(['0,3', '1,3', '2,3', '3,3', '']);
  expect(await page.locator('.fields .pk, .fields .kk').allTextContents()).toEqual(['pk = 1', 'kk = 4']);
  await page.getByRole('button', { name: 'Step back' }).click();
  expect(await snake()).toBe('OOO@ ');
});

test('the array strikes out the item that a wrong dequeue really took', async () => {
  const page = await warmLab('javascript');
  await run(page, javascript.wrong['a stack'][0].replace('this.items.pop()', 'this.items.at(-1)'));
  expect(await page.locator('.array .stale .value').allTextContents()).toEqual(['3,3']);
});

test('a wrong formula for the index draws the snake in the wrong place', async () => {
  const page = await warmLab('javascript', lab('javascript', 'index'));
  await run(page, PROGRAMS.index.javascript.wrong.swapped[0]);
  const rows = await page.locator('console-screen').evaluate((screen) => screen.toText().split('\n'));
  expect(rows.slice(0, 4).map((row) => row[3])).toEqual(['O', 'O', 'O', '@']);
});

test('a biased shuffle is told its exact chances, which the heat map shows', async () => {
  const page = await warmLab('javascript', lab('javascript', 'shuffle'));
  const { wrong, right } = PROGRAMS.shuffle.javascript;
  expect((await run(page, wrong['any index'][0])).message).toMatch(/chance of 5 in 27, .* of 4 in 27/);
  expect(new Set(await page.locator('.heat text').allTextContents())).toEqual(new Set(['30%', '33%', '37%']));
  expect((await run(page, right.downwards)).message).toContain(
    `every sequence of draws was run, ${2 + 6 + 24 + 120} in`,
  );
  expect((await run(page, right['draws again if taken'])).message).toContain('rests on a sample');
});

test('a pilot’s score opens its game, and a careful pilot beats the greedy one', async () => {
  const page = await warmLab('javascript', lab('javascript', 'pilot'));
  const { searching, careful } = PROGRAMS.pilot.javascript.right;
  expect((await run(page, searching)).message).toContain('The challenge');
  const cycle = page.getByRole('button', { name: 'Cycle pilot, Seed 2' });
  await cycle.click();
  await page.getByRole('slider').press('End');
  await page
    .getByText(RegExp(`Score ${(await cycle.textContent()).trim()}\\b`))
    .first()
    .waitFor();
  expect((await run(page, careful)).message).toContain('beats the greedy pilot');
});

describe('the pupil’s own game', () => {
  async function begin(code, viewport = { width: 1280, height: 720 }) {
    const { page, problems } = await openLab(lab('javascript', 'tick'));
    await page.setViewportSize(viewport);
    await run(page, code);
    await page.getByRole('button', { name: 'Play your game' }).click();
    await page.locator('.steered:focus').waitFor();
    return { page, problems };
  }
  const lastCall = async (page) => (await page.locator('.calls').textContent()).trim();

  test('is steered with the keys, and another way after a rewind', async () => {
    const { page, problems } = await begin(rightCode('tick', 'javascript'));
    await page.keyboard.press('ArrowUp');
    await page.getByText('The game is over').waitFor();
    expect(await lastCall(page)).toBe('tick(snake, screen, 0, -1) → false');
    await page.getByRole('button', { name: 'Restart' }).click();
    await page.keyboard.press('ArrowDown');
    await expect.poll(() => lastCall(page)).toBe('tick(snake, screen, 0, 1) → false');
    expect(problems).toEqual([]);
  });

  test('comes wholly into view, even in a small window', async () => {
    const { page } = await begin(rightCode('tick', 'javascript'), { width: 360, height: 640 });
    await drawn(page);
    const { y, height } = await page.locator('.steered').boundingBox();
    expect(y).toBeGreaterThanOrEqual(0);
    expect(y + height).toBeLessThanOrEqual(640);
  });

  test('runs on her code, so a fault that the tests missed shows there', async () => {
    const onSmallBoards = rightCode('tick', 'javascript').replace('{', '{ if (snake.head()[0] > 9) return false;');
    const { page } = await begin(onSmallBoards);
    await page.keyboard.press('ArrowRight');
    await page.locator('.verdict.failed').waitFor();
    expect(await lastCall(page)).toBe('✗ tick(snake, screen, 1, 0) → false');
  });

  test('ends when she changes the code', async () => {
    const { page } = await begin(rightCode('tick', 'javascript'));
    await page.getByRole('textbox').fill('// another idea');
    await page.locator('.steered').waitFor({ state: 'detached' });
    expect(await page.locator('iframe').count()).toBe(0);
  });
});

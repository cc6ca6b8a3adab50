import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { labMessages, runningMessages } from '../../src/i18n/messages.js';
import { PROGRAMS, rightCode } from '../fixtures/lab/all.js';
import { drawn } from '../support/host.js';
import { lab, pageWith, run, valueOf, verdictOn } from '../support/lab.js';
import { everyThird } from '../support/matrix.js';
import { axeViolations, filePage, root, scriptUrl, serve, useBrowser } from '../support/pages.js';

const open = useBrowser();
const { javascript, python } = PROGRAMS.queue;
const DRAFTS = 'snake-classroom:drafts:/lab.html:mine';
const read = (path) => readFileSync(join(root, path));
const openLab = async (body = lab(), headers = {}) =>
  open(`${await serve({ '/lab.html': { body: pageWith(body), headers } })}/lab.html`);

describe.each(Object.entries({ javascript, python }))('in %s', (language, { right, endless }) => {
  test('an endless loop is stopped, with the page alive, the printing capped and the code kept', async () => {
    const { page } = await openLab(lab(language));
    expect((await run(page, endless)).message).toMatch(/too long.*dequeue\(\).*endless loop/);
    expect(await page.locator('.printout').textContent()).toBe('<b>again</b> 1\n'.repeat(300).slice(0, 4000));
    await page.getByText('Only the first 4000').waitFor();
    expect(await valueOf(page)).toBe(endless);
    expect((await run(page, right.spare)).ok).toBe(true);
  });
});

test('a wrong dequeue tears the snake, and the timeline goes back to when it was whole', async () => {
  const { page } = await openLab();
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
  const { page } = await openLab();
  await run(page, javascript.wrong['a stack'][0].replace('this.items.pop()', 'this.items.at(-1)'));
  expect(await page.locator('.array .stale .value').allTextContents()).toEqual(['3,3']);
});

test('a wrong formula for the index draws the snake in the wrong place', async () => {
  const { page } = await openLab(lab('javascript', 'index'));
  await run(page, PROGRAMS.index.javascript.wrong.swapped[0]);
  const rows = await page.locator('console-screen').evaluate((screen) => screen.toText().split('\n'));
  expect(rows.slice(0, 4).map((row) => row[3])).toEqual(['O', 'O', 'O', '@']);
});

test('a biased shuffle is told its exact chances, which the heat map shows', async () => {
  const { page } = await openLab(lab('javascript', 'shuffle'));
  const { wrong, right } = PROGRAMS.shuffle.javascript;
  expect((await run(page, wrong['any index'][0])).message).toMatch(/chance of 5 in 27, .* of 4 in 27/);
  expect(new Set(await page.locator('.heat text').allTextContents())).toEqual(new Set(['30%', '33%', '37%']));
  expect((await run(page, right.downwards)).message).toContain(
    `every sequence of draws was run, ${2 + 6 + 24 + 120} in`,
  );
  expect((await run(page, right['draws again if taken'])).message).toContain('rests on a sample');
});

test('a pilot’s score opens its game, and a careful pilot beats the greedy one', async () => {
  const { page } = await openLab(lab('javascript', 'pilot'));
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

test('a double click on Run is one run, and Stop stops it', async () => {
  const { page } = await openLab();
  await page.getByRole('textbox').fill(javascript.right.spare);
  await page.getByRole('button', { name: 'Run' }).dblclick();
  await page.locator('.verdict.passed').waitFor();
  const running = run(page, javascript.silent);
  await page.getByRole('button', { name: 'Stop' }).click();
  expect(await running).toEqual({ ok: false, message: runningMessages('en')('runStopped') });
});

test('after an edit a pass is withdrawn, and a failure stays to be read but marks no line', async () => {
  const { page } = await openLab();
  await run(page, javascript.right.spare);
  await page.getByRole('textbox').press('x');
  expect(await verdictOn(page)).toEqual([labMessages('en')('codeChanged')]);
  expect(await page.locator('.passed').count()).toBe(0);
  await run(page, 'missing();');
  await page.getByRole('textbox').press('Enter');
  expect((await verdictOn(page)).slice(0, 2)).toEqual([
    labMessages('en')('codeChanged'),
    expect.stringContaining('missing'),
  ]);
  expect(await page.locator('.faulty, .failed').count()).toBe(0);
});

test('a removed lab is freed, and a moved one still works', async () => {
  const { page } = await openLab(`${lab('javascript', 'tick')}<p>`);
  await run(page, rightCode('tick', 'javascript'));
  await page.evaluate(() => document.body.append(document.querySelector('snake-lab')));
  await page.getByRole('textbox').fill('mine');
  expect(await valueOf(page)).toBe('mine');
  await page.reload();

  // Playwright's own handles would keep it, so the page does all of this alone.
  await page.evaluate(
    async (value) => {
      const element = document.querySelector('snake-lab');
      await Object.assign(element, { value }).run();
      window.removed = new WeakRef(element);
      element.remove();
    },
    rightCode('tick', 'javascript'),
  );
  const isKept = () => page.requestGC().then(() => page.evaluate('!!removed.deref()'));
  await expect.poll(isKept).toBe(false);
  expect(await page.locator('iframe').count()).toBe(0);
});

test('labs with no id keep each exercise’s work apart, and a bad attribute is named', async () => {
  const { page } = await openLab('<snake-lab exercise="index"></snake-lab>');
  const set = (properties) =>
    page.locator('snake-lab').evaluate((element, given) => Object.assign(element, given).error, properties);
  await set({ value: 'mine' });
  await set({ exercise: 'deal' });
  expect(await valueOf(page)).toContain('function deal');
  await set({ exercise: 'index' });
  expect(await valueOf(page)).toBe('mine');
  expect(await set({ exercise: 'stack' })).toMatch(/^exercise="stack": .*queue-full/);
  expect(await set({ exercise: 'deal', assets: 'http://' })).toMatch(/^assets="http:\/\/": use the address/);
});

test.each(everyThird(Object.keys(PROGRAMS)))('%s breaks no rule of axe, failed or passed', async (exercise) => {
  const { page } = await openLab(`<main><h1>Lab</h1>${lab('javascript', exercise)}</main>`);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const code of [await valueOf(page), rightCode(exercise, 'javascript')]) {
    await run(page, code);
    expect(await axeViolations(page)).toEqual([]);
  }
});

test('the keyboard enters, types, runs and leaves, and the draft outlives a reload', async () => {
  const { page } = await openLab(
    `${lab()}<script>keys = []; addEventListener('keydown', ({ key }) => keys.push(key))</script>`,
  );
  await page.getByRole('textbox', { name: 'Your Queue class' }).waitFor();
  for (const key of ['Tab', 'Tab', 'Tab', 'ControlOrMeta+a', 'Delete']) await page.keyboard.press(key);
  await page.keyboard.type('class Queue {\nsize() {}\n}');
  await page.keyboard.press('ControlOrMeta+Enter');
  await page.getByText('no method enqueue()').waitFor();
  await page.keyboard.press('Tab');
  expect((await page.locator('button:focus').textContent()).trim()).toBe('Run');
  expect(await page.evaluate('keys')).toEqual(['Tab', 'Tab', 'Tab', 'Tab']);
  await page.reload();
  expect(await valueOf(page)).toBe('class Queue {\n  size() {}\n}');
  await page.getByRole('combobox').selectOption('Python');
  expect(await valueOf(page)).toContain('def enqueue');
});

test('a teacher’s starting code is dedented, and starting again can be undone', async () => {
  const { page } = await openLab(
    lab('python', 'queue', '<script type="text/plain">\n    class Queue:\n        a = 1 < 2\n  </script>'),
  );
  const start = 'class Queue:\n    a = 1 < 2\n';
  expect(await valueOf(page)).toBe(start);
  await page.getByRole('textbox').fill('mine');
  await page.getByRole('button', { name: 'Start again' }).click();
  expect(await valueOf(page)).toBe(start);
  await page.getByRole('button', { name: 'Bring my code back' }).click();
  expect(await valueOf(page)).toBe('mine');
});

test('a version 1 draft opens, and an unreadable one is left alone', async () => {
  const { page } = await openLab();
  const reloadWith = (text) =>
    page.evaluate((pair) => localStorage.setItem(...pair), [DRAFTS, text]).then(() => page.reload());
  await reloadWith(String(read('test/fixtures/drafts/v1.json')));
  expect(await valueOf(page)).toBe('class Queue {} // żółw\n');
  await reloadWith('{"v":2}');
  expect((await run(page, javascript.right.spare)).ok).toBe(true);
  await page.getByText('Some saved work cannot be read').waitFor();
  expect(await page.evaluate((key) => localStorage.getItem(key), DRAFTS)).toBe('{"v":2}');
});

test('the result is reported like a quiz’s, and a pass is never lost', async () => {
  const { page } = await openLab(
    `${lab()}<script>scores = []; addEventListener('snake-score', ({ detail }) => scores.push(detail))</script>`,
  );
  for (const code of ['', javascript.right.spare, '']) await run(page, code);
  const passed = { score: 1, right: 1, total: 1, complete: true };
  expect(await page.evaluate('scores')).toEqual([{ score: 0, right: 0, total: 1, complete: false }, passed, passed]);
  await page.reload();
  await page.getByText('Mark earned').waitFor();
});

test('from disk, Python says why not and JavaScript works', async () => {
  const { page, problems } = await open(filePage(pageWith(lab('python'), new URL('snake-teaching.js', scriptUrl))));
  expect(await run(page, python.right.spare)).toEqual({
    ok: false,
    message: `${runningMessages('en')('fromFile', { name: 'Python' })} ${labMessages('en')('tryJavaScript')}`,
  });
  await page.getByRole('combobox').selectOption('JavaScript');
  expect((await run(page, javascript.right.spare)).ok).toBe(true);
  expect(problems).toEqual([]);
});

const STRICT = "default-src 'self'; require-trusted-types-for 'script'";

test.each(
  everyThird([
    STRICT,
    "default-src 'self'",
    "script-src 'self' 'unsafe-inline'",
    "script-src 'self' 'unsafe-inline' blob:",
  ]),
)('under %s the lab says why it cannot run', async (policy) => {
  const { page } = await openLab(lab(), { 'content-security-policy': policy });
  await page.getByRole('textbox').waitFor();
  expect(await run(page, javascript.right.spare)).toEqual({ ok: false, message: runningMessages('en')('runRefused') });
});

test('a page with no lab loads clean under a strict policy', async () => {
  const { page, problems } = await openLab('<snake-quiz ask="size"></snake-quiz>', {
    'content-security-policy': STRICT,
  });
  await page.getByRole('button', { name: 'Check' }).waitFor();
  expect(problems).toEqual([]);
});

test('the editor’s code first runs when a lab shows', async () => {
  const { page } = await openLab('<snake-quiz ask="size"></snake-quiz>');
  // CodeMirror's modules measure the browser as they start, and nothing else reads this.
  await page.addInitScript(() => {
    window.hasEditorStarted = false;
    Object.defineProperty(navigator, 'vendor', {
      get() {
        window.hasEditorStarted = true;
        return '';
      },
    });
  });
  await page.reload();
  await page.getByRole('button', { name: 'Check' }).waitFor();
  expect(await page.evaluate('hasEditorStarted')).toBe(false);
  await page.evaluate(() => document.body.append(document.createElement('snake-lab')));
  await page.getByRole('textbox', { name: 'Your Queue class' }).waitFor();
  expect(await page.evaluate('hasEditorStarted')).toBe(true);
});

test('nothing of the lab is in the game’s script', () => {
  for (const word of ['snake-lab', 'CodeMirror', 'cm-editor', 'srcdoc', 'pyodide', 'Your pilot']) {
    expect(String(read('dist/snake-teaching.js'))).toContain(word);
    expect(String(read('dist/snake-game.js'))).not.toContain(word);
  }
});

// A lab's editor, its buttons and its drafts.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { labMessages } from '../../src/i18n/messages/lab.js';
import { runningMessages } from '../../src/i18n/messages/running.js';
import { PROGRAMS, rightCode } from '../fixtures/lab/all.js';
import { lab, pageWith, run, valueOf, verdictOn } from '../support/lab.js';
import { everyThird } from '../support/matrix.js';
import { axeViolations, root, serve, useBrowser } from '../support/pages.js';

const open = useBrowser();
const { javascript } = PROGRAMS.queue;
const DRAFTS = 'snake-classroom:drafts:/lab.html:mine';
const read = (path) => readFileSync(join(root, path));
const openLab = async (body = lab(), headers = {}) =>
  open(`${await serve({ '/lab.html': { body: pageWith(body), headers } })}/lab.html`);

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

// A lab on disk, under a strict policy, or absent from a page.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { labMessages } from '../../src/i18n/messages/lab.js';
import { runningMessages } from '../../src/i18n/messages/running.js';
import { PROGRAMS } from '../fixtures/lab/all.js';
import { lab, pageWith, run } from '../support/lab.js';
import { everyThird } from '../support/matrix.js';
import { filePage, root, scriptUrl, serve, useBrowser } from '../support/pages.js';

const open = useBrowser();
const { javascript, python } = PROGRAMS.queue;
const read = (path) => readFileSync(join(root, path));
const openLab = async (body = lab(), headers = {}) =>
  open(`${await serve({ '/lab.html': { body: pageWith(body), headers } })}/lab.html`);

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

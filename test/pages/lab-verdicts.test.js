// What a verdict must get right, besides each program's hint in lab-exercises.test.js.
import { describe, expect, test } from 'vitest';
import { labMessages } from '../../src/i18n/messages/lab.js';
import { runningMessages } from '../../src/i18n/messages/running.js';
import { PROGRAMS } from '../fixtures/lab/all.js';
import { changed } from '../fixtures/lab/changed.js';
import { lab, pageWith, patternOf, run, verdictOn } from '../support/lab.js';
import { isFullMatrix } from '../support/matrix.js';
import { serve, useBrowser } from '../support/pages.js';
import { warmLab } from '../support/warm-page.js';

const open = useBrowser();
const openLab = async (language, exercise, before = '') =>
  (await open(`${await serve({ '/lab.html': pageWith(before + lab(language, exercise)) })}/lab.html`)).page;
const { javascript } = PROGRAMS.queue;

describe('the verdict', { timeout: 240_000 }, () => {
  test('says which of her names it used, and shows a private ring', async () => {
    const page = await warmLab('javascript');
    expect((await run(page, javascript.right['in Polish'])).message).toMatch(
      /Kolejka.*dodaj\(item\).*pobierz\(\).*ile\(\)/,
    );
    await run(page, javascript.right['private fields']);
    expect(await verdictOn(page)).toEqual([expect.stringMatching(patternOf('passedQueue'))]);
    expect(await page.locator('.array .heading b').textContent()).toBe('#slots');
    expect(await page.locator('.fields .pk').textContent()).toMatch(/^#pk = /);
  });

  test('lists every missing name at once', async () => {
    const page = await warmLab('javascript');
    await run(page, 'class Ring { resize() {} }');
    expect(await verdictOn(page)).toEqual([
      'Your Ring has no method enqueue(), dequeue(), or size().',
      labMessages('en')('hintOwnNames'),
    ]);
    const formulas = await warmLab('javascript', lab('javascript', 'index'));
    expect((await run(formulas, 'function drawCell() {}')).message).toBe('There is no function named index or cell.');
  });

  test('has no hint that the code belies', async () => {
    const page = await warmLab('javascript');
    const { counted } = javascript.right;
    const movesButNeverWrites = changed(counted, 'this.data[this.last] = x;', '');
    expect((await run(page, movesButNeverWrites)).message).not.toContain('must move first');
    const wrapsButReadsAmiss = changed(
      counted,
      'x = this.data[this.first]',
      'x = this.data[this.first === 7 ? 6 : this.first]',
    );
    expect((await run(page, wrapsButReadsAmiss)).message).toMatch(/but returned undefined\.$/);
  });

  test('shows nothing that was printed while the methods were tried', async () => {
    const page = await warmLab('javascript');
    await run(
      page,
      changed(javascript.right['in Polish'], 'dodaj(item) {', 'pokaz() { console.log("shown"); }\n  dodaj(item) {'),
    );
    expect(await page.locator('.verdict.passed, .printout').count()).toBe(1);
  });

  test.runIf(isFullMatrix)('is the same however much time passes', async () => {
    const hurry = '<script>let hours = 0; performance.now = Date.now = () => 3_600_000 * hours++;</script>';
    const page = await openLab('python', 'shuffle', hurry);
    expect(await run(page, PROGRAMS.shuffle.python.right['draws again if taken'])).toMatchObject({ ok: true });
  });

  test('counts the work of all the calls together', async () => {
    const page = await warmLab('javascript');
    const slow = changed(
      javascript.right.spare,
      'size() {',
      'size() { for (let i = 0; i < 4_000_000; i += 100) console.log();',
    );
    expect((await run(page, slow)).message).toMatch(patternOf('foundSlow'));
  });

  test('is withheld from code that only stays silent', async () => {
    const page = await openLab();
    // The time for an answer is up as soon as it begins.
    await page.evaluate(() => {
      const { setTimeout: wait } = window;
      window.setTimeout = (act, ms) => wait(act, ms === 20_000 ? 0 : ms);
      window.scores = [];
      addEventListener('snake-score', ({ detail }) => window.scores.push(detail));
    });
    expect(await run(page, javascript.silent)).toEqual({
      ok: false,
      message: runningMessages('en')('runSilent', { n: 20 }),
    });
    expect(await page.evaluate('scores')).toEqual([]);
  });
});

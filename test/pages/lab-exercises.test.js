// Pupils' programs, through the real workers.
import { describe, expect, test } from 'vitest';
import { PROGRAMS } from '../fixtures/lab/all.js';
import { lab, pageWith, patternOf, run, valueOf, verdictOn } from '../support/lab.js';
import { everyThird } from '../support/matrix.js';
import { serve, useBrowser } from '../support/pages.js';

const open = useBrowser();

const cases = Object.entries(PROGRAMS).flatMap(([exercise, inEach]) =>
  ['javascript', 'python', 'cpp'].map((language) => ({ exercise, language, ...inEach[language] })),
);

describe.each(cases)('$exercise in $language', { timeout: 420_000 }, ({ exercise, language, right, wrong }) => {
  const openLab = async () => open(`${await serve({ '/lab.html': pageWith(lab(language, exercise)) })}/lab.html`);

  test('right programs pass, and drive a game', async () => {
    const { page, problems } = await openLab();
    for (const [name, code] of everyThird(Object.entries(right))) {
      const { ok, message } = await run(page, code);
      expect.soft(ok, `${name}: ${message}`).toBe(true);
      expect.soft(await page.locator('console-screen').count(), name).toBe(1);
    }
    expect(problems).toEqual([]);
  });

  test('the starting code fails without an error, and each usual mistake with its own hint', async () => {
    const { page, problems } = await openLab();
    expect(await run(page, await valueOf(page))).toEqual({ ok: false, message: expect.not.stringMatching(/Error/) });
    for (const [name, [code, lastWord]] of everyThird(Object.entries(wrong))) {
      const { ok, message } = await run(page, code);
      expect.soft(ok, name).toBe(false);
      expect.soft((await verdictOn(page)).at(-1), `${name}: ${message}`).toMatch(patternOf(lastWord));
    }
    expect(problems).toEqual([]);
  });
});

// Pupils' programs, through the real workers.
import { describe, expect, test } from 'vitest';
import { PROGRAMS } from '../fixtures/lab/all.js';
import { lab, patternOf, run, valueOf, verdictOn } from '../support/lab.js';
import { everyThird, sample } from '../support/matrix.js';
import { warmLab } from '../support/warm-page.js';

const cases = Object.entries(PROGRAMS).flatMap(([exercise, inEach]) =>
  ['javascript', 'python', 'cpp'].map((language) => ({ exercise, language, ...inEach[language] })),
);

const isQuick = ({ language }) => language === 'javascript';

describe.each(sample(cases, isQuick))(
  '$exercise in $language',
  { timeout: 420_000 },
  ({ exercise, language, right, wrong }) => {
    test('right programs pass, and drive a game', async () => {
      const page = await warmLab(language, lab(language, exercise));
      for (const [name, code] of everyThird(Object.entries(right))) {
        const { ok, message } = await run(page, code);
        expect.soft(ok, `${name}: ${message}`).toBe(true);
        expect.soft(await page.locator('console-screen').count(), name).toBe(1);
      }
    });

    test('the starting code fails without an error, and each usual mistake with its own hint', async () => {
      const page = await warmLab(language, lab(language, exercise));
      expect(await run(page, await valueOf(page))).toEqual({ ok: false, message: expect.not.stringMatching(/Error/) });
      for (const [name, [code, lastWord]] of everyThird(Object.entries(wrong))) {
        const { ok, message } = await run(page, code);
        expect.soft(ok, name).toBe(false);
        expect.soft((await verdictOn(page)).at(-1), `${name}: ${message}`).toMatch(patternOf(lastWord));
      }
    });
  },
);

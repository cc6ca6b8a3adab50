// The code that the lessons hand out, changed as their text says.
import { describe, expect, test } from 'vitest';
import { readCourse } from '../../src/site/generator/course.js';
import { TEXTBOOKS } from '../../src/site/textbooks.js';
import { clearSiteData } from '../support/database.js';
import { run, valueOf } from '../support/lab.js';
import { isFullMatrix, sample } from '../support/matrix.js';
import { startServer, useOnePage } from '../support/pages.js';
import { builtSite, htmlOf, routesTo } from '../support/site.js';
import { warmLab } from '../support/warm-page.js';

const { files } = builtSite();
const { lessons } = readCourse('lessons');
const pageOf = useOnePage(() => startServer({ ...routesTo(files), '/': '<title>Start</title>' }));

async function visit(path, textbook) {
  const page = pageOf();
  // An open lesson would save its work again.
  await page.goto(new URL('/', page.url()).href);
  await page.evaluate(clearSiteData);
  await page.goto(new URL(`${path}?textbook=${textbook}`, page.url()).href);
  return page;
}

/** The two fixes, in each language's spelling. */
const SPELLINGS = {
  javascript: { own: 'this.', refusal: (most) => `    if (this.size() === this.${most}) return;` },
  python: { own: 'self.', refusal: (most) => `        if self.size() == self.${most}: return` },
  cpp: { own: '', refusal: (most) => `if (size() == ${most}) return;` },
};

const CASES = Object.keys(SPELLINGS).flatMap((language) => ['pk-kk', 'count'].map((textbook) => [language, textbook]));

describe.each(sample(CASES, ([language]) => language === 'javascript'))(
  'in %s, with the textbook %s',
  (language, textbook) => {
    const { own, refusal } = SPELLINGS[language];

    async function verdictsIn(name, fix) {
      const { pointers, convention } = TEXTBOOKS[textbook];
      const html = htmlOf(
        lessons.find((lesson) => lesson.language === 'en' && lesson.name === name),
        'lesson',
        textbook,
      );
      const [lab] = html.match(/<snake-lab[^]*<\/snake-lab>/);
      const page = await warmLab(
        language,
        `<div data-snake-pointers="${pointers}" data-snake-convention="${convention}">${lab}</div>`,
      );
      const starter = await valueOf(page);
      return [await run(page, starter), await run(page, fix(starter))];
    }

    test('lesson 3’s queue fails until it wraps', async () => {
      const fix = (code) =>
        code
          .replace(/= (\S*(pk|kk|front|rear) \+ 1)/g, `= ($1) % ${own}capacity`)
          .replace(/return (\S+ - \S*pk)/, `return ($1 + ${own}capacity) % ${own}capacity`);
      expect(await verdictsIn('3-circular-queue', fix)).toMatchObject([{ ok: false }, { ok: true }]);
    }, 180_000);

    test('lesson 4’s ring fails until it refuses', async () => {
      const fix = (code) =>
        code.replace(/enqueue.*/, `$&\n${refusal(textbook === 'count' ? 'capacity' : 'capacity - 1')}`);
      expect(await verdictsIn('4-full-or-empty', fix)).toMatchObject([{ ok: false }, { ok: true }]);
    }, 180_000);
  },
);

test.runIf(isFullMatrix).each(['pk-kk', 'count'])(
  'each stage of lesson 9 runs, with the textbook %s',
  async (textbook) => {
    const page = await visit('9-the-whole-game.html', textbook);
    const segmentsAfter = async (stage, ticks) => {
      const program = page.locator(`[data-scene=stage${stage}]`);
      expect(await program.evaluate((element) => element.run())).toMatchObject({ ok: true });
      // A step waits for a tick that is under way, which would otherwise come before the key.
      await program.evaluate((element) => element.step(1));
      await program.evaluate((element) => element.step(-Infinity).then(() => element.focus()));
      await page.keyboard.press('ArrowUp');
      const screen = await program.evaluate(
        (element, ticks) => element.step(ticks).then(() => element.toText()),
        ticks,
      );
      return screen
        .split('\n')
        .flatMap((row, y) => Array.from(row.matchAll(/\[\]/g), ({ index }) => [index / 2, y].join()));
    };
    expect(await segmentsAfter(1, 0)).toEqual(['3,6']);
    expect(await segmentsAfter(2, 2)).toEqual(['3,4']);
    expect(await segmentsAfter(3, 2)).toEqual(['7,4', '7,5', '6,6', '7,6']);
    const rear = TEXTBOOKS[textbook].pointers.split(' ')[1];
    const slot = await page
      .locator('[data-scene=stage3]')
      .evaluate((element, name) => element.read(`snake.${name}`), rear);
    expect(slot).toBe(textbook === 'count' ? 5 : 6);
    expect(await segmentsAfter(4, 2)).toEqual(expect.arrayContaining(['7,4', '7,5', '7,6']));
    expect(await page.locator('[data-scene=stage4]').evaluate((element) => element.toText())).toContain('()');
  },
  240_000,
);

// The class page on paper, as pdftotext reads it.
import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../support/languages.js';
import { sample } from '../support/matrix.js';
import { useBrowser } from '../support/pages.js';
import { builtSite } from '../support/site.js';
import { SOURCES } from '../unit/catalogues.js';
import { codeOf, lessonWith } from '../unit/hand-ins.js';

const open = useBrowser();
const { files, onDisk } = builtSite();
const folderOf = (language) => (language === 'en' ? '' : `${language}/`);
/** A4 less its margins, in CSS pixels. */
const PRINTED_WIDTH = Math.floor(((210 - 2 * 14) / 25.4) * 96);

async function openClass(language, codes) {
  const { page } = await open(onDisk(`${folderOf(language)}class.html`));
  const words = SOURCES[language].classPage;
  await page.locator('textarea').fill(codes.join('\n'));
  await page.getByRole('button', { name: words.addCodes }).click();
  await page.getByText(words.checked).waitFor();
  return page;
}

/** The text of each page, line by line. */
async function print(page, layout = '-layout') {
  const input = await page.pdf({ format: 'A4' });
  return execFileSync('pdftotext', [layout, '-', '-'], { input, encoding: 'utf8' }).split('\f').slice(0, -1);
}

test('each row has its pupil’s name, as the teacher has joined them, and no control is printed', async () => {
  const page = await openClass('en', [
    codeOf('Żaneta Kość', [lessonWith('1-grid', '11', { seed: 1 })], 'school'),
    codeOf('Żaneta Kość', [lessonWith('3-ring', '10', { seed: 2 })], 'home'),
    codeOf('Иван', [lessonWith('1-grid', '00', { seed: 3 })], 'one'),
    codeOf('Иван', [lessonWith('1-grid', '01', { seed: 4 })], 'two'),
  ]);
  await page.locator('.notes li', { hasText: 'Żaneta' }).getByRole('button').first().click();
  await page.getByLabel('The same pupil as').selectOption('Żaneta Kość (2)');
  await page.getByRole('button', { name: 'Join the rows' }).click();
  await page.keyboard.press('Escape');

  const text = (await print(page)).join('');
  expect(text).toMatch(/Żaneta Kość +2 of 2 +1 of 2\s+Иван \(1\) +0 of 2 +–\s+Иван \(2\) +1 of 2 +–/);
  expect(text).not.toMatch(/Join|Export|Drop|Choose a name/);
});

test('a “Code by” heading is on the page where its code begins, however long the code', async () => {
  const lengths = [3, 30, 45, 12, 58, 140, 20, 62, 7, 38, 51];
  const programOf = (length, pupil) => Array.from({ length }, (_, line) => `pupil${pupil}_line${line} = 0`).join('\n');
  const page = await openClass(
    'en',
    lengths.map((length, pupil) =>
      codeOf(`P${pupil}`, [lessonWith('7-lab', '1', { seed: pupil, code: programOf(length, pupil) })]),
    ),
  );
  await page.getByRole('button', { name: 'Show all code' }).click();
  const pages = await print(page);
  const pageWith = (text) => pages.findIndex((each) => each.includes(text));
  for (const [pupil, length] of lengths.entries()) {
    expect(pageWith(`pupil${pupil}_line${length - 1} `)).toBeGreaterThanOrEqual(0);
    expect(pageWith(`Code by P${pupil}\n`)).toBe(pageWith(`pupil${pupil}_line0 `));
  }
});

describe.each(sample(LANGUAGES, (language) => language === 'ru'))('a whole course in %s', (language) => {
  const isLesson = new RegExp(`^${folderOf(language)}\\d-[\\w-]+(?<!-key|-notes|-worksheet)\\.html$`);
  const paths = Object.keys(files).filter((path) => isLesson.test(path));
  const ask = ['frontier', 'distance', 'range', 'writes'];
  /** Each lesson has its real title, and a number of questions that no other has. */
  const lessons = paths.map((path, place) => ({
    ...lessonWith(path.slice(folderOf(language).length, -'.html'.length), '1', { ask, count: 11 + place, code: 'x' }),
    title: /<title>(.*?)<\/title>/.exec(files[path])[1],
  }));
  const longest = lessonWith('10-long', '1'.repeat(30), { ask, code: 'x' });
  const codes = [codeOf('Александра Константинопольская', [...lessons, longest]), codeOf('W'.repeat(60), lessons)];

  test('has every lesson and question on A4', async () => {
    const page = await openClass(language, codes);
    const text = (await print(page, '-raw')).join('').replace(/\s/g, '');
    const { someOf, questionNumber } = SOURCES[language].classPage;
    const wanted = [
      ...lessons.map((_, place) => someOf.replace('{some}', 1).replace('{all}', 11 + place)),
      questionNumber.replace('{n}', 30),
    ];
    expect(lessons).toHaveLength(9);
    expect(wanted.filter((each) => !text.includes(each.replace(/\s/g, '')))).toEqual([]);
    expect(await page.locator('table.course').count()).toBe(1);
  });

  test('needs no shrinking to fit, which not every browser does', async () => {
    const page = await openClass(language, codes);
    await page.setViewportSize({ width: PRINTED_WIDTH, height: 1000 });
    await page.emulateMedia({ media: 'print' });
    await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PRINTED_WIDTH);
  });
});

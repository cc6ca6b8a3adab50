// The builder and the class page in a language's folder, with their scripts one level up.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { chromiumOptions } from '../support/find-browser.js';
import { LANGUAGES } from '../support/languages.js';
import { downloadBy, serve, useBrowser } from '../support/pages.js';
import { builtSite } from '../support/site.js';
import { SOURCES } from '../unit/catalogues.js';
import { codeOf, lessonWith } from '../unit/hand-ins.js';

const open = useBrowser(chromiumOptions());
const { files, folder, onDisk } = builtSite();
const PHONE = { viewport: { width: 320, height: 800 } };

/** A page with no text of its own, so that all its words come from the scripts. */
function barePage(language, name) {
  const scripts = name === 'class' ? ['class.js'] : ['snake-teaching.js', 'builder.js'];
  const sheets = name === 'class' ? ['site.css', 'class.css'] : ['site.css'];
  return `<!doctype html><html lang="${language}"><meta charset="utf-8">
${sheets.map((sheet) => `<link rel="stylesheet" href="../${sheet}">`).join('')}
${scripts.map((script) => `<script src="../${script}" defer></script>`).join('')}
<body class="${name}"><main><div id="${name}"></div></main>`;
}

for (const language of LANGUAGES) {
  mkdirSync(join(folder, `in-${language}`));
  for (const name of ['builder', 'class', 'activity', 'index'])
    writeFileSync(join(folder, `in-${language}/${name}.html`), barePage(language, name));
}

/** Runs in the page. All that a teacher reads or hears, but for the elements' own text, and code. */
function textOfPage() {
  const all = [...document.querySelectorAll('main *:not(textarea, pre *)')];
  const texts = all.flatMap((element) => [
    ...[...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
    ...['aria-label', 'placeholder', 'title'].map((name) => element.getAttribute(name) ?? ''),
  ]);
  return texts.join(' ');
}

/** Runs in the page. The controls that leave the screen, and the hints that are wider than their fields. */
function clippedOnPage() {
  const pen = document.createElement('canvas').getContext('2d');
  const isClipped = (field) => {
    const { font, paddingLeft } = getComputedStyle(field);
    pen.font = font;
    return pen.measureText(field.placeholder).width > field.clientWidth - 2 * parseFloat(paddingLeft);
  };
  const isOutside = (control) => control.getBoundingClientRect().right > innerWidth && !control.closest('.scrolls');
  return [
    ...[...document.querySelectorAll('input[placeholder]')].filter(isClipped).map(({ placeholder }) => placeholder),
    ...[...document.querySelectorAll('label, select, input, button')]
      .filter(isOutside)
      .map(({ outerHTML }) => outerHTML),
  ];
}

const wordsIn = (text) => new Set(text.toLowerCase().match(/\p{Script=Latin}{2,}/gu));

/** Names, code and the fixtures' own words. */
const IN_ANY = wordsIn(
  'pk kk Turbo Python Java JavaScript SVG PNG CSV ZIP MB snake game teaching js enqueue dequeue exit random txt SNKWORK SNKOUT',
);
const POLISH_TOO = wordsIn('program autopilot pilot link quiz segment lab same to do on');

function englishIn(text, english, language) {
  const isEnglish = (word) => english.has(word) && !IN_ANY.has(word) && !(language === 'pl' && POLISH_TOO.has(word));
  return [...wordsIn(text)].filter(isEnglish);
}

async function tourBuilder(language) {
  const { page, problems } = await open(onDisk(`in-${language}/builder.html`), PHONE);
  const words = SOURCES[language].builder;
  await page.getByText(words.details).click();
  await page.getByLabel(words.moves).fill('R5 Q');
  await page.keyboard.press('Tab');
  await page.getByRole('button', { name: words.copyLink }).click();
  await page.locator('.output [role=status]:not(:empty)').waitFor();

  const [texts, clipped] = [[], []];
  for (const name of [words.makeGame, words.makeQueue, words.makeQuestion]) {
    await page.getByRole('group', { name: words.whatToMake }).getByRole('button', { name }).click();
    texts.push(await page.evaluate(textOfPage));
    clipped.push(...(await page.evaluate(clippedOnPage)));
  }
  await page.goto(`${onDisk(`in-${language}/activity.html`)}#v=9`);
  texts.push(await page.evaluate(textOfPage));
  // A refusal begins with the attribute's name.
  return { text: texts.join(' ').replace('moves="R5 Q"', ''), clipped, problems };
}

const ask = ['pk', 'kk', 'slot', 'size', 'full', 'writes', 'tail', 'index', 'cell', 'card', 'swap', 'range'];
const lessons = [
  { ...lessonWith('1-a', '0'.repeat(ask.length), { ask }), title: '甲' },
  { ...lessonWith('2-b', '10', { count: 3, code: 'x = 1' }), title: '乙' },
];
const CODES = [...'АБВГД'].map((name) => codeOf(name, lessons));

async function tourClass(language) {
  const { page, problems } = await open(onDisk(`in-${language}/class.html`), PHONE);
  const words = SOURCES[language].classPage;
  await page.locator('textarea').fill([...CODES, CODES[0], CODES[1].slice(0, -40)].join('\n'));
  await page.getByRole('button', { name: words.addCodes }).click();
  await page.getByText(words.checked).waitFor();
  const clipped = await page.evaluate(clippedOnPage);
  const csv = String((await downloadBy(page.getByRole('button', { name: words.exportCsv }))).bytes);

  const dismissed = page.waitForEvent('dialog').then(async (dialog) => {
    await dialog.dismiss();
    return dialog.message();
  });
  await page.getByRole('button', { name: words.clear }).click();
  await page.locator('.pupil').first().click();
  // In the headings, `lab` is the fixture's id.
  const text = [await page.evaluate(textOfPage), csv.replaceAll(/\blab\b/g, ''), await dismissed].join(' ');
  return { text, clipped, problems, csv };
}

describe.each([
  ['the builder', tourBuilder],
  ['the class page', tourClass],
])('%s', (_, tour) => {
  let english;
  test.each(LANGUAGES.slice(1))('in %s has no English, and fits a phone', async (language) => {
    english ??= wordsIn((await tour('en')).text);
    const { text, clipped, problems } = await tour(language);
    expect(english.size).toBeGreaterThan(150);
    expect({ left: englishIn(text, english, language), clipped, problems }).toEqual({
      left: [],
      clipped: [],
      problems: [],
    });
  });
});

test.each([
  [
    'pl',
    ['Dodano 5 prac.', '5 uczniów, 2 lekcje.', 'Б, В, Г i jeszcze 1 osoba.'],
    '"Uczeń","Lekcja 1. 甲: punkty (z 12)"',
  ],
  [
    'ru',
    ['Добавлено 5 работ. Пропущен 1 повтор', '5 учеников, 2 урока.', 'Б, В, Г и ещё 1 ученик.'],
    '"Ученик","Урок 1. 甲:',
  ],
  ['zh-Hant', ['已加入 5 份作業。已略過 1 個', 'Б、В、Г和另外 1 人'], '"學生","課次 1. 甲：'],
])('the class page counts and lists as %s does', async (language, phrases, headings) => {
  const { text, csv } = await tourClass(language);
  for (const phrase of phrases) expect(text).toContain(phrase);
  expect(csv).toContain(headings);
});

test('a builder in a folder links to that folder’s pages, and to the scripts above it', async () => {
  const origin = await serve({
    ...Object.fromEntries(
      ['builder.js', 'site.css', 'snake-teaching.js'].map((name) => [`/kit/${name}`, String(files[name])]),
    ),
    '/kit/pl/builder.html': barePage('pl', 'builder'),
  });
  const { page } = await open(`${origin}/kit/pl/builder.html`);
  for (const [tab, target, script] of [
    ['Gra', 'index.html', 'snake-game.js'],
    ['Pytanie', 'activity.html', 'snake-teaching.js'],
  ]) {
    await page.getByRole('button', { name: tab, exact: true }).click();
    const [link, embed] = await Promise.all(
      ['link', 'embed'].map((name) => page.locator(`[name=${name}]`).inputValue()),
    );
    expect(link.split('#')).toEqual([`${origin}/kit/pl/${target}`, expect.stringContaining('lang=pl')]);
    expect(embed).toContain(`<script src="${origin}/kit/${script}">`);
    expect(embed).toContain('lang="pl"');
    expect(await page.getByRole('link', { name: script }).getAttribute('href')).toBe(`${origin}/kit/${script}`);
  }
});

test('the builder keeps the page’s query, in its own address and when it hands a link on', async () => {
  const builder = onDisk('in-pl/builder.html');
  const { page } = await open(`${builder}?a=1`);
  await page.getByRole('button', { name: 'Pytanie', exact: true }).click();
  await expect.poll(() => page.url()).toContain('builder.html?a=1#make=question');

  for (const [hash, target] of [
    ['#v=1&seed=7', 'index.html'],
    ['#queue=1&capacity=4&v=2', 'activity.html'],
  ]) {
    const { page } = await open('about:blank');
    await page.goto(`${builder}?a=1${hash}`, { waitUntil: 'commit' });
    await expect.poll(() => page.url()).toBe(`${onDisk(`in-pl/${target}`)}?a=1${hash}`);
  }
});

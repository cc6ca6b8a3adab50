// From the pupils' lessons to their teacher's page, all from disk and with no network.
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { right } from '../fixtures/lab/queue/javascript.js';
import { axeViolations, downloadBy, serve, useBrowser } from '../support/pages.js';
import { answer, textOf } from '../support/quiz-page.js';
import { builtSite, routesTo } from '../support/site.js';
import { codeOf, lessonWith, tracedLesson } from '../unit/hand-ins.js';

const open = useBrowser();
const { files, onDisk } = builtSite();
const openOffline = (path, options) => open(onDisk(path), { offline: true, ...options });
const press = (within, name) => within.getByRole('button', { name, exact: true }).click();
const cardsOn = (page) => page.locator('#lessons .cards');
const asFile = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

async function becomePupil(page, name) {
  await press(page.locator('.toolbar'), 'Change pupil');
  await page.keyboard.type(`${name}\n`);
}

async function textSavedBy(page, name) {
  const { bytes } = await downloadBy(page.getByRole('button', { name, exact: true }));
  return String(bytes);
}

async function paste(page, text) {
  await page.getByLabel('Or paste their codes').fill(text);
  await press(page, 'Add the codes');
}

const checked = (page) => page.getByText('has been marked again').waitFor();

async function rowsOf(page, table) {
  const rows = await page.getByRole('region', { name: table }).locator('tbody tr').allInnerTexts();
  return rows.map((row) => row.trim().split(/\s+/).join(' '));
}

test('three pupils at one computer hand in, and their teacher reads the class', async () => {
  const { page, problems } = await openOffline('3-circular-queue.html');
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const quiz = page.locator('#exit');

  await becomePupil(page, 'Pupil A');
  await answer(quiz, '11111110');
  const file = await textSavedBy(page, 'Save as a file');

  await becomePupil(page, '学生乙');
  await answer(quiz, '10');
  const code = await page.getByLabel('Your hand-in code').inputValue();

  await page.goto(onDisk('7-your-own-queue.html'));
  await becomePupil(page, 'Ученица');
  await page.getByLabel('Your Queue class').fill(right.spare);
  await press(page.locator('snake-lab'), 'Run');
  await page.getByText('Mark earned').waitFor();
  await page.getByRole('link', { name: 'Lessons', exact: true }).click();
  await cardsOn(page).getByText('Labs passed: 1 of 1.').waitFor();
  const courseCode = await page.getByLabel('Your hand-in code').inputValue();

  await becomePupil(page, 'Pupil A');
  await press(page, 'That is me');
  await cardsOn(page).getByText('Quiz finished: 7 of 8 right.').waitFor();
  expect(await page.getByText('Labs passed: 1').count()).toBe(0);

  await page.getByRole('banner').getByRole('link', { name: 'For teachers' }).click();
  await page.getByRole('link', { name: 'Your class' }).click();
  await page.getByLabel('or choose them').setInputFiles(asFile('a.txt', file));
  await page.getByText('1 pupil, 1 lesson.').waitFor();
  await paste(page, `Dear teacher,\n> ${code.replace(/.{60}/g, '$&\n> ')}\nand also ${courseCode}, thanks`);
  await page.getByText('3 pupils, 2 lessons.').waitFor();
  await checked(page);
  expect((await rowsOf(page, 'Pupils against lessons')).sort()).toEqual([
    'Pupil A 7 of 8 lab not begun –',
    'Ученица – lab ✓ passed',
    '学生乙 1 of 8 unfinished lab not begun –',
  ]);
  await press(page.getByRole('region', { name: 'Pupils against lessons' }), 'Ученица');
  expect((await page.getByRole('dialog').locator('pre').innerText()).trim()).toBe(right.spare.trim());

  expect(requests.filter((url) => !/^(file|blob|data):/.test(url))).toEqual([]);
  expect(problems).toEqual([]);
}, 120_000);

test('a change of pupil reaches a lesson that is open in another tab', async () => {
  const { page } = await openOffline('3-circular-queue.html');
  await answer(page.locator('#exit'), '111');
  const [tab] = await Promise.all([page.waitForEvent('popup'), page.evaluate(() => void window.open('index.html'))]);
  await cardsOn(tab).getByText('Quiz started: 3 of 3').waitFor();
  await becomePupil(tab, 'Pupil B');
  await expect.poll(() => textOf(page.locator('#exit'))).toContain('Question 1 of 8');
});

const MARKUP = '<img src=x onerror="document.title=1">';
const CLASS = [
  codeOf('=1+1', [lessonWith('3-ring', '1010', { seed: 1 })]),
  codeOf(MARKUP, [lessonWith('3-ring', '0000', { seed: 2, code: `</pre>${MARKUP}` })]),
  codeOf('Żółć', [lessonWith('3-ring', '1111', { seed: 3 })]),
];

async function openClass(options) {
  const { page, problems } = await openOffline('class.html', options);
  await paste(page, CLASS.join('\n'));
  await checked(page);
  return { page, problems };
}

test('names and code stay text, on the page and in the spreadsheet', async () => {
  const { page, problems } = await openClass();
  await press(page, 'Show all code');
  expect(await page.locator('pre').innerText()).toBe(`</pre>${MARKUP}`);
  expect([await page.locator('img').count(), problems]).toEqual([0, []]);

  const csv = await textSavedBy(page, 'Export CSV');
  expect(csv).toMatch(/^\ufeff"Pupil",/);
  expect(csv).toContain(`\r\n"'=1+1",2,1,0,1,0,`);
  expect(csv).toContain('\r\n"Żółć",4,1,1,1,1,');
});

test('a misconception links to a lesson, and paper gets the tables without the controls', async () => {
  const { page } = await openClass();
  const link = page.getByRole('region', { name: 'Misconceptions' }).getByRole('link').first();
  expect(Object.keys(files)).toContain((await link.getAttribute('href')).split('#')[0]);

  await page.emulateMedia({ media: 'print' });
  expect(await page.getByRole('table').count()).toBe(2);
  expect(await page.getByRole('button', { name: /Add|Print|Export|Clear/ }).count()).toBe(0);
});

test('a full class page fits a phone, with no axe violation', async () => {
  const { page } = await openClass({ viewport: { width: 320, height: 700 } });
  await press(page, 'Show all code');
  const found = {
    violations: await axeViolations(page),
    overflow: await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
  };
  expect(found).toEqual({ violations: [], overflow: 0 });
});

test('dropped files are read, and each that is refused is named with its cause', async () => {
  const { page } = await openOffline('class.html');
  const texts = {
    'whole.txt': CLASS[0],
    'again.txt': CLASS[0],
    'cut.txt': CLASS[2].slice(0, -40),
    'essay.txt': 'Hello',
  };
  const dataTransfer = await page.evaluateHandle((texts) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(texts)) transfer.items.add(new File([text], name));
    return transfer;
  }, texts);
  await page.dispatchEvent('h1', 'drop', { dataTransfer });
  await expect.poll(() => page.getByRole('status').innerText()).toMatch(/Added 1 hand-in\. Skipped 1 repeat/);
  expect(await page.locator('.refusals li').allInnerTexts()).toEqual([
    expect.stringMatching(/“cut.txt”.*from Żółć.*cut short/),
    expect.stringMatching(/“essay.txt”.*no hand-in code/),
  ]);
});

test('an LMS’s zip is read, and its namesakes are joined and split again, through a reload', async () => {
  const { page, problems } = await openOffline('class.html');
  const zip = zipSync({
    'Ann Lee_11_assignsubmission_file/work.txt': strToU8(codeOf('Ann', [lessonWith('1-grid', '11')], 'one')),
    'Ann Roy_12_assignsubmission_file/work.txt': strToU8(codeOf('Ann', [lessonWith('3-ring', '10')], 'two')),
  });
  await page.getByLabel('or choose them').setInputFiles(asFile('class.zip', zip));
  await checked(page);
  const rows = () => rowsOf(page, 'Pupils against lessons');
  const apart = ['Ann (1) 2 of 2 –', 'Ann (2) – 1 of 2'];
  expect(await rows()).toEqual(apart);
  const note = page.locator('.notes li').first();
  expect(await note.innerText()).toMatch(/same name as Ann \(2\).*Ann Lee_11/);

  const dialog = page.getByRole('dialog');
  await press(note, 'Join or split this row');
  await dialog.getByLabel('The same pupil as').selectOption('Ann (2)');
  await press(dialog, 'Join the rows');
  expect(await dialog.getByRole('heading', { level: 2 }).innerText()).toBe('Ann');
  expect(await axeViolations(page)).toEqual([]);
  await page.reload();
  await checked(page);
  expect(await rows()).toEqual(['Ann 2 of 2 1 of 2']);
  expect(await textSavedBy(page, 'Export CSV')).toMatch(/\r\n"Ann",2,1,1,,1,1,0,[^\r]*\r\n$/);

  await page.getByRole('button', { name: 'Ann', exact: true }).first().click();
  await dialog.getByText('Join or split this row').click();
  await press(dialog.getByRole('listitem').filter({ hasText: 'Ann Roy_12' }), 'Move to a new row');
  expect(await dialog.locator(':focus').innerText()).toBe('Join or split this row');
  await page.keyboard.press('Escape');
  expect([await rows(), problems]).toEqual([apart, []]);
});

test('a class that an earlier release kept in the tab opens', async () => {
  const { page } = await openOffline('class.html');
  await page.evaluate((codes) => sessionStorage.setItem('snake-classroom:class', codes), CLASS.join('\n'));
  await page.reload();
  await checked(page);
  expect(await rowsOf(page, '3. About ring')).toHaveLength(3);
});

test('a trace table is shown as a table, with its wrong cells', async () => {
  const { page } = await openOffline('class.html');
  await paste(page, codeOf('Ann', [tracedLesson({ pointers: ['head', 'tail'] })]));
  await checked(page);
  await press(page, 'Ann');
  const table = page.getByRole('dialog').getByRole('table');
  expect(await table.getByRole('columnheader').allInnerTexts()).toEqual(['Operation', 'Item', 'head', 'tail', 'Size']);
  expect(await table.locator('.is-wrong').allInnerTexts()).toEqual(['✗ 5 2', '✗ Y X']);
});

test('a question is shown with the pointers’ names that the pupil saw', async () => {
  const { page } = await open(`${onDisk('activity.html')}#drawn=true&ask=kk&questions=1&pointers=first+last&v=2`);
  const prompt = await page.locator('.prompt').innerText();
  expect(prompt).toContain('Where is last');
  await page.getByLabel('Your answer:').fill('0');
  await page.keyboard.press('Enter');
  await page.getByLabel('Your name').fill('Ann');
  const file = await textSavedBy(page, 'Save as a file');

  await page.goto(onDisk('class.html'));
  await paste(page, file);
  await checked(page);
  expect(await page.locator('.marks td small').innerText()).toBe('last');
  await press(page, 'Ann');
  expect(await page.getByRole('dialog').innerText()).toContain(prompt);
});

test('too much is refused, and the class outlasts that and a reload, until it is cleared', async () => {
  const { page } = await openClass();
  await page.getByLabel('or choose them').setInputFiles(asFile('film.txt', 'x'.repeat(10_000_001)));
  await page.getByText('more than the 10 MB').waitFor();
  await page.reload();
  await page.getByText('3 pupils, 1 lesson.').waitFor();

  page.once('dialog', (dialog) => dialog.accept());
  await press(page, 'Clear the page');
  expect(await page.getByRole('table').count()).toBe(0);
  expect(await page.evaluate(() => Object.values({ ...localStorage, ...sessionStorage }).join(''))).toBe('');
});

test('marks are checked on a host that forbids workers', async () => {
  const headers = { 'content-security-policy': "worker-src 'none'" };
  const origin = await serve({ ...routesTo(files), '/class.html': { body: files['class.html'], headers } });
  const { page } = await open(`${origin}/class.html`);
  const lesson = lessonWith('3-ring', '0');
  const entry = lesson.entries.get('exit');
  Object.assign(entry, { marks: '1', answers: [{ ...entry.answers[0], marks: '1' }] });
  await paste(page, codeOf('Pupil A', [lesson]));
  await checked(page);
  expect((await rowsOf(page, 'About ring'))[0]).toBe('Pupil A ✗! size 0');
});

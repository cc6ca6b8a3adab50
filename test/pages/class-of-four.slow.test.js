// One class from start to finish: at a shared computer, at home, and on their teacher's printed sheet.
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { downloadBy, serve, useBrowser } from '../support/pages.js';
import { answer } from '../support/quiz-page.js';
import { builtSite, routesTo } from '../support/site.js';

const open = useBrowser();
const { files, onDisk } = builtSite();
const LESSON = '3-circular-queue.html';
const HOMEWORK = '2-moving.html';

const press = (scope, name) => scope.getByRole('button', { name, exact: true }).first().click();
const quizOn = (page) => page.locator('snake-quiz#exit');
const handInOn = (page) => page.locator('snake-hand-in');

async function sitDown(page, name, reply) {
  await press(page, 'Change pupil');
  await page.keyboard.type(name);
  await page.keyboard.press('Enter');
  if (reply) await press(page, reply);
  await expect.poll(() => handInOn(page).getByLabel('Your name').inputValue()).toBe(name);
}

async function saveFile(page) {
  const { name, bytes } = await downloadBy(handInOn(page).getByRole('button', { name: 'Save as a file' }));
  return { name, mimeType: 'text/plain', buffer: bytes };
}

async function restoreFile(page, file) {
  await page.getByText('Restore work from another computer').click();
  await handInOn(page).getByLabel('Or choose your file').setInputFiles(file);
  await press(handInOn(page), 'Restore');
  await page.getByText('The work is restored').waitFor();
}

test('four pupils, two of them namesakes, each get their own marks', { timeout: 180_000 }, async () => {
  const { page: school, problems } = await open(`${await serve(routesTo(files))}/${LESSON}`);
  await quizOn(school).locator('.prompt').waitFor();
  await school.context().setOffline(true);

  await sitDown(school, 'Ola');
  await answer(quizOn(school), '11');
  const olaEarly = await saveFile(school);
  await answer(quizOn(school), '1');
  const olaLate = await saveFile(school);

  await sitDown(school, 'Ola', 'No, I am someone else');
  await quizOn(school).getByText('Question 1 of 8').waitFor();
  await answer(quizOn(school), '01');
  const otherOla = await saveFile(school);
  expect(otherOla.name).not.toBe(olaLate.name);

  await sitDown(school, 'Jan');
  await answer(quizOn(school), '1');
  const janAtSchool = await saveFile(school);

  await sitDown(school, 'Wei');
  await answer(quizOn(school), '0');
  await school.context().setOffline(false);
  await school.reload();
  await answer(quizOn(school), '111');
  const wei = await saveFile(school);

  // Ola takes her earlier file home, and goes on from it.
  const { page: olasHome } = await open(onDisk(LESSON));
  await restoreFile(olasHome, olaEarly);
  await answer(quizOn(olasHome), '1111');
  const olaAtHome = await saveFile(olasHome);

  // Jan begins his homework before he thinks of his file.
  const { page: jansHome } = await open(onDisk(HOMEWORK));
  await sitDown(jansHome, 'Jan');
  await answer(quizOn(jansHome), '11');
  await jansHome.goto(onDisk(LESSON));
  await restoreFile(jansHome, janAtSchool);
  await press(jansHome, 'It is mine: join them');
  await jansHome.getByLabel('The whole course').check();
  await expect.poll(() => handInOn(jansHome).getByRole('listitem').count()).toBe(2);
  const janAtHome = await saveFile(jansHome);

  const { page: teacher } = await open(onDisk('class.html'));
  await teacher.locator('[type=file]').setInputFiles([olaLate, otherOla, janAtSchool, wei, olaAtHome, janAtHome]);
  await teacher.getByText('4 pupils, 2 lessons.').waitFor();
  await teacher.locator('button:not([aria-disabled=true]):enabled', { hasText: 'Export CSV' }).waitFor();
  const sheet = execFileSync('pdftotext', ['-layout', '-', '-'], { input: await teacher.pdf({ format: 'A4' }) });
  const marks = String(sheet).split('Labs are not run again.')[1];
  expect(marks.match(/Jan|Ola \(\d\)|Wei/g).slice(0, 4)).toEqual(['Jan', 'Ola (1)', 'Ola (2)', 'Wei']);
  expect(marks.match(/\d of [68]/g)).toEqual(['2 of 6', '1 of 8', '6 of 8', '1 of 8', '3 of 8']);
  expect(problems).toEqual([]);
});

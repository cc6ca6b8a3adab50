// The lessons' SCORM zips.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { quizConfigOf } from '../../src/quiz/questions/quiz-config.js';
import { taskAt } from '../../src/quiz/questions/recipe.js';
import { sample } from '../support/matrix.js';
import { root, serve, useBrowser } from '../support/pages.js';
import { builderWith, builtSite, folderWith, routesTo } from '../support/site.js';

const open = useBrowser();
const { files } = builtSite();
const zips = Object.keys(files).filter((path) => path.endsWith('.zip'));
const foldersIn = (zip) => [
  ...new Set(Object.keys(unzipSync(zip)).flatMap((path) => /^(python|cpp)\//.exec(path)?.[1] ?? [])),
];

test('every lesson has one under 1 MB, and lesson 7 in English has another with Python', () => {
  expect(zips).toHaveLength(46);
  const large = zips.filter((path) => files[path].length >= 1_000_000);
  expect(large.map((path) => [path, foldersIn(files[path])])).toEqual([['scorm/7-your-own-queue.zip', ['python']]]);
});

test('flags add Python to any, and choose its textbook', async () => {
  const lessons = folderWith({ '1-a.md': '# One\n\n<snake-lab></snake-lab>' });
  const { files } = await (await builderWith({ lessons, python: true, textbook: 'count' }))();
  const zip = files['scorm/1-a.zip'];
  expect([foldersIn(zip), foldersIn(files['scorm/1-a-small.zip'])]).toEqual([['python'], []]);
  expect(strFromU8(unzipSync(zip)['index.html'])).toMatch(/data-textbook="count".*runtimes="javascript python"/);
});

test('a lesson with a program in Python has Python, and its twin without says so', async () => {
  const lessons = folderWith({
    '1-a.md': '# One\n\n<console-program>\n\n```python\nprint(1)\n```\n\n</console-program>',
  });
  const { files } = await (await builderWith({ lessons }))();
  const noticesIn = (zip) => new TextDecoder().decode(unzipSync(files[zip])['index.html']).match(/holds no \w+/g);
  expect(Object.keys(unzipSync(files['scorm/1-a.zip'])).some((path) => path.startsWith('python/'))).toBe(true);
  expect([noticesIn('scorm/1-a.zip'), noticesIn('scorm/1-a-small.zip')]).toEqual([null, ['holds no Python']]);
});

test('packages with Clang are too large for a Pages host, and stay out of the site', async () => {
  const lessons = folderWith({ '1-a.md': '# One\n\n<snake-lab></snake-lab>' });
  const { files, cppPackages } = await (await builderWith({ lessons, cpp: true }))();
  expect(Object.keys(files).filter((path) => files[path].length > 25 * 2 ** 20)).toEqual([]);
  expect([foldersIn(files['scorm/1-a.zip']), foldersIn(cppPackages['scorm/1-a-cpp.zip'])]).toEqual([[], ['cpp']]);
});

test.each(zips)('%s lists exactly its files, has all that its page loads, and holds no key', (path) => {
  const { 'imsmanifest.xml': manifest, ...others } = unzipSync(files[path]);
  const listed = Array.from(strFromU8(manifest).matchAll(/<file href="(.*?)"/g), ([, file]) => file);
  expect(listed.sort()).toEqual(Object.keys(others).sort());
  const page = strFromU8(others['index.html']);
  const targets = Array.from(page.matchAll(/ (?:href|src)="([^"#?]+)/g), ([, target]) => target);
  expect(targets.filter((target) => !listed.includes(target))).toEqual([]);
  expect(page).not.toContain('worksheet');
});

async function launch(path) {
  const origin = await serve({
    ...routesTo(unzipSync(files[path]), '/course/'),
    '/scorm.js': readFileSync(join(root, 'node_modules/scorm-again/dist/scorm12.js'), 'utf8'),
    '/': `<script src="/scorm.js"></script><script>window.API = new Scorm12API({ logLevel: 5 });</script>
      <iframe src="/course/index.html" style="width: 1000px; height: 700px"></iframe>`,
  });
  const { page, problems } = await open(origin);
  const record = () => page.evaluate(() => JSON.parse(JSON.stringify(window.API.cmi)).core);
  return { page, problems, record, frame: page.frameLocator('iframe') };
}

const english = zips.filter((path) => path.startsWith('scorm/'));

describe.each(sample(english, (path) => /\/(1-|7-.*queue\.zip)/.test(path)))('%s', (path) => {
  test('scores a pupil who works through its quiz', async () => {
    const { page, frame, record } = await launch(path);
    const quiz = frame.locator('#exit');
    await quiz.evaluate((element) => element.setAttribute('seed', '5'));
    const config = quizConfigOf({ ask: (await quiz.getAttribute('ask')).split(' ') }, false);
    const count = Number(await quiz.getAttribute('questions'));
    for (let place = 0; place < count; place++) {
      const { answer, choices } = taskAt(config, 5, place);
      if (choices) {
        await quiz.getByRole('button', { name: RegExp(`^${answer}$`, 'i') }).click();
      } else {
        await quiz.getByRole('textbox').fill(String(answer));
        await page.keyboard.press('Enter');
      }
      await quiz.getByRole('button', { name: 'Next' }).click();
    }
    // The lab is worth one mark more, and is still to do.
    const { score, lesson_status: status } = await record();
    expect([score.raw, status]).toEqual([String(Math.round((count * 100) / (count + 1))), 'incomplete']);
  }, 120_000);
});

test('a change of textbook leaves the visit to the LMS open', async () => {
  const { page, frame, problems } = await launch('scorm/3-circular-queue.zip');
  await frame.getByText('Your textbook:').click();
  await frame.getByRole('link', { name: 'with a count' }).click();
  await expect.poll(() => frame.locator('#at-2').innerText()).toContain('rear the last one');
  await frame.locator('#exit').evaluate((element) => element.setAttribute('ask', 'size'));
  await frame.locator('#exit').getByRole('textbox').fill('1');
  await page.keyboard.press('Enter');
  await expect.poll(() => page.evaluate(() => window.API.cmi.suspend_data)).toContain('exit');
  expect(problems).toEqual([]);
});

test('lesson 9’s says that it has no compiler, and opens its lab in JavaScript', async () => {
  const { frame, problems } = await launch('scorm/9-the-whole-game.zip');
  await frame.getByText('holds no C++ compiler').waitFor();
  await frame.locator('#lab').scrollIntoViewIfNeeded();
  expect(await frame.locator('#lab').evaluate((lab) => lab.value)).toContain('function tick');
  expect(problems).toEqual([]);
});

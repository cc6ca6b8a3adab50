import { expect, test } from 'vitest';
import { serve, useBrowser } from '../support/pages.js';
import { answer, lesson, SAVED, textOf } from '../support/quiz-page.js';

const open = useBrowser();

/** scorm-again accepts over-long data and writes after the finish, so every call is listed for the tests to judge. */
const lms = (cmi) => `<!doctype html><script src="/node_modules/scorm-again/dist/scorm12.js"></script><script>
  const runtime = new Scorm12API({ logLevel: 5 });
  runtime.loadFromJSON({ cmi: ${JSON.stringify(cmi)} });
  window.calls = [];
  window.API = new Proxy({}, { get: (_, name) => (...args) => (calls.push([name, ...args]), runtime[name](...args)) });
  window.record = () => JSON.parse(JSON.stringify(runtime.cmi));
</script><iframe src="/lesson" width="700" height="600"></iframe>`;

async function launch(cmi = {}) {
  const { page } = await open(`${await serve({ '/lms': lms(cmi), '/lesson': lesson() })}/lms`);
  const quiz = page.frameLocator('iframe').locator('snake-quiz');
  await quiz.locator('.prompt').waitFor();
  return { page, quiz, record: () => page.evaluate('record()'), calls: () => page.evaluate('calls') };
}

test('a lesson is incomplete at once, is committed at each answer, and resumes to its end', async () => {
  const first = await launch();
  expect((await first.record()).core).toMatchObject({ lesson_status: 'incomplete', exit: 'suspend' });
  await answer(first.quiz, '10');
  expect((await first.calls()).at(-1)[0]).toBe('LMSCommit');
  const {
    suspend_data,
    core: { score, lesson_status },
  } = await first.record();
  expect([score.raw, lesson_status]).toEqual(['20', 'incomplete']);

  const second = await launch({ suspend_data, core: { score, lesson_status, entry: 'resume' } });
  await answer(second.quiz, '111');
  expect((await second.record()).core).toMatchObject({ lesson_status: 'completed', score: { raw: '80' } });
});

test('nothing is written after the finish', async () => {
  const { page, quiz, calls } = await launch();
  await page.frames()[1].evaluate(() => dispatchEvent(new Event('pagehide')));
  await answer(quiz, '1');
  expect(await textOf(quiz)).toContain('cannot be saved');
  await page.locator('iframe').evaluate((frame) => frame.remove());
  const names = (await calls()).map(([name]) => name);
  expect(names.indexOf('LMSFinish')).toBe(names.length - 1);
});

test('a state past 4,096 characters is not sent, but the score is', async () => {
  const suspend_data = JSON.stringify({ v: 1, entries: { other: { marks: '1'.repeat(4050) } } });
  const { quiz, record } = await launch({ suspend_data });
  await answer(quiz, '1');
  expect(await record()).toMatchObject({ suspend_data, core: { score: { raw: '20' } } });
  expect(await textOf(quiz)).toContain('cannot be saved');
});

test('a later version’s state, a better score and a pass all stay', async () => {
  const cmi = {
    suspend_data: SAVED.replace('"v":1', '"v":2'),
    core: { lesson_status: 'passed', score: { raw: '100' } },
  };
  const { quiz, record } = await launch(cmi);
  await answer(quiz, '1');
  expect(await record()).toMatchObject(cmi);
  expect(await textOf(quiz)).toContain('cannot be read');
});

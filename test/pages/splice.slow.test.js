import { expect, test } from 'vitest';
import { serve, useBrowser } from '../support/pages.js';
import { answer, lesson, SAVED, textOf } from '../support/quiz-page.js';

const open = useBrowser();
const saved = JSON.parse(SAVED);

/** A host that answers when the test tells it to. */
async function embed() {
  const host = `<!doctype html><script>window.heard = []; onmessage = ({ data }) => heard.push(data);</script>
    <iframe src="${await serve({ '/lesson': lesson() })}/lesson" width="700" height="600"></iframe>`;
  const { page } = await open(`${await serve({ '/host': host })}/host`);
  const last = async (subject) => (await page.evaluate('heard')).findLast((message) => message.subject === subject);
  await expect.poll(() => last('SPLICE.getState')).toBeDefined();
  const respond = async (state) =>
    page.evaluate((message) => frames[0].postMessage(message, '*'), {
      ...(await last('SPLICE.getState')),
      subject: 'SPLICE.getState.response',
      state,
    });
  const report = () => last('SPLICE.reportScoreAndState');
  return { quiz: page.frameLocator('iframe').locator('snake-quiz'), last, respond, report };
}

test('a host’s state is resumed, and it hears the score, the state and the height', async () => {
  const { quiz, last, respond, report } = await embed();
  await respond(saved);
  await expect.poll(() => textOf(quiz)).toContain('Question 3 of 5');
  await answer(quiz, '1');
  const entries = { ...saved.entries, exit: { marks: '101', seed: 7 } };
  await expect.poll(report).toMatchObject({ score: 0.4, state: { v: 1, entries } });
  expect((await last('lti.frameResize')).height).toBeGreaterThan(200);
});

test.each([saved, { v: 2, more: true }])(
  'a silent host hears scores, and gets %j back if it answers late',
  async (state) => {
    const { quiz, respond, report } = await embed();
    await answer(quiz, '0');
    await expect.poll(report).toMatchObject({ score: 0, state: { entries: { exit: { marks: '0' } } } });
    await respond(state);
    await expect.poll(async () => (await report()).state).toEqual(state);
  },
);

test('a state that cannot be read is not replaced', async () => {
  const { quiz, respond, report } = await embed();
  await respond({ v: 2 });
  await expect.poll(() => textOf(quiz)).toContain('cannot be read');
  await answer(quiz, '11');
  expect(await report()).toBeUndefined();
});

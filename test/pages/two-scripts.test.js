// The game's script defines its elements first, so the teaching script works with classes that are not its own.
import { expect, it } from 'vitest';
import { drawn, SCRIPT, site } from '../support/host.js';
import { sample } from '../support/matrix.js';
import { useBrowser } from '../support/pages.js';
import { answer, textOf } from '../support/quiz-page.js';

const open = useBrowser();
const openWithBoth = async (markup) =>
  open(await site(`${SCRIPT}<script src="/dist/snake-teaching.js"></script>${markup}`));

const PRESETS = sample(['classroom', 'digits', 'arcade', 'turbo', 'worm'], (preset) => preset === 'classroom');

it.each(PRESETS)('a quiz stops the other script’s game of %s, and lets it go after the answer', async (preset) => {
  const { page, problems } = await openWithBoth(`<snake-quiz for="game" ask="writes"></snake-quiz>
    <snake-game id="game" preset="${preset}" seed="2" pilot="greedy" panels="screen"></snake-game>`);
  const [quiz, game] = [page.locator('snake-quiz'), page.locator('#game')];
  const isStopped = () => game.evaluate(({ inert }) => inert);
  await quiz.getByRole('button', { name: 'Ask me now' }).waitFor();
  await game.evaluate((element) => element.step(30));
  await expect.poll(isStopped).toBe(true);
  await answer(quiz, '1', null);
  expect(await textOf(quiz)).toContain('Right.');
  await quiz.getByRole('button', { name: 'Next' }).click();
  await expect.poll(isStopped).toBe(false);
  expect(problems).toEqual([]);
});

it.each([
  ['<snake-quiz ask="pk" seed="7"></snake-quiz>', 'svg [data-index]'],
  ['<snake-race></snake-race>', 'console-screen .snake'],
])('%s draws with the other script’s elements', async (markup, picture) => {
  const { page, problems } = await openWithBoth(markup);
  await page.locator(picture).first().waitFor();
  await drawn(page);
  expect(problems).toEqual([]);
});

it('a queue gets its code panel when the teaching script comes, and until then says what it needs', async () => {
  const { page, problems } = await open(await site(`${SCRIPT}<queue-visualizer ops="+A" show="array code">`));
  const message = page.getByText('only with snake-teaching.js');
  await message.waitFor();
  await page.addScriptTag({ url: '/dist/snake-teaching.js' });
  await page.getByRole('button', { name: 'Line back' }).click();
  await expect.poll(() => page.locator('queue-visualizer').evaluate(({ kk }) => kk)).toBe(0);
  expect([await message.isVisible(), problems]).toEqual([false, []]);
});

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

it('the game’s script alone has a queue’s code, its pseudocode in Polish, and the search', async () => {
  const { page, problems } = await open(
    await site(`${SCRIPT}<queue-visualizer lang="pl" ops="+A" show="array code"></queue-visualizer>
      <snake-game show="numbers search" panels="screen"></snake-game>`),
  );
  await page.getByText('zwróć element').waitFor();
  await page.getByRole('button', { name: 'Watch' }).waitFor();
  await page.locator('console-screen .search').waitFor();
  expect(problems).toEqual([]);
});

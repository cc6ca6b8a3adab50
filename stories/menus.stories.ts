import { expect, waitFor } from 'storybook/test';
import { present } from '../src/core/structures/checked.js';
import type { GameOptions } from '../src/entries/engine.js';
import type { SnakeGame } from '../src/entries/game.js';
import { partOf, press, type Story } from './support/elements.js';
import { arrival, ends, firstTick, gameIn, gameMeta, scripted } from './support/game.js';

export default { ...gameMeta, title: 'Menus', args: { seed: 7, menus: true, panels: 'screen' } };

async function shows(game: SnakeGame, words: RegExp): Promise<void> {
  const screen = present((await partOf(game, 'screen')).querySelector('console-screen'));
  await waitFor(() => expect(screen.toText()).toMatch(words), { timeout: 5000 });
}

const title = (preset: GameOptions['preset']): Story => ({
  args: { preset },
  play: scripted(({ canvasElement }) => shows(gameIn(canvasElement), /Press any key/)),
});

/** A program asks only after an ending that was played, so this opens one tick before it. */
const lastPage = (options: GameOptions, words = /Game over[^]*Play again/): Story => ({
  args: { ...options, tick: firstTick({ seed: 7, ...options }, ends) - 1 },
  play: scripted(async ({ canvasElement, step, args }) => {
    const game = gameIn(canvasElement);
    await arrival(game, args.tick);
    await step('Play the last tick', async () => {
      game.step();
      await shows(game, words);
    });
  }),
});

export const ClassroomTitle = title('classroom');
export const ClassroomGameOver = lastPage({ preset: 'classroom' });
export const ClassroomWon = lastPage({ pilot: 'cycle', cols: 6, rows: 4 }, /You won[^]*Score 20/);

export const DigitsTitle = title('digits');
export const DigitsGameOver = lastPage({ preset: 'digits' });

export const ArcadeTitle = title('arcade');
export const ArcadeDifficulty: Story = {
  args: { preset: 'arcade' },
  play: scripted(async ({ canvasElement, step }) => {
    const game = gameIn(canvasElement);
    await step('Leave the title', async () => {
      await press(game, 'screen', 'Start');
      await shows(game, /1 +Easy[^]*2 +Normal[^]*3 +Hard/);
    });
  }),
};
export const ArcadeGameOver = lastPage({ preset: 'arcade' });

export const TurboTitle = title('turbo');
export const TurboGameOver = lastPage({ preset: 'turbo' });

export const WormTitle = title('worm');

import { expect } from 'storybook/test';
import { present } from '../src/core/structures/checked.js';
import type { GameOptions } from '../src/entries/engine.js';
import { press, type Story, textOf, theme } from './support/elements.js';
import { following } from './support/follower.js';
import { firstTick, gameIn, placesFood } from './support/game.js';

export default {
  title: 'Elements/deck-visualizer',
  component: 'deck-visualizer',
  tags: ['autodocs'],
  argTypes: { theme },
};

const deckIn = (canvas: HTMLElement) => present(canvas.querySelector('deck-visualizer'));

const afterPlacing = (id: string, options: GameOptions) =>
  following('deck-visualizer', id, { ...options, tick: firstTick(options, placesFood) });

/** It always follows a game, named by `for`. Its buttons step through the latest deal. */
export const Deal: Story = {
  ...afterPlacing('deal-game', { seed: 7, pilot: 'greedy' }),
  async play({ canvasElement, step }) {
    const deck = deckIn(canvasElement);
    const { x, y } = present(gameIn(canvasElement).snapshot().food.at(-1));
    await step('Back to the last draw', async () => {
      await press(deck, 'panel', 'Step back');
      await expect(await textOf(deck, 'panel')).toContain(`card ${y * 16 + x} is cell`);
    });
    await step('On to its swap', async () => {
      await press(deck, 'panel', 'Step forward');
      await expect(await textOf(deck, 'panel')).toContain(`deal card ${y * 16 + x},`);
    });
  },
};

/** A program that retries has no deck, so the panel lists its guesses. */
export const Retry: Story = {
  ...afterPlacing('retry-game', { preset: 'arcade', seed: 7, pilot: 'greedy' }),
  async play({ canvasElement }) {
    const { x, y } = present(gameIn(canvasElement).snapshot().food[0]);
    await expect(await textOf(deckIn(canvasElement), 'panel')).toMatch(RegExp(`${x},${y} free\\s*✓`));
  },
};

/** A deck of 2,000 cards: an overview, and detail round the cards that move. */
export const LargeDeck: Story = {
  ...following('deck-visualizer', 'turbo-game', { preset: 'turbo', seed: 7 }),
  async play({ canvasElement }) {
    await expect(await textOf(deckIn(canvasElement), 'panel')).toMatch(/in the deck: 1,?989.*dealt: 10/);
  },
};

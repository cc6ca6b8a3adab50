import { expect } from 'storybook/test';
import { present } from '../src/core/structures/checked.js';
import type { GameOptions } from '../src/entries/engine.js';
import { press, type Story, textOf, theme } from './support/elements.js';
import { following } from './support/follower.js';
import { gameIn } from './support/game.js';

export default {
  title: 'Elements/grid-visualizer',
  component: 'grid-visualizer',
  tags: ['autodocs'],
  argTypes: { theme },
};

/** Plays a tick, and expects the formula to have followed the head. */
const followingTheHead = (id: string, options: GameOptions, cols: number, value: string): Story => ({
  ...following('grid-visualizer', id, options),
  async play({ canvasElement }) {
    const game = gameIn(canvasElement);
    await press(game, 'controls', 'Tick forward');
    const { x, y } = present(game.snapshot().body.at(-1));
    const grid = present(canvasElement.querySelector('grid-visualizer'));
    await expect(await textOf(grid, 'panel')).toContain(`[${y * cols + x}] = ${value}`);
  },
});

/** It always follows a game, named by `for`. In the map, 0 is empty, 1 is food and 2 is snake. */
export const GridMap = followingTheHead('map-game', { seed: 7 }, 16, '2');

/** A program with no map reads its screen. Of 80×50 cells, the panel shows those round the head. */
export const ScreenMemory = followingTheHead('digits-game', { preset: 'digits', seed: 7 }, 80, "'@'");

import { expect } from 'storybook/test';
import { present } from '../src/core/structures/checked.js';
import type { GameOptions } from '../src/entries/engine.js';
import { textOf } from './support/elements.js';
import { gameMeta, moment } from './support/game.js';

export default { ...gameMeta, title: 'Programs' };

interface Marks {
  head: RegExp;
  structure: string;
  placement: string;
  /** Screen columns to a cell. */
  cellWidth?: number;
}

/** Opens once the greedy pilot has grown the snake a little. */
const program = (preset: GameOptions['preset'], { head, structure, placement, cellWidth = 1 }: Marks) =>
  moment(
    { preset, seed: 7, pilot: 'greedy' },
    ({ body }) => body.length >= 10,
    async ({ game, now }) => {
      const { x, y } = present(now.body.at(-1));
      await expect(game.cellAt(x * cellWidth, y).char).toMatch(head);
      await expect(await textOf(game, 'queue')).toContain(structure);
      await expect(await textOf(game, 'deck')).toContain(placement);
    },
  );

export const Classroom = program('classroom', { head: /@/, structure: 'Circular queue', placement: 'deck' });
export const Digits = program('digits', { head: /@/, structure: 'Circular queue', placement: 'retrying' });
export const Arcade = program('arcade', { head: /■/, structure: 'Deque', placement: 'retrying', cellWidth: 2 });
export const Turbo = program('turbo', { head: /[v<>^]/, structure: 'Counted ring', placement: 'deck' });
export const Worm = program('worm', { head: /@/, structure: 'Shifted array', placement: 'retrying' });

import { expect, waitFor } from 'storybook/test';
import { present } from '../src/core/structures/checked.js';
import type { GameOptions } from '../src/entries/engine.js';
import type { SnakeGame } from '../src/entries/game.js';
import { type Args, insideOf, playedInDocs, press, type Story, textOf } from './support/elements.js';
import { arrival, ends, firstTick, gameIn, gameMeta, placesFood, scripted, wraps } from './support/game.js';

const greedy: GameOptions = { seed: 7, pilot: 'greedy' };
const MAX_LINES = 1000;

export default {
  ...gameMeta,
  title: 'Debugger',
  tags: ['autodocs'],
  parameters: { ...gameMeta.parameters, ...playedInDocs },
  args: { ...greedy, panels: 'screen controls narration queue code' },
};

/** Opens a game with these args, waits for its opening tick, and plays. */
const debugging = (args: Args, play: (game: SnakeGame) => Promise<unknown>): Story => ({
  args,
  play: scripted(async ({ canvasElement }) => {
    const game = gameIn(canvasElement);
    await arrival(game, args.tick ?? 0);
    await expect(game.error).toBeNull();
    await play(game);
  }),
});

const codeAt = async (game: SnakeGame, selector: string) =>
  (await insideOf(game, 'code')).querySelector(selector)?.textContent.trim() ?? '';

async function stepTo(game: SnakeGame, line: string): Promise<void> {
  for (let lines = 0; lines < MAX_LINES && !(await codeAt(game, '.current')).includes(line); lines++) game.stepLine();
  await expect(await codeAt(game, '.current')).toContain(line);
}

const beforeWrap = firstTick(greedy, wraps) - 1;

const wrapIn = (language: string, line: string) =>
  debugging({ tick: beforeWrap, 'code-language': language }, async (game) => {
    await stepTo(game, line);
    await expect(await codeAt(game, '.values')).toContain('kk: 15 → 0');
  });

/** The lit line has just run. Under the listing are the values that it used. */
export const Pseudocode = wrapIn('pseudocode', '(kk + 1) % n');
export const Python = wrapIn('python', 'self._kk = (self._kk + 1) % self._n');
export const Cpp: Story = { ...wrapIn('cpp', 'kk = (kk + 1) % n;'), name: 'C++' };
export const JavaScript: Story = {
  ...wrapIn('javascript', 'this.#kk = (this.#kk + 1) % this.#n;'),
  name: 'JavaScript',
};

/** Between two lines: slot 15 holds the new head, and the pointer, here called `rear`, has not yet moved. */
export const SlotWritten = debugging(
  { tick: beforeWrap, 'code-language': 'python', pointers: 'front rear' },
  async (game) => {
    await stepTo(game, 'self._slots[self._rear] = item');
    await expect(await textOf(game, 'queue')).toContain('rear = 15');
  },
);

/** In the middle of a deal, after the loop that marks the snake's cells has been skipped. */
export const DeckHalfPartitioned = debugging(
  { tick: firstTick(greedy, placesFood) - 1, 'code-language': 'python', panels: 'screen narration deck grid code' },
  async (game) => {
    await stepTo(game, 'deck = list');
    await press(game, 'code', 'Skip the loop');
    await stepTo(game, 'deck[i], deck[j] =');
    await expect(await textOf(game, 'deck')).toContain('i stopped at a −1 and j at a card');
  },
);

/** A classic program's own loop comes in pseudocode. "Run until" has taken it to its first meal. */
export const ClassicProgram = debugging({ preset: 'digits' }, async (game) => {
  await press(game, 'code', 'Run until');
  await waitFor(async () => expect(await textOf(game, 'narration')).toMatch(/ate the food/i));
});

/** A shifted array copies every segment. Set `structure` to `ring`, and the same tick makes three writes. */
export const Cost = debugging(
  { structure: 'shift', tick: beforeWrap + 1, panels: 'screen controls queue cost' },
  async (game) => {
    const writes = present((await insideOf(game, 'cost')).querySelector('td'));
    await expect(Number(writes.textContent)).toBe(game.snapshot().body.length + 2);
  },
);

/** The linked snake, between two lines: its new node is made, and nothing points to it yet. */
export const Linked = debugging({ structure: 'linked', tick: 12, 'code-language': 'java' }, async (game) => {
  await stepTo(game, 'Node node = new Node(item);');
  await expect(await textOf(game, 'queue')).toContain('not linked in');
});

const planted = (bug: GameOptions['bug'], line: string, structure?: GameOptions['structure']) =>
  debugging(
    {
      bug,
      structure,
      tick: firstTick({ ...greedy, bug, structure }, ends),
      'code-language': 'python',
      panels: 'screen controls narration queue deck grid code',
    },
    async (game) => {
      await expect(await codeAt(game, '.faulty')).toBe(line);
      await expect(await textOf(game, 'narration')).toContain('Stopped by a bug');
    },
  );

/** The pointer runs off the end of the array. */
export const NoModulo = planted('no-modulo', 'self._kk = self._kk + 1');
/** The size is right until `kk` wraps. */
export const NegativeSize = planted('negative-size', 'return self._kk - self._pk');
/** The head is marked in the wrong cell of the map. */
export const SwappedIndex = planted('swapped-index', 'mark(x * COLS + y, SNAKE)');
/** Sooner or later, food lands on a cell that is taken. */
export const FoodOnSnake = planted('food-on-snake', 'return True');
/** The front moves before the old node is noted, and the rest of the snake floats away. */
export const EarlyPointer = planted('early-pointer', 'self._front = self._front.next', 'linked');

const unchecked: GameOptions = { ...greedy, capacity: 6, overflow: 'overwrite' };

/** A write to a full queue is explained in the same way, but the game goes on. */
export const Overwrite = debugging(
  { ...unchecked, tick: firstTick(unchecked, ({ queue }) => present(queue).size === 0) },
  async (game) => {
    await expect(await textOf(game, 'narration')).toContain('lose track');
    await expect(game.snapshot().status).toBe('alive');
  },
);

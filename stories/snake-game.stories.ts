import { expect, fn, waitFor } from 'storybook/test';
import { present } from '../src/core/structures/checked.js';
import { createGame } from '../src/entries/engine.js';
import { press, type Story, textOf } from './support/elements.js';
import { gameIn, gameMeta, scripted } from './support/game.js';

export default { ...gameMeta, title: 'Elements/snake-game', tags: ['autodocs'] };

/** Every option has a control. `tick` seeks in the game on display; another option starts a new one. */
export const Playground: Story = {
  args: { seed: 7, pilot: 'greedy', tick: 0 },
  play: scripted(async ({ canvasElement, args }) => {
    const game = gameIn(canvasElement);
    await expect(game.playing).toBe(false);
    await expect(await textOf(game, 'narration')).toContain(`Tick ${args.tick}.`);
  }),
};

/** Each tick is a step in the Interactions panel. Go back to the start there, then forward call by call. */
export const TickByTick: Story = {
  args: { seed: 7, moves: 'R3 D2 L', tick: 0 },
  play: scripted(async ({ canvasElement, step }) => {
    const game = gameIn(canvasElement);
    const heads = [
      [4, 5],
      [5, 5],
      [6, 5],
      [6, 6],
      [6, 7],
      [5, 7],
    ];
    for (const [place, [x, y]] of heads.entries()) {
      await step(`Tick ${place + 1}: the head moves to (${x},${y})`, async () => {
        await press(game, 'controls', 'Tick forward');
        await expect(game.snapshot().body.at(-1)).toEqual({ x, y });
      });
    }
  }),
};

/** A turn made in the past drops the moves ahead. */
export const Branching: Story = {
  args: { seed: 7, moves: 'R8', tick: 8 },
  play: scripted(async ({ canvasElement, step }) => {
    const game = gameIn(canvasElement);
    await step('Seek to tick 3: the moves ahead stay', async () => {
      const onSeek = fn();
      game.addEventListener('snake-seek', ({ detail }: CustomEventInit) => onSeek(detail), { once: true });
      game.seek(3);
      await expect(onSeek).toHaveBeenCalledWith({ tick: 3 });
      await expect(game.toReplay()).toContain('moves=R8&');
    });
    await step('Turn up: they go', async () => {
      game.turn('up');
      await press(game, 'controls', 'Tick forward');
      await expect(game.toReplay()).toContain('moves=R3U&');
    });
  }),
};

/** A link's text, as an attribute. */
export const Replay: Story = {
  args: { replay: 'v=1&preset=classroom&seed=7&moves=R5D3&tick=8' },
  play: scripted(async ({ canvasElement }) => {
    await expect(gameIn(canvasElement).snapshot()).toEqual(createGame({ seed: 7, moves: 'R5 D3', tick: 8 }).snapshot());
  }),
};

/** Only the panels that the paragraph needs, with the textbook's names for the pointers. */
export const ForATextbook: Story = {
  args: { seed: 7, pilot: 'greedy', tick: 3, panels: 'screen controls queue', pointers: 'first next' },
  play: scripted(async ({ canvasElement }) => {
    const game = gameIn(canvasElement);
    await expect(await textOf(game, 'queue')).toContain(`first = ${present(game.snapshot().queue).pk}`);
    await expect(present(game.shadowRoot).querySelector('[part="deck"]')).toBeNull();
  }),
};

/** A bad option is named, and the game runs with that option at its default. */
export const BadOption: Story = {
  args: { seed: 7, capacity: 3, panels: 'screen queue' },
  play: scripted(async ({ canvasElement }) => {
    const game = gameIn(canvasElement);
    await expect(await textOf(game, 'error')).toMatch(/capacity.*3.*from 5/);
    await expect(present(game.snapshot().queue).capacity).toBe(16);
  }),
};

export const Sharing: Story = {
  tags: ['!autodocs'],
  args: { seed: 7, moves: 'R5 D3', tick: 8 },
  play: scripted(async ({ canvasElement, globals }) => {
    const game = gameIn(canvasElement);
    await press(game, 'controls', 'More');
    await press(game, 'controls', 'Share');
    const dialog = present(present(game.shadowRoot).querySelector('dialog'));
    await waitFor(() => expect(dialog.open).toBe(true), { timeout: 5000 });
    const link = new URL(present(dialog.querySelector('textarea')).value);
    await expect(link.hash).toBe(`#theme=${globals.theme}&${game.toReplay()}`);
  }),
};

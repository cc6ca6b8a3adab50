import { html } from 'lit';
import { expect, waitFor } from 'storybook/test';
import { CODE_LANGUAGES } from '../../src/core/input/look.js';
import { defaultOf, OPTION_NAMES, type OptionName, OPTIONS } from '../../src/core/input/options.js';
import { present } from '../../src/core/structures/checked.js';
import { createGame, type GameOptions, parseReplay, type Snapshot } from '../../src/entries/engine.js';
import type { SnakeGame } from '../../src/entries/game.js';
import { type Args, attributes, choice, number, press, type Story, theme, toggle } from './elements.js';

const MAX_TICKS_SEARCHED = 5000;

function controlOf(name: OptionName) {
  const { choices, range } = OPTIONS[name];
  const unlessChoice = range ? number(...range) : { table: {} };
  const argType = choices ? choice(choices) : unlessChoice;
  // The element draws its own seed.
  const summary = name === 'seed' ? undefined : defaultOf(name)?.toString();
  return { ...argType, table: { ...argType.table, defaultValue: { summary } } };
}

/** What every file of `<snake-game>` stories shares. */
export const gameMeta = {
  component: 'snake-game',
  render: (args: Args) => html`<snake-game ${attributes(args)}></snake-game>`,
  argTypes: {
    ...Object.fromEntries(OPTION_NAMES.map((name) => [name, controlOf(name)])),
    'tick-ms': number(1, 60_000),
    autoplay: toggle,
    menus: toggle,
    'code-language': choice(CODE_LANGUAGES),
    theme,
  },
  parameters: { layout: 'fullscreen' },
};

export const gameIn = (canvas: HTMLElement): SnakeGame => present(canvas.querySelector('snake-game'));

/** A long seek runs in slices, so on a slow machine a game may still be on its way to its opening tick. */
export const arrival = (game: SnakeGame, tick: unknown): Promise<void> =>
  waitFor(() => expect(game.currentTick).toBe(tick), { timeout: 20_000 });

/**
 * A story's script is written for its own args. Once a reader has changed one, a rerun checks only that the element
 * plays as the engine does.
 */
export const scripted =
  (script: NonNullable<Story['play']>): Story['play'] =>
  async (context) => {
    const { args, initialArgs, canvasElement } = context;
    if (JSON.stringify(args) === JSON.stringify(initialArgs)) return script(context);

    const game = gameIn(canvasElement);
    await expect(game.snapshot()).toEqual(createGame(parseReplay(game.toReplay())).snapshot());
  };

export type Test = (now: Snapshot, before: Snapshot) => boolean;

export const eats: Test = (now, before) => now.score > before.score;
export const placesFood: Test = (now, before) => before.food.length === 1 && eats(now, before);
export const ends: Test = ({ status }) => status !== 'alive';
export const wraps: Test = (now, before) => present(now.queue).kk === 0 && present(before.queue).kk > 0;

/** Plays a game until `test` holds, so that no story depends on a tick written down by hand. */
export function firstTick(options: GameOptions, test: Test): number {
  const game = createGame(options);
  for (let before = game.snapshot(); before.status === 'alive' && before.tick < MAX_TICKS_SEARCHED;) {
    game.step();
    const now = game.snapshot();
    if (test(now, before)) return now.tick;
    before = now;
  }
  throw new Error(`The game ${JSON.stringify(options)} never reaches this story's moment.`);
}

interface Seen {
  game: SnakeGame;
  before: Snapshot;
  now: Snapshot;
}

/** A story that opens on the first tick where `test` holds. It steps back, plays that tick again, and checks it. */
export function moment(options: GameOptions, test: Test, check: (seen: Seen) => Promise<unknown>): Story {
  const tick = firstTick(options, test);
  return {
    args: { ...options, tick },
    play: scripted(async ({ canvasElement, step }) => {
      const game = gameIn(canvasElement);
      const opening = createGame({ ...options, tick }).snapshot();
      await step(`Open at tick ${tick}`, async () => {
        await arrival(game, tick);
        await expect(game.error).toBeNull();
        await expect(game.snapshot()).toEqual(opening);
      });
      await step(`Back to tick ${tick - 1}`, async () => {
        await press(game, 'controls', 'Tick back');
        await expect(game.currentTick).toBe(tick - 1);
      });
      const before = game.snapshot();
      await step(`On to tick ${tick}`, async () => {
        await press(game, 'controls', 'Tick forward');
        await expect(game.snapshot()).toEqual(opening);
        await check({ game, before, now: game.snapshot() });
      });
    }),
  };
}

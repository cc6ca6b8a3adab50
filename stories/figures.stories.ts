import { html } from 'lit';
import { expect, fireEvent, waitFor, within } from 'storybook/test';
import { present } from '../src/core/structures/checked.js';
import type { GameOptions } from '../src/entries/engine.js';
import { type Args, attributes, insideOf, partOf, press, type Story, textOf } from './support/elements.js';
import { firstTick, gameIn, gameMeta, scripted, wraps } from './support/game.js';

export default { ...gameMeta, title: 'Figures' };

const greedy: GameOptions = { seed: 7, pilot: 'greedy' };
const SCENE = {
  ...greedy,
  panels: 'screen queue controls',
  show: 'numbers array pointers values stale',
  controls: 'step',
};

const count = async (element: HTMLElement, part: string, selector: string) =>
  (await insideOf(element, part)).querySelectorAll(selector).length;

/** Steps one tick, and waits until the picture has come to rest. */
const stepping = (args: Args, head: string): Story => ({
  args: { ...SCENE, ...args },
  play: scripted(async ({ canvasElement }) => {
    const game = gameIn(canvasElement);
    await press(game, 'controls', 'Tick forward');
    const queue = await insideOf(game, 'queue');
    await waitFor(() => expect(queue.querySelector('.slot.head.written .index')).toHaveTextContent(head), {
      timeout: 9000,
    });
  }),
});

/** The tail is read and pk slides; the head flies to slot 15, and kk goes round the end. Step back to see it reversed. */
export const Wrap = stepping({ tick: firstTick(greedy, wraps) - 1 }, '15');

/** Every copy ripples along the array, and every number on the snake changes. */
export const Shift = stepping({ structure: 'shift', tick: 23 }, '0');

const small: GameOptions = { ...greedy, capacity: 6 };

/** The old array makes way, and its items cross to the new one. */
export const Doubling = stepping(
  { ...small, tick: firstTick(small, ({ queue }) => present(queue).capacity > 6) - 1 },
  '5',
);

/** With `numbers` left out, the board is the console that the program really draws on. */
export const Characters: Story = {
  args: { ...SCENE, show: 'ring pointers values', controls: 'step play restart' },
  play: scripted(async ({ canvasElement }) => {
    await expect(await count(gameIn(canvasElement), 'queue', '.ring .live, .ring .head')).toBe(4);
  }),
};

const searching = (args: Args): Story => ({
  args: { ...greedy, panels: 'screen controls', controls: 'step play', ...args },
  play: scripted(async ({ canvasElement }) => {
    const panel = present((await partOf(gameIn(canvasElement), 'frame')).querySelector('snake-search-panel'));
    const figure = present(panel.shadowRoot?.querySelector<HTMLElement>('.panel'));
    await expect(figure).toHaveTextContent('no path is shorter');
    await fireEvent.input(within(figure).getByRole('slider'), { target: { value: 3 } });
    within(figure).getByRole('button', { name: 'Dequeue' }).click();
    await waitFor(() => expect(figure.querySelector('.slot.current .index')).toHaveTextContent(/^4$/));
  }),
});

/** The greedy pilot's breadth-first search, a dequeue at a time. The frontier on the board is the queue under it. */
export const Search = searching({ show: 'numbers search' });

/** The same over a classic program's characters. */
export const SearchOnAConsole = searching({ preset: 'arcade', show: 'search' });

/** One board, searched with a queue and with a stack. */
export const BreadthAndDepth: Story = {
  render: () =>
    html`${(['greedy', 'depth-first'] as const).map(
      (pilot) =>
        html`<snake-game seed="3" pilot=${pilot} panels="screen controls" show="numbers search" controls="step play"></snake-game>`,
    )}`,
  play: scripted(async ({ canvasElement }) => {
    const panel = present(
      (await partOf(present(canvasElement.querySelector('snake-game + snake-game')), 'frame')).querySelector(
        'snake-search-panel',
      ),
    );
    const figure = present(panel.shadowRoot?.querySelector<HTMLElement>('.panel'));
    await fireEvent.input(within(figure).getByRole('slider'), { target: { value: 1 } });
    within(figure).getByRole('button', { name: 'Pop' }).click();
    await waitFor(() => expect(figure).toHaveTextContent('Popped (3,6)'));
  }),
};

/** At this width the structures take turns. */
export const OnAPhone: Story = {
  args: { ...greedy, tick: 22, style: 'width: 344px' },
  play: scripted(async ({ canvasElement }) => {
    const game = gameIn(canvasElement);
    await press(game, 'frame', 'Grid');
    await expect(await partOf(game, 'grid')).toBeVisible();
    await press(game, 'frame', 'Queue');
    await expect(await partOf(game, 'grid')).not.toBeVisible();
  }),
};

/** A console whose letters are too small offers a closer view. */
export const FollowTheHead: Story = {
  args: { ...greedy, preset: 'digits', tick: 90, panels: 'screen controls', style: 'width: 344px' },
  play: scripted(async ({ canvasElement }) => {
    const screen = present((await partOf(gameIn(canvasElement), 'screen')).querySelector('console-screen'));
    const monitor = within(await partOf(screen, 'monitor'));
    (await monitor.findByRole('button', { name: 'Follow the head' })).click();
    await expect(await monitor.findByRole('button', { pressed: true })).toBeVisible();
  }),
};

/** Speed, pilot, sharing and the keys are in a menu. Beside it is Full screen, where Page Down and Page Up step. */
export const MenuAndFullScreen: Story = {
  args: { ...greedy, panels: 'screen queue narration controls' },
  play: scripted(async ({ canvasElement }) => {
    const game = gameIn(canvasElement);
    await press(game, 'controls', 'More');
    const controls = within(await partOf(game, 'controls'));
    await expect(controls.getByRole('combobox', { name: 'Speed' })).toBeVisible();
    await press(game, 'controls', 'More');
    await expect(controls.getByRole('button', { name: 'Full screen' })).toBeVisible();
  }),
};

const queueAlone = (
  show: string,
  play: (queue: HTMLElementTagNameMap['queue-visualizer']) => Promise<unknown>,
): Story => ({
  args: { capacity: 6, ops: '+A +B +C - - - +D +E', show },
  parameters: { layout: 'padded', controls: { include: ['capacity', 'ops', 'show', 'pointers', 'theme', 'lang'] } },
  render: (args: Args) => html`<queue-visualizer ${attributes(args)}></queue-visualizer>`,
  async play({ canvasElement }) {
    await play(present(canvasElement.querySelector('queue-visualizer')));
  },
});

/** The same boxes, from a row to a ring. */
export const Bend = queueAlone('bend pointers values stale', async (queue) => {
  const panel = await partOf(queue, 'panel');
  const heightNow = () => present(panel.querySelector<SVGGElement>('.diagram > g')).getBBox().height;
  const straight = heightNow();
  await fireEvent.input(within(panel).getByRole('slider'), { target: { value: 50 } });
  await waitFor(() => expect(heightNow()).toBeGreaterThan(2 * straight));
});

/** Only the buttons that a paragraph names. */
export const SingleButtons = queueAlone('array pointers values stale enqueue dequeue', async (queue) => {
  const panel = within(await partOf(queue, 'panel'));
  (await panel.findByRole('button', { name: 'Enqueue F' })).click();
  await expect(await panel.findByRole('button', { name: 'Enqueue G' })).toBeVisible();
  await expect(panel.getAllByRole('button')).toHaveLength(2);
});

/** With no values, the saved picture is a blank for pupils to fill in. */
export const BlankToSave = queueAlone('ring array pointers save', async (queue) => {
  await expect(await textOf(queue, 'panel')).toContain('PNG, black and white');
  await expect(queue.toSVG()).toMatch(/>pk</);
  await expect(queue.toSVG()).not.toMatch(/>[A-E]</);
});

import { html } from 'lit';
import { expect } from 'storybook/test';
import { present } from '../src/core/structures/checked.js';
import { STANDALONE_OVERFLOWS } from '../src/core/structures/queue.js';
import { type Args, attributes, choice, number, press, type Story, textOf, theme } from './support/elements.js';
import { following } from './support/follower.js';
import { gameIn } from './support/game.js';
import { stepping } from './support/structures.js';

export default {
  title: 'Elements/queue-visualizer',
  component: 'queue-visualizer',
  tags: ['autodocs'],
  render: (args: Args) => html`<queue-visualizer ${attributes(args)}></queue-visualizer>`,
  argTypes: { capacity: number(2, 65536), overflow: choice(STANDALONE_OVERFLOWS), theme },
};

type Press = [button: string, state: number[]];

/** Presses each button in turn, and expects `[pk, kk, size]` after it. */
const pressing =
  (...presses: Press[]): Story['play'] =>
  async ({ canvasElement, step }) => {
    const queue = present(canvasElement.querySelector('queue-visualizer'));
    for (const [button, state] of presses) {
      await step(`${button}: pk = ${state[0]}, kk = ${state[1]}`, async () => {
        await press(queue, 'panel', button);
        await expect([queue.pk, queue.kk, queue.size]).toEqual(state);
      });
    }
  };

/** A circular queue with no game. A slot that has been read keeps its value. */
export const Alone: Story = {
  args: { ops: '+A +B - +C' },
  play: pressing(['Enqueue', [1, 4, 3]], ['Dequeue', [2, 4, 2]], ['Undo', [1, 4, 3]]),
};

/** The next write takes the last slot, and the rear pointer wraps round to 0. */
export const Wrapping: Story = {
  args: { capacity: 5, ops: '+A +B +C - - +D', pointers: 'front rear' },
  play: pressing(['Enqueue', [2, 0, 3]]),
};

const full = { capacity: 4, ops: '+A - +B +C +D' };

/** Four slots hold three items, because equal pointers mean empty. */
export const FullRefuses: Story = { args: { ...full, overflow: 'refuse' }, play: pressing(['Enqueue', [1, 0, 3]]) };

/** One more item doubles the array, and the items are copied in order to slot 0. */
export const FullGrows: Story = { args: { ...full, overflow: 'grow' }, play: pressing(['Enqueue', [0, 4, 4]]) };

/** With no check, one more item makes the pointers equal, and the queue seems empty. */
export const FullOverwrites: Story = {
  args: { ...full, overflow: 'overwrite' },
  play: pressing(['Enqueue', [1, 1, 0]]),
};

/** An exam's state, in a book whose rear is on the last item. A count tells full from empty. */
export const AnotherTextbook: Story = {
  args: { capacity: 10, convention: 'last count', start: '8 3', pointers: 'front rear' },
  play: pressing(['Enqueue', [8, 4, 7]], ['Dequeue', [9, 4, 6]], ['Dequeue', [0, 4, 5]]),
};

/** The rear reaches the end, and the next item is refused though two slots stand free. */
export const Linear: Story = {
  args: { capacity: 5, convention: 'last linear', ops: '+A +B +C +D - -', pointers: 'front rear' },
  play: pressing(['Enqueue', [2, 4, 3]], ['Enqueue', [2, 4, 3]]),
};

/** A deque. Adding at the front steps its pointer back through 0, which is why the sum has + n. */
export const BothEnds: Story = {
  args: { ends: 'both', convention: 'next count', items: 'A B', pointers: 'front rear' },
  play: pressing(['Add first', [7, 2, 3]], ['Remove last', [7, 1, 2]]),
};

/** With no rear, the count says where the items end. At a quarter full, the array halves. */
export const Resizing: Story = {
  args: { convention: 'front-only', overflow: 'resize', start: '6 3', pointers: 'front rear NumItems' },
  play: stepping('queue-visualizer', ['Dequeue', 'B C']),
};

/** The queue's own code. This book moves the rear first, and then writes. */
export const WithItsCode: Story = {
  args: { convention: 'last reset 1-based', ops: '+A', show: 'array pointers values buttons code' },
  play: pressing(['Dequeue', [0, 0, 0]], ['Undo', [1, 1, 1]]),
};

/** With `for`, it shows that game's snake from anywhere on the page. */
export const FollowingAGame: Story = {
  ...following('queue-visualizer', 'queue-game', { seed: 7, pilot: 'greedy', tick: 5 }),
  async play({ canvasElement }) {
    const queue = present(canvasElement.querySelector('queue-visualizer'));
    await press(gameIn(canvasElement), 'controls', 'Tick forward');
    await expect(await textOf(queue, 'panel')).toContain('kk = (9 + 1) % 16 = 10');
  },
};

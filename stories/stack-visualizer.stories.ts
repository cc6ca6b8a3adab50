import { html } from 'lit';
import { TOP_MARKS } from '../src/core/input/stack-setup.js';
import { type Args, attributes, choice, number, type Story, theme } from './support/elements.js';
import { following } from './support/follower.js';
import { stepping } from './support/structures.js';

const TAG = 'stack-visualizer';

export default {
  title: 'Elements/stack-visualizer',
  component: 'stack-visualizer',
  tags: ['autodocs'],
  render: (args: Args) => html`<stack-visualizer ${attributes(args)}></stack-visualizer>`,
  argTypes: { capacity: number(2, 65536), convention: choice(TOP_MARKS), theme },
};

/** The last item in is the first out. A slot that has been popped keeps its value. */
export const Alone: Story = {
  args: { items: 'A B' },
  play: stepping(TAG, ['Push', 'A B C'], ['Pop', 'A B'], ['Pop', 'A']),
};

/** An exam's stack, counted from 1. The second push is an overflow. */
export const Overflow: Story = {
  args: { capacity: 4, convention: 'last 1-based', items: 'A B C', pointers: 'TopOfStack' },
  play: stepping(TAG, ['Push', 'A B C D'], ['Push', 'A B C D']),
};

/** In this book the top marks the next free slot, so a push writes first and then moves. */
export const WithItsCode: Story = {
  args: { convention: 'next', items: 'A', show: 'array pointers values buttons code', 'code-language': 'java' },
  play: stepping(TAG, ['Push', 'A B'], ['Line back', 'A'], ['Line forward', 'A B']),
};

/** With `for`, it shows the stack of a depth-first search on that game's board. */
export const FollowingAGame: Story = following(TAG, 'stack-game', { seed: 3, pilot: 'depth-first' });

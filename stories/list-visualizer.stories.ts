import { html } from 'lit';
import { LINKS, STORAGES } from '../src/core/input/list-setup.js';
import { type Args, attributes, choice, number, type Story, theme } from './support/elements.js';
import { following } from './support/follower.js';
import { stepping } from './support/structures.js';

const TAG = 'list-visualizer';

export default {
  title: 'Elements/list-visualizer',
  component: 'list-visualizer',
  tags: ['autodocs'],
  render: (args: Args) => html`<list-visualizer ${attributes(args)}></list-visualizer>`,
  argTypes: { links: choice(LINKS), storage: choice(STORAGES), capacity: number(2, 65536), theme },
};

/** A new node is linked to the rest of the list before anything points to it. */
export const Alone: Story = {
  args: { items: 'A B C' },
  play: stepping(TAG, ['Insert', 'A D B C'], ['Remove last', 'A D B']),
};

/** With a dummy node, the front never moves. A link back saves the walk to the last node but one. */
export const DoubleWithADummy: Story = {
  args: { links: 'double', sentinel: 'true', items: 'A B C' },
  play: stepping(TAG, ['Add first', 'D A B C'], ['Remove last', 'D A B']),
};

/** An exam's table. The slot that is freed is the next to be taken. The slider turns the table into arrows. */
export const FreeList: Story = {
  args: { storage: 'array', items: 'A B C', slots: '3 0 5 4', pointers: 'StartPointer FreeListPointer' },
  play: stepping(TAG, ['Remove', 'A C'], ['Enqueue', 'A C D']),
};

/** One line back, the new node points on, but nothing yet points to it. */
export const WithItsCode: Story = {
  args: { items: 'A B C', show: 'arrows pointers values buttons code', 'code-language': 'python' },
  play: stepping(TAG, ['Insert', 'A D B C'], ['Line back', 'A B C'], ['Line forward', 'A D B C']),
};

/** A long list is drawn in windows, round its ends and its latest change. */
export const Long: Story = {
  args: { items: Array.from({ length: 200 }, (_, place) => place).join(' '), ops: '120+X' },
};

/** With `for`, it shows that game's linked snake. */
export const FollowingAGame: Story = following(TAG, 'list-game', {
  seed: 7,
  structure: 'linked',
  pilot: 'greedy',
  tick: 12,
});

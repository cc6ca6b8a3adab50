import { html } from 'lit';
import { expect } from 'storybook/test';
import { present } from '../src/core/structures/checked.js';
import example from '../src/site/pages/examples/snake.cpp?raw';
import { type Args, attributes, type Story, theme } from './support/elements.js';

const BY_VIDEO_MEMORY = `void main() {
    char far *screen = (char far *)0xB8000000;
    screen[0] = 'O';
}
`;

export default {
  title: 'Elements/console-program',
  component: 'console-program',
  tags: ['autodocs'],
  // Each story has its own id, and so its own draft.
  render: ({ source, ...args }: Args, { id }: { id: string }) =>
    html`<console-program ${attributes({ id, ...args })} .files=${{ 'snake.cpp': source }}></console-program>`,
  argTypes: { theme, source: { table: { disable: true } } },
};

const programIn = (canvasElement: HTMLElement) => present(canvasElement.querySelector('console-program'));

/** Press Run, which fetches Clang. The ring is the program's own array and pointers, found as it runs. */
export const Example: Story = {
  args: { source: example, seed: 7 },
  async play({ canvasElement }) {
    await expect(programIn(canvasElement).files).toEqual({ 'snake.cpp': example });
  },
};

/** What cannot run here is named, with its line. */
export const Refused: Story = {
  args: { source: BY_VIDEO_MEMORY },
  async play({ canvasElement }) {
    await expect((await programIn(canvasElement).run()).message).toContain('line 2: Video memory');
  },
};

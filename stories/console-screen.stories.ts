import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { expect } from 'storybook/test';
import { present } from '../src/core/structures/checked.js';
import type { ConsoleScreen } from '../src/entries/game.js';
import { type Args, attributes, number, press, type Story, theme } from './support/elements.js';
import { following } from './support/follower.js';
import { gameIn } from './support/game.js';

export default {
  title: 'Elements/console-screen',
  component: 'console-screen',
  tags: ['autodocs'],
  argTypes: { cols: number(1, 500), rows: number(1, 500), theme },
};

const screenIn = (canvas: HTMLElement) => present(canvas.querySelector('console-screen'));

const drawing = (draw: (screen: ConsoleScreen) => void) => (args: Args) => {
  const drawOn = (screen?: Element) => screen && draw(screen as ConsoleScreen);
  return html`<console-screen ${attributes(args)} ${ref(drawOn)}></console-screen>`;
};

/** `write(x, y, text, attr)` draws text. A Chinese character takes two cells, and the edge clips. */
export const Alone: Story = {
  args: { cols: 40, rows: 7 },
  render: drawing((screen) => {
    screen.clear(0x1f);
    screen.write(2, 1, '╔════════════════╗\n║ Wąż  Змейка 蛇 ║\n╚════════════════╝', 0x1e);
    screen.write(2, 5, 'OOOO@', 0x1f);
    screen.put(10, 5, '♦', 0x1b);
    screen.write(29, 5, 'clipped at the edge', 0x70);
  }),
  async play({ canvasElement }) {
    const screen = screenIn(canvasElement);
    await expect([16, 17].map((x) => screen.cellAt(x, 2).char)).toEqual(['蛇', '']);
    await expect(screen.cellAt(10, 5)).toEqual({ char: '♦', attr: 0x1b });
    await expect(screen.toText()).not.toContain('edge');
  },
};

/** An attribute is `background << 4 | foreground`. Here is each one, in hexadecimal. */
export const Colours: Story = {
  args: { cols: 64, rows: 16 },
  render: drawing((screen) => {
    for (let attr = 0; attr < 256; attr++) {
      screen.write((attr % 16) * 4, attr >> 4, ` ${attr.toString(16).padStart(2, '0')} `, attr);
    }
  }),
  async play({ canvasElement }) {
    await expect(screenIn(canvasElement).cellAt(14 * 4 + 2, 1)).toEqual({ char: 'e', attr: 0x1e });
  },
};

/** With `for`, it shows that game's screen from anywhere on the page. */
export const FollowingAGame: Story = {
  ...following('console-screen', 'screen-game', { preset: 'worm', seed: 7 }),
  async play({ canvasElement }) {
    await press(gameIn(canvasElement), 'controls', 'Tick forward');
    await expect(present(screenIn(canvasElement).toText().split('\n')[12]).indexOf('ooo@')).toBe(38);
  },
};

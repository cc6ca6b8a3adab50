import { html } from 'lit';
import { expect } from 'storybook/test';
import { present } from '../src/core/structures/checked.js';
import { type Args, attributes, number, press, type Story, textOf, theme } from './support/elements.js';

export default {
  title: 'Elements/shuffle-bias',
  component: 'shuffle-bias',
  tags: ['autodocs'],
  render: (args: Args) => html`<shuffle-bias ${attributes(args)}></shuffle-bias>`,
  argTypes: { cards: number(3, 52), theme },
};

const deckOf = (cards: number, ...shown: string[]): Story => ({
  args: { cards },
  async play({ canvasElement }) {
    const text = await textOf(present(canvasElement.querySelector('shuffle-bias')), 'panel');
    for (const words of shown) await expect(text).toContain(words);
  },
});

/** One shuffle comes first, a swap at a time. */
export const SwapBySwap: Story = {
  args: { cards: 4 },
  async play({ canvasElement }) {
    const bias = present(canvasElement.querySelector('shuffle-bias'));
    await press(bias, 'panel', 'Next swap');
    await expect(await textOf(bias, 'panel')).toMatch(/i = \d, j = random\(\d\) = \d/);
  },
};

/** `show` keeps only the parts that it lists. */
export const CardsAlone: Story = {
  args: { cards: 6, show: 'shuffle' },
  async play({ canvasElement }) {
    const bias = present(canvasElement.querySelector('shuffle-bias'));
    await press(bias, 'panel', 'Next swap');
    await expect(await textOf(bias, 'panel')).toMatch(/random\(6\)/);
    await expect(await textOf(bias, 'panel')).not.toMatch(/fair/i);
  },
};

/** Swapping with any index has 27 runs, and 27 cannot be shared evenly among 6 orders. */
export const ThreeCards = deckOf(3, '4/27', '5/27', '4 orders never come');

/** The bias grows with the deck: the likeliest order now comes almost three times as often as the rarest. */
export const FiveCards = deckOf(5, '16/3125', '47/3125', '96 orders never come');

/** There are too many orders to list, so a heat map shows where each card ends. */
export const ManyCards = deckOf(52, 'Every place is equally likely', 'From 0 to 1.02 times');

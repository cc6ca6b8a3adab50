import { html } from 'lit';
import { expect, fireEvent, within } from 'storybook/test';
import { present } from '../src/core/structures/checked.js';
import { type Args, attributes, partOf, playedInDocs, type Story, theme } from './support/elements.js';

export default {
  title: 'Elements/snake-hand-in',
  component: 'snake-hand-in',
  tags: ['autodocs'],
  parameters: playedInDocs,
  render: (args: Args) => html`<snake-lab id="to-hand-in" hidden></snake-lab>
    <snake-hand-in ${attributes(args)}></snake-hand-in>`,
  argTypes: { theme },
};

/** Once there is some work and a name, there is a code. The work here is a line of code in a hidden lab. */
export const Ready: Story = {
  async play({ canvasElement }) {
    const handIn = present(canvasElement.querySelector('snake-hand-in'));
    const panel = within(await partOf(handIn, 'panel'));
    present(canvasElement.querySelector('snake-lab')).value = 'class Queue {}';
    await fireEvent.input(panel.getByLabelText('Your name'), { target: { value: 'Pupil A' } });
    await expect(await panel.findByLabelText('Your hand-in code')).toHaveValue(handIn.toText());
    await expect(handIn.toText()).toMatch(/^SNKWORK1-\w+-SNKOUT$/);
  },
};

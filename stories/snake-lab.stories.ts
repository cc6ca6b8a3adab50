import { html } from 'lit';
import { expect, within } from 'storybook/test';
import { CODE_LANGUAGES } from '../src/teaching/snake-lab/sandbox/protocol.js';
import { right, wrong } from '../test/fixtures/lab/queue/javascript.js';
import { present } from '../src/structures/checked.js';
import { attributes, choice, partOf, playedInDocs, theme, type Args, type Story } from './support/elements.js';

export default {
  title: 'Elements/snake-lab',
  component: 'snake-lab',
  tags: ['autodocs'],
  parameters: playedInDocs,
  // Each story has its own id, and so its own draft.
  render: (args: Args, { id }: { id: string }) => html`<snake-lab ${attributes({ id, ...args })}></snake-lab>`,
  argTypes: { 'code-language': choice(CODE_LANGUAGES), theme },
};

async function labIn(canvasElement: HTMLElement) {
  const lab = present(canvasElement.querySelector('snake-lab'));
  const editor = await within(await partOf(lab, 'panel')).findByRole('textbox', {}, { timeout: 20_000 });
  return { lab, editor };
}

const opening = (language: string): Story => ({
  args: { 'code-language': language },
  async play({ canvasElement }) {
    await expect((await labIn(canvasElement)).editor).toHaveAccessibleName('Your Queue class');
  },
});

const running = (code: string, ok: boolean, words: string): Story => ({
  async play({ canvasElement }) {
    const { lab } = await labIn(canvasElement);
    lab.value = code;
    await expect(await lab.run()).toEqual({ ok, message: expect.stringContaining(words) });
  },
});

/** The pupil fills in three methods. */
export const JavaScript = opening('javascript');

/** The same in Python, which is fetched on the first run. */
export const Python = opening('python');

/** Any right design passes. This one counts its items, and the picture uses its own names. */
export const RightQueue = running(right.counted, true, 'works');

/** `dequeue` returns the wrong cell, so the wrong cell is erased. */
export const TornSnake = running(wrong['moves before it reads'][0], false, 'second item');

/** Every answer is right, but no slot is ever used again. */
export const GrowsForEver = running(wrong['grows for ever'][0], false, 'not a circular queue');

/** An error marks its line, and what was printed is shown. */
export const ErrorAndPrinting = running(
  right.spare.replace('return item;', 'console.log(item);\n    return itme;'),
  false,
  'line 17',
);

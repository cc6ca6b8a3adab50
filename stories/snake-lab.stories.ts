import { html } from 'lit';
import { expect, within } from 'storybook/test';
import { EXERCISE_NAMES } from '../src/coding/lab/exercises/all.js';
import { present } from '../src/core/structures/checked.js';
import { LAB_LANGUAGES } from '../src/runtimes/languages.js';
import { PROGRAMS } from '../test/fixtures/lab/all.js';
import { type Args, attributes, choice, partOf, playedInDocs, type Story, theme } from './support/elements.js';

const { right, wrong } = PROGRAMS.queue.javascript;

export default {
  title: 'Elements/snake-lab',
  component: 'snake-lab',
  tags: ['autodocs'],
  parameters: playedInDocs,
  // Each story has its own id, and so its own draft.
  render: (args: Args, { id }: { id: string }) => html`<snake-lab ${attributes({ id, ...args })}></snake-lab>`,
  argTypes: { exercise: choice(EXERCISE_NAMES), 'code-language': choice(LAB_LANGUAGES), theme },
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

const running = (code: string, ok: boolean, words: string, exercise = 'queue'): Story => ({
  args: { exercise },
  async play({ canvasElement }) {
    const { lab } = await labIn(canvasElement);
    lab.value = code;
    await expect(await lab.run()).toEqual({ ok, message: expect.stringContaining(words) });
  },
});

/** The pupil fills in three methods. */
export const JavaScript = opening('javascript');

/** The same in Python, which is fetched as soon as it is chosen. */
export const Python = opening('python');

/** And in C++, for which Clang is fetched. */
export const Cpp = { ...opening('cpp'), name: 'C++' };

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

/** With x and y swapped, the snake stands on end. */
export const ScrambledMap = running(PROGRAMS.index.javascript.wrong.swapped[0], false, 'changed places', 'index');

/** A ring with no check for room fills its last slot, and then seems empty. */
export const Overfilled = running(right.spare, false, 'just as they do in an empty queue', 'queue-full');

/** All 27 sequences of draws are run, and six orders cannot share them evenly. */
export const BiasedShuffle = running(PROGRAMS.shuffle.javascript.wrong['any index'][0], false, '5 in 27', 'shuffle');

/** Food is dealt on the snake. */
export const CarelessDeal = running(PROGRAMS.deal.javascript.wrong['any cell'][0], false, 'not empty', 'deal');

/** Once her move is right, the pupil plays on it. */
export const OwnGame = running(PROGRAMS.tick.javascript.right['tail first'], true, 'works', 'tick');

/** A breadth-first search, beside the two pilots of the kit. */
export const SearchingPilot = running(PROGRAMS.pilot.javascript.right.searching, true, 'earns the mark', 'pilot');

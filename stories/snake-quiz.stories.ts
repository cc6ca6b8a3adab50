import { html } from 'lit';
import { expect, userEvent, within } from 'storybook/test';
import { present } from '../src/core/structures/checked.js';
import { KINDS } from '../src/quiz/questions/game-generator.js';
import { SEARCH_KINDS } from '../src/quiz/questions/search-questions.js';
import { attributes, choice, number, partOf, press, type Story, textOf, theme, toggle } from './support/elements.js';

export default {
  title: 'Elements/snake-quiz',
  component: 'snake-quiz',
  tags: ['autodocs'],
  argTypes: { theme, questions: number(1, 50), practice: toggle, worksheet: choice(['questions', 'key']) },
  // Progress is saved by id, so a new id gives every showing a clean start.
  render: (args: Story['args']) =>
    html`<snake-quiz ${attributes({ ...args, id: `quiz-${Math.random()}` })}></snake-quiz>`,
};

async function quizIn(canvas: HTMLElement) {
  const quiz = present(canvas.querySelector('snake-quiz'));
  const panel = within(await partOf(quiz, 'panel'));
  await panel.findAllByText(/Your answer/, {}, { timeout: 10_000 });
  return { quiz, panel };
}

/** Point at a slot, or type its number. */
export const Pointing: Story = {
  args: { ask: 'kk', seed: 7 },
  async play({ canvasElement }) {
    const { quiz, panel } = await quizIn(canvasElement);
    const [, n, kk] = present(/The ring has (\d+) slots.*?kk = (\d+)/.exec(await textOf(quiz, 'panel')));
    const slots = panel.getAllByText(/^Slot/).map((title) => title.parentElement);
    await userEvent.click(present(slots[(Number(kk) + 1) % Number(n)]));
    await press(quiz, 'panel', 'Check');
    await expect(await textOf(quiz, 'panel')).toContain('Right.');
  },
};

/** A wrong answer gets its mistake by name. */
export const NamedMistake: Story = {
  args: { ask: 'range', seed: 7 },
  async play({ canvasElement }) {
    const { quiz, panel } = await quizIn(canvasElement);
    const [, live = ''] = present(/The first (\d+)/.exec(await textOf(quiz, 'panel')));
    const input = panel.getByRole<HTMLInputElement>('textbox');
    input.value = live;
    input.dispatchEvent(new Event('input'));
    await press(quiz, 'panel', 'Check');
    await expect(await textOf(quiz, 'panel')).toContain('You kept a dealt card in');
  },
};

/** One question of each kind that `ask` takes. */
export const EveryKind: Story = {
  render: () =>
    html`${[...KINDS, ...SEARCH_KINDS].map((ask) => html`<snake-quiz id="quiz-${Math.random()}" ask=${ask} seed="7"></snake-quiz><br />`)}`,
  async play({ canvasElement }) {
    for (const quiz of canvasElement.querySelectorAll('snake-quiz')) {
      await within(await partOf(quiz, 'panel')).findByText(/\?/, { selector: '.prompt' }, { timeout: 10_000 });
      await expect(quiz.error).toBeNull();
    }
  },
};

/** The teacher's own queue and operations. The table is marked cell by cell. */
export const TraceTable: Story = {
  render: () =>
    html`<queue-visualizer id="exam" hidden capacity="6" convention="last" start="4 5" pointers="front rear"></queue-visualizer>
      <snake-quiz id="quiz-${Math.random()}" for="exam" ask="trace" ops="+X -"></snake-quiz>`,
  async play({ canvasElement }) {
    const quiz = present(canvasElement.querySelector('snake-quiz'));
    const inputs = await within(await partOf(quiz, 'panel')).findAllByRole<HTMLInputElement>('textbox');
    for (const [place, input] of inputs.entries()) {
      input.value = '463A562'.charAt(place);
      input.dispatchEvent(new Event('input'));
      await quiz.updateComplete;
    }
    await press(quiz, 'panel', 'Check');
    await expect(await textOf(quiz, 'panel')).toMatch(/Marks: 6 of 7.*You forgot the wrap/);
  },
};

/** For paper. The same seed with `worksheet="key"` gives the answers. */
export const Worksheet: Story = {
  args: { worksheet: 'questions', questions: 8, seed: 7 },
  async play({ canvasElement }) {
    const { panel } = await quizIn(canvasElement);
    await expect(panel.getAllByRole('listitem')).toHaveLength(8);
  },
};

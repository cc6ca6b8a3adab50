import { expect } from 'chai';
import { solveQueue } from '../support/quiz.js';
import { find, findAll, mount, partText, press, push, rendered, textOf, until } from './support.js';

const EXAM = 'capacity="10" convention="last" start="8 3" pointers="front rear"';
const rowsOf = (quiz) => findAll(quiz, '.trace tbody tr').map((row) => [...row.children].map(textOf).join(' | '));
let count = 0;

/** A quiz, and after it a queue whose id is `q`. */
async function mountQuiz(attributes, queue = EXAM) {
  const quiz = await mount(`<snake-quiz id="own-${Date.now()}-${count++}" ${attributes}></snake-quiz>
    <queue-visualizer id="q" ${queue}></queue-visualizer>`);
  await until(() => find(quiz, '.prompt'));
  return quiz;
}

/** Types the cells, which are parted by spaces, with Enter after each. */
async function fillIn(quiz, cells) {
  find(quiz, 'input').focus();
  for (const cell of cells.split(' ')) await press(...cell, 'Enter');
}

describe('a question on the teacher’s queue', () => {
  it('states her queue, with no snake, and takes her book’s answer', async () => {
    const quiz = await mountQuiz('for="q" ask="kk" ops="+X +Y -"');
    const prompt = textOf(find(quiz, '.prompt'));
    expect(prompt).to.include('front = 8 and rear = 3').and.include('rear the last item');
    expect(prompt).not.to.match(/snake|tail|head|tick/i);
    await fillIn(quiz, '5');
    expect(partText(quiz, 'panel')).to.include('Right.');
  });

  it('stays as it was set while the pupil plays with the queue', async () => {
    const quiz = await mountQuiz('for="q" ask="size"');
    const before = textOf(find(quiz, '.prompt'));
    quiz.nextElementSibling.dequeue();
    await rendered();
    expect(textOf(find(quiz, '.prompt'))).to.equal(before);
  });

  it('is in its subject’s convention, whatever the quiz was told', async () => {
    const quiz = await mountQuiz('for="q" ask="kk" convention="before"');
    expect(quiz.error).to.include('convention of its subject, which is “last count”');
    expect(textOf(find(quiz, '.prompt')))
      .to.include('rear the last item')
      .and.not.include('slot before');
  });

  it('follows the page’s names and convention when it has no subject', async () => {
    const page = await mount(`<div data-snake-pointers="front rear" data-snake-convention="before 1-based">
      <snake-quiz ask="pk" seed="${Date.now() % 1000}" id="page-${Date.now()}"></snake-quiz></div>`);
    const quiz = page.firstElementChild;
    await until(() => find(quiz, '.prompt'));
    const prompt = textOf(find(quiz, '.prompt'));
    expect(prompt).to.include('numbered 1 to').and.include('front marks the slot before');
    await fillIn(quiz, `${solveQueue(prompt)}`);
    expect(partText(quiz, 'panel')).to.include('Right.');
  });
});

describe('a trace table', () => {
  const SMALL = 'capacity="5" convention="last" start="3 4" items="Ann Bob" pointers="front rear"';
  const mountTable = (more = '') => mountQuiz(`for="q" ask="trace" ops="+X +Y -" ${more}`, SMALL);

  it('is filled in by keyboard, names a slip, and charges it once', async () => {
    const quiz = await mountTable();
    const scores = [];
    quiz.addEventListener('snake-score', ({ detail }) => scores.push(detail));
    await fillIn(quiz, '3 5 3 3 6 4 ann 4 6 3');
    expect(rowsOf(quiz)).to.eql([
      'At the start |  | 3 | 4 | 2',
      '1. enqueue(X) | X | ✓ 3 | ✗ 5 0 | ✓ 3',
      '2. enqueue(Y) | Y | ✓ 3 | ↳ 6 1 | ✓ 4',
      '3. dequeue() | ✓ Ann | ✓ 4 | ↳ 6 1 | ✓ 3',
    ]);
    expect(textOf(find(quiz, '.verdict')))
      .to.include('Marks: 9 of 10.')
      .and.include('rear. You forgot the wrap');
    expect(scores).to.eql([{ score: 0.9, right: 9, total: 10, complete: true }]);
  });

  it('is not marked while a cell is empty, keeps what was typed, and goes to that cell', async () => {
    const quiz = await mountTable();
    await fillIn(quiz, '3 0');
    await push(quiz, 'Check');
    const inputs = findAll(quiz, 'input');
    expect(partText(quiz, 'panel')).to.include('Fill in every cell first.');
    expect(inputs.slice(0, 3).map(({ value }) => value)).to.eql(['3', '0', '']);
    expect(inputs.indexOf(quiz.shadowRoot.activeElement)).to.equal(2);
  });

  it('prints blank, and its key has the answers', async () => {
    expect(rowsOf(await mountTable('worksheet="questions"')).at(-1)).to.equal('3. dequeue() |  |  |  | ');
    expect(rowsOf(await mountTable('worksheet="key"')).at(-1)).to.equal('3. dequeue() | Ann | 4 | 1 | 3');
  });

  it('is drawn from a seed, alike for the sheet and its key', async () => {
    const promptOf = async (attributes) => {
      const quiz = await mountQuiz(`ask="trace" convention="reset" ${attributes}`);
      return [find(quiz, '.prompt'), ...findAll(quiz, 'tbody th')].map(textOf).join(' ');
    };
    const sheet = await promptOf('seed="4" worksheet="questions"');
    expect(await promptOf('seed="4" worksheet="key"')).to.equal(sheet);
    expect(await promptOf('seed="5" worksheet="questions"')).not.to.equal(sheet);
  });
});

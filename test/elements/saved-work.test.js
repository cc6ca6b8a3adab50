import { expect } from 'chai';
import { right } from '../fixtures/lab/queue/javascript.js';
import { accessRecords } from '../support/database.js';
import {
  answer,
  becomePupil,
  deaf,
  eventually,
  fill,
  HAND_IN,
  LAB,
  marksOf,
  openPage,
  openPupils,
  pupilsIn,
  QUIZ,
  STARTER,
  storedText,
  wordsIn,
} from './lesson-page.js';
import { buttonNamed, choose, find, findAll, push, rendered, textOf, until } from './support.js';

function undo({ lab, window }) {
  find(lab, '.cm-content').dispatchEvent(new window.KeyboardEvent('keydown', { key: 'z', keyCode: 90, ctrlKey: true }));
}

describe('a lab’s code', () => {
  it('reaches another tab, which goes on from it', async () => {
    const [one, two] = [await openPage(LAB), await openPage(LAB)];
    one.lab.value = 'my work';
    await until(() => textOf(find(two.lab, '.cm-content')) === 'my work');
    two.lab.value += ' ';
    expect((await one.reload()).lab.value).to.equal('my work ');
  });

  it('can be brought back after a tab that had missed it has typed', async () => {
    const [one, two] = [await openPage(LAB), await openPage(LAB, { prepare: deaf })];
    one.lab.value = 'my work';
    await eventually(async () => (await storedText()).includes('my work'));
    two.lab.value += ' ';
    const { lab } = await one.reload();
    await push(lab, 'Bring my code back');
    expect(lab.value).to.equal('my work');
  });

  it('can be brought back after Undo in another tab has taken it out', async () => {
    const [one, two] = [await openPage(LAB), await openPage(LAB)];
    const shows = ({ lab }, code) => until(() => textOf(find(lab, '.cm-content')) === code);
    one.lab.value = 'first';
    await shows(two, 'first');
    two.lab.value = 'first and second';
    await shows(one, 'first and second');
    undo(one);
    expect(one.lab.value).not.to.include('second');
    one.lab.value += '!';
    const { lab } = await one.reload();
    await push(lab, 'Bring my code back');
    expect(lab.value).to.equal('first and second');
  });

  it('leaves no trail of typing, in this visit, the next, or a tab that watches', async () => {
    const [one, watching] = [await openPage(LAB), await openPage(LAB)];
    for (const code of ['a', 'ab', 'abc']) {
      one.lab.value = code;
      await until(() => watching.lab.value === code);
    }
    const { lab } = await one.reload();
    lab.value = 'abcd';
    await until(() => watching.lab.value === 'abcd');
    await rendered();
    expect([lab, watching.lab].map((each) => /Bring my code back/.test(wordsIn(each)))).to.eql([false, false]);
  });

  it('is there once the first update is complete, and Undo does not take it back to the start', async () => {
    const first = await openPage(LAB);
    first.lab.value = 'saved';
    first.close();
    let atFirstUpdate;
    const prepare = async (window) => {
      await window.customElements.whenDefined('snake-lab');
      const lab = window.document.querySelector('snake-lab');
      await lab.updateComplete;
      atFirstUpdate = lab.value;
    };
    const again = await openPage(LAB, { prepare });
    undo(again);
    expect([atFirstUpdate, again.lab.value]).to.eql(['saved', 'saved']);
  });

  it('can be brought back after starting again twice, and a reload', async () => {
    const first = await openPage(LAB);
    for (const code of ['older', 'newer']) {
      first.lab.value = code;
      await rendered();
      await push(first.lab, 'Start again');
    }
    const { lab } = await first.reload();
    expect(lab.value).to.include(STARTER);
    await push(lab, 'Bring my code back');
    expect(lab.value).to.equal('newer');
    await push(lab, 'Bring my code back');
    expect(lab.value).to.equal('older');
  });

  it('opens in the language that she left off in', async () => {
    const first = await openPage(LAB);
    await choose(first.lab, 'Programming language', 'Python');
    first.lab.value = 'pass';
    const { lab } = await first.reload();
    expect([lab.value, find(lab, 'select').value]).to.eql(['pass', 'Python']);
  });
});

describe('work is kept apart', () => {
  it('on pages that differ by a query', async () => {
    const one = await openPage(QUIZ + LAB, { query: '?id=1' });
    one.lab.value = 'one';
    await answer(one.quiz, '1');
    const two = await openPage(QUIZ + LAB, { query: '?id=2' });
    expect(two.lab.value).to.include(STARTER);
    expect(wordsIn(two.quiz)).to.include('Question 1 of');
  });

  it('where an id is repeated, which is reported', async () => {
    const first = await openPage(QUIZ + QUIZ + LAB + LAB);
    const [, quiz, , lab] = first.page.querySelectorAll('[id]');
    await answer(quiz, '1');
    lab.value = 'second';
    const all = [...(await first.reload()).page.querySelectorAll('[id]')];
    expect(all.map(({ error }) => /has this id/.test(error))).to.eql([false, true, false, true]);
    expect(all.slice(0, 2).map((each) => /Question (\d)/.exec(wordsIn(each))[1])).to.eql(['1', '2']);
    expect(all.slice(2).map(({ value }) => value === 'second')).to.eql([false, true]);
  });

  it('but not in two languages of one lesson', async () => {
    await answer((await openPage(QUIZ)).quiz, '10');
    const translation = `<div lang="pl" data-snake-lesson="lesson.html">${QUIZ}</div>`;
    expect(wordsIn((await openPage(translation, { query: '?page=pl' })).quiz)).to.include('Pytanie 3 z 5');
  });
});

describe('a quiz', () => {
  it('ends with what to revisit, a link to it, and the question to try again', async () => {
    const markup = '<snake-quiz id="exit" ask="kk" questions="2" seed="7"></snake-quiz>';
    const first = await openPage(`<p id="scene" data-snake-topic="wrap pointers"></p>${markup}`);
    const missed = textOf(find(first.quiz, '.prompt'));
    await fill(find(first.quiz, 'input'), '99');
    await push(first.quiz, 'Check');
    await push(first.quiz, 'Next');
    await answer(first.quiz, '1');

    const { quiz } = await first.reload();
    expect(findAll(quiz, '.revisit a').map((link) => [textOf(link), link.hash])).to.eql([
      ['The two pointers', '#scene'],
    ]);
    await push(quiz, 'Try question 1 again');
    expect(textOf(find(quiz, '.prompt'))).to.equal(missed);
    await answer(quiz, '1');
    expect(wordsIn(quiz)).to.include('Right at the first try: 1 of 2.');
  });

  it('keeps a table that is half filled in', async () => {
    const first = await openPage('<snake-quiz id="table" ask="trace"></snake-quiz>');
    const prompt = textOf(find(first.quiz, '.prompt'));
    await fill(findAll(first.quiz, '.trace input')[1], '4');
    const { quiz } = await first.reload();
    expect([textOf(find(quiz, '.prompt')), findAll(quiz, '.trace input')[1].value]).to.eql([prompt, '4']);
  });

  it('keeps the first answer of two tabs that have not heard of each other', async () => {
    const [one, two] = [await openPage(QUIZ, { prepare: deaf }), await openPage(QUIZ, { prepare: deaf })];
    await answer(one.quiz, '0');
    await eventually(async () => (await storedText()).includes('answers'));
    await answer(two.quiz, '1');
    await until(() => marksOf(two.quiz) === '✗○○○○');
    await answer(two.quiz, '1');
    expect(textOf(find((await one.reload()).quiz, '.marks'))).to.equal('✗✓○○○');
  });
});

describe('changing pupil', () => {
  it('changes every page and tab, and the last pupil finds all her work again', async function () {
    // It runs a lab, which a busy computer takes long over.
    this.timeout(60_000);
    const [one, two] = [await openPage(QUIZ + HAND_IN), await openPage(LAB, { query: '?id=2' })];
    await answer(one.quiz, '101');
    await fill(find(one.handIn, '.name'), 'A');
    two.lab.value = right.spare;
    await two.lab.run();

    await becomePupil(one.quiz, 'B');
    await until(() => two.lab.value.includes(STARTER));
    await rendered();
    expect(wordsIn(one.quiz)).to.include('Question 1 of 5');
    expect(find(one.handIn, '.name').value).to.equal('B');
    expect(wordsIn(two.lab)).not.to.match(/Mark earned|queue works|Bring my code back/);
    undo(two);
    expect(two.lab.value).to.include(STARTER);

    await becomePupil(one.quiz, ' a ', 'That is me');
    await until(() => two.lab.value === right.spare && wordsIn(two.lab).includes('Mark earned'));
    expect(wordsIn(one.quiz)).to.include('Question 4 of 5');
  });

  it('is not noticed by a tab in the cache until it comes back, and its typing stays its own pupil’s', async () => {
    const [one, two] = [await openPage(QUIZ), await openPage(LAB, { query: '?id=2', prepare: deaf })];
    await answer(one.quiz, '1');
    await becomePupil(one.quiz, 'B');
    await eventually(async () => (await accessRecords()).pupils?.includes('"B"'));
    two.lab.value = 'the first pupil’s';
    two.window.dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
    await until(() => two.lab.value.includes(STARTER));
    find(await openPupils(one.quiz), '.pupil').click();
    await until(() => marksOf(one.quiz) === '✓○○○○');
    expect((await two.reload()).lab.value).to.equal('the first pupil’s');
  });

  it('erases only after a warning, which a double click does not skip', async () => {
    const { quiz } = await openPage(QUIZ);
    await answer(quiz, '1');
    await becomePupil(quiz, 'B');
    await answer(quiz, '11');
    const control = await openPupils(quiz);
    await push(control, 'Erase… No name');
    buttonNamed(control, 'Erase for good').dispatchEvent(new MouseEvent('click', { detail: 2 }));
    const records = async () => Object.keys(await accessRecords()).filter((key) => key.startsWith('work:')).length;
    await eventually(async () => (await records()) === 2);
    await push(control, 'Erase for good');
    expect(findAll(control, '.pupil').map(textOf)).to.eql(['B 1 lesson']);
    await eventually(async () => (await records()) === 1);
    expect(wordsIn(quiz)).to.include('Question 3 of 5');
  });

  it('is offered to whoever types over the last pupil’s name', async () => {
    const { quiz, handIn } = await openPage(QUIZ + HAND_IN);
    await answer(quiz, '1');
    await fill(find(handIn, '.name'), 'A');
    await fill(find(handIn, '.name'), 'B');
    await push(handIn, 'It is not mine: open my own');
    await until(() => wordsIn(quiz).includes('Question 1 of 5'));
    expect(findAll(await openPupils(quiz), '.pupil').map(textOf)).to.eql(['A 1 lesson', 'B 0 lessons']);
  });

  it('to a name that is known asks whether that is her, and keeps namesakes apart', async () => {
    const first = await openPage(QUIZ + HAND_IN);
    await answer(first.quiz, '10');
    await fill(find(first.handIn, '.name'), 'Ola');
    await becomePupil(first.quiz, 'OLA', 'No, I am someone else');
    await until(() => marksOf(first.quiz) === '○○○○○');
    await answer(first.quiz, '0');

    const { quiz } = await first.reload();
    expect([marksOf(quiz), await pupilsIn(quiz)]).to.eql(['✗○○○○', ['Ola (1) 1 lesson', 'OLA (2) 1 lesson']]);
    await becomePupil(quiz, 'Ola', 'That is me');
    await until(() => marksOf(quiz) === '✓✗○○○');
  });

  it('can join two pupils, after a warning', async () => {
    const first = await openPage(QUIZ + LAB + HAND_IN);
    first.lab.value = 'as Ola';
    await fill(find(first.handIn, '.name'), 'Ola');
    await becomePupil(first.quiz, 'Aleksandra');
    await answer(first.quiz, '1');
    const control = await openPupils(first.quiz);
    await push(control, 'Join… Ola');
    expect(first.lab.value).to.include(STARTER);
    await push(control, 'It is mine: join them');
    await until(() => first.lab.value === 'as Ola');

    const { quiz, lab } = await first.reload();
    expect([marksOf(quiz), lab.value, await pupilsIn(quiz)]).to.eql(['✓○○○○', 'as Ola', ['Aleksandra 1 lesson']]);
  });

  it('by erasing her is not undone by a tab that still holds her work', async () => {
    const [one, two] = [await openPage(QUIZ), await openPage(LAB, { query: '?id=2', prepare: deaf })];
    two.lab.value = 'secret';
    await answer(one.quiz, '1');
    const control = await openPupils(one.quiz);
    await push(control, 'Erase… No name');
    await push(control, 'Erase for good');
    await eventually(async () => (await storedText()).includes('isErased'));
    two.lab.value = 'secret still';
    await until(() => two.lab.value.includes(STARTER));
    two.close();
    expect((await storedText()) + JSON.stringify(localStorage)).not.to.include('secret');
  });
});

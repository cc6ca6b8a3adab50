import { expect } from 'chai';
import { right } from '../fixtures/lab/queue/javascript.js';
import {
  answer,
  becomePupil,
  fill,
  fixture,
  HAND_IN,
  LAB,
  openPage,
  openPupils,
  PATH,
  QUIZ,
  wordsIn,
} from './lesson-page.js';
import { buttonNamed, choose, find, findAll, push, rendered, textOf, until } from './support.js';

const WORK = `snake-classroom:work:first:${PATH.replace('.html', '')}`;
const STARTER = 'Put the item at the rear';

/** A tab that is frozen, or in the browser's cache, hears nothing of the others. */
const deaf = (window) => window.addEventListener('storage', (event) => event.stopImmediatePropagation());
const refusing = (method) => (window) => {
  const original = window.Storage.prototype[method];
  window.isRefusing = true;
  window.Storage.prototype[method] = function (...args) {
    if (window.isRefusing) throw new Error('Denied');
    return original.apply(this, args);
  };
};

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
    two.lab.value += ' ';
    const { lab } = await one.reload();
    await push(lab, 'Bring my code back');
    expect(lab.value).to.equal('my work');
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
    await answer(two.quiz, '11');
    expect(textOf(find((await one.reload()).quiz, '.marks'))).to.equal('✗✓○○○');
  });
});

describe('changing pupil', () => {
  it('changes every page and tab, and the last pupil finds all her work again', async () => {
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
    const editor = find(two.lab, '.cm-content');
    editor.dispatchEvent(new two.window.KeyboardEvent('keydown', { key: 'z', keyCode: 90, ctrlKey: true }));
    expect(two.lab.value).to.include(STARTER);

    await becomePupil(one.quiz, ' a ');
    await until(() => two.lab.value === right.spare && wordsIn(two.lab).includes('Mark earned'));
    expect(wordsIn(one.quiz)).to.include('Question 4 of 5');
  });

  it('is not noticed by a tab in the cache until it comes back, and its typing stays its own pupil’s', async () => {
    const [one, two] = [await openPage(QUIZ), await openPage(LAB, { query: '?id=2', prepare: deaf })];
    await answer(one.quiz, '1');
    await becomePupil(one.quiz, 'B');
    two.lab.value = 'the first pupil’s';
    two.window.dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
    expect(two.lab.value).to.include(STARTER);
    expect(localStorage.getItem(`${WORK}?id=2`)).to.include('the first pupil’s');
  });

  it('erases only after a warning, which a double click does not skip', async () => {
    const { quiz } = await openPage(QUIZ);
    await answer(quiz, '1');
    await becomePupil(quiz, 'B');
    await answer(quiz, '11');
    const control = await openPupils(quiz);
    await push(control, 'Erase… No name');
    buttonNamed(control, 'Erase for good').dispatchEvent(new MouseEvent('click', { detail: 2 }));
    expect(localStorage.getItem(WORK)).to.be.a('string');
    await push(control, 'Erase for good');
    expect([localStorage.getItem(WORK), findAll(control, '.pupil').map(textOf)]).to.eql([null, ['B 1 lesson']]);
    expect(wordsIn(quiz)).to.include('Question 3 of 5');
  });

  it('is offered to whoever types over the last pupil’s name', async () => {
    const { quiz, handIn } = await openPage(QUIZ + HAND_IN);
    await answer(quiz, '1');
    await fill(find(handIn, '.name'), 'A');
    await fill(find(handIn, '.name'), 'B');
    await push(handIn, 'It is not mine: open my own');
    expect(wordsIn(quiz)).to.include('Question 1 of 5');
    expect(findAll(await openPupils(quiz), '.pupil').map(textOf)).to.eql(['A 1 lesson', 'B 0 lessons']);
  });
});

describe('saved records', () => {
  it('of the first release open whole, take new answers, stay as they were, and are not the next pupil’s', async () => {
    const old = {
      [`snake-classroom:progress:${PATH}`]: await fixture('progress/version-1.json'),
      [`snake-classroom:drafts:${PATH}:lab`]: await fixture('drafts/v1.json'),
    };
    for (const pair of Object.entries(old)) localStorage.setItem(...pair);
    const first = await openPage(`${QUIZ}<snake-quiz ask="size" questions="2"></snake-quiz>${LAB}`);
    await answer(first.quiz, '1');

    const { page, quiz, lab } = await first.reload();
    const marks = () => [...page.querySelectorAll('snake-quiz')].map((each) => textOf(find(each, '.marks')));
    expect([marks(), lab.value]).to.eql([['✓✗✓○○', '✓○'], 'class Queue {} // żółw\n']);
    await choose(lab, 'Programming language', 'Python');
    expect(lab.value).to.equal('class Queue:\n    pass\n');

    await becomePupil(quiz, 'B');
    expect([marks(), lab.value.includes(STARTER)]).to.eql([['○○○○○', '○○'], true]);
    for (const [key, text] of Object.entries(old)) expect(localStorage.getItem(key)).to.equal(text);
  });

  it('of version 1 open whole', async () => {
    localStorage.setItem('snake-classroom:pupils', await fixture('work/pupils-v1.json'));
    localStorage.setItem(WORK.replace('first', 'k3j9'), await fixture('work/v1.json'));
    const { quiz, lab, handIn } = await openPage(QUIZ + LAB + HAND_IN);
    expect([textOf(find(quiz, '.marks')), lab.value]).to.eql(['✓✗○○○', 'class Queue:\n    pass\n']);
    expect(find(handIn, '.name').value).to.equal('Pupil B');
    await push(lab, 'Bring my code back');
    expect(lab.value).to.equal('# before\n');
  });

  for (const key of [WORK, `snake-classroom:progress:${PATH}`, `snake-classroom:drafts:${PATH}:lab`]) {
    it(`that cannot be read under ${key.split(':')[1]} are left alone, with a notice`, async () => {
      localStorage.setItem(key, '{"v":2}');
      const { quiz, lab } = await openPage(QUIZ + LAB);
      await answer(quiz, '1');
      lab.value = 'mine';
      expect(wordsIn(quiz)).to.match(/Question 2 of 5.*cannot be read/);
      expect([lab.value, localStorage.getItem(key)]).to.eql(['mine', '{"v":2}']);
    });
  }

  for (const method of ['getItem', 'setItem']) {
    it(`take an answer given while ${method} failed along with the next`, async () => {
      await answer((await openPage(QUIZ)).quiz, '0');
      const { quiz, window } = await openPage(QUIZ + LAB, { prepare: refusing(method) });
      quiz.nextElementSibling.value = 'mine';
      await rendered();
      expect(wordsIn(quiz)).to.include('cannot be saved');
      window.isRefusing = false;
      await answer(quiz, '1');
      expect(wordsIn(quiz)).not.to.include('cannot be saved');
      const again = await openPage(QUIZ + LAB);
      expect([textOf(find(again.quiz, '.marks'))[0], again.lab.value]).to.eql(['✗', 'mine']);
    });
  }
});

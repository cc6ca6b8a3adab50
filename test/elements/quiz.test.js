import { expect } from 'chai';
import { solve, solveQueue, solveSearch } from '../support/quiz.js';
import { find, findAll, mount, mouse, partText, PRESETS, press, push, rendered, textOf, until } from './support.js';

const answerTo = (quiz) => solve(textOf(find(quiz, '.prompt')));

async function type(quiz, answer) {
  find(quiz, 'input').focus();
  await press(...String(answer), 'Enter');
}

describe('<snake-quiz>', () => {
  let count = 0;
  async function mountQuiz(attributes, after = '') {
    const quiz = await mount(`<snake-quiz id="quiz-${Date.now()}-${count++}" ${attributes}></snake-quiz>${after}`);
    await until(() => find(quiz, '.prompt'));
    return quiz;
  }

  it('is answered by keyboard, and tells the page', async () => {
    const quiz = await mountQuiz('ask="size" questions="2" seed="7"');
    const scores = [];
    quiz.addEventListener('snake-score', ({ detail }) => scores.push(detail));
    expect([...new Set(findAll(quiz, '.value').map(textOf))]).to.eql(['']);
    await type(quiz, answerTo(quiz));
    await press('Enter', 'Tab', '9', '9', 'Enter');
    expect(scores).to.eql([false, true].map((complete) => ({ score: 0.5, right: 1, total: 2, complete })));
  });

  it('is answered by pointing', async () => {
    const quiz = await mountQuiz('ask="kk" seed="7"');
    await mouse('click', findAll(quiz, '.slot[role=button] path')[answerTo(quiz)]);
    await push(quiz, 'Check');
    expect(partText(quiz, 'panel')).to.include('Right.');
  });

  it('keeps two quizzes without ids apart, even when one is moved', async () => {
    const first = await mount('<snake-quiz ask="index" seed="7"></snake-quiz>'.repeat(2));
    const second = first.nextElementSibling;
    await until(() => find(first, 'input'));
    await type(first, answerTo(first));
    second.after(first);
    await rendered();
    await push(first, 'Next');
    expect([first, second].map((quiz) => textOf(find(quiz, 'b')))).to.eql(['Question 2 of 5', 'Question 1 of 5']);
  });

  for (const preset of PRESETS) {
    it(`stops a game of ${preset}, and lets it go after the answer`, async () => {
      const markup = `<snake-game id="game" preset="${preset}" seed="2" pilot="greedy" panels="screen"></snake-game>`;
      const quiz = await mountQuiz('for="game" ask="writes"', markup);
      const game = quiz.nextElementSibling;
      game.step(30);
      await rendered();
      expect(game.inert).to.equal(true);
      await type(quiz, answerTo(quiz));
      expect(partText(quiz, 'panel')).to.include('Right.');
      await push(quiz, 'Next');
      expect(game.inert).to.equal(false);
    });
  }

  it('veils the game’s panels and those that follow it, but not its screen, until it is answered or removed', async () => {
    const followers = '<queue-visualizer for="game"></queue-visualizer><console-screen for="game"></console-screen>';
    const quiz = await mountQuiz('for="game" ask="kk"', `<snake-game id="game" seed="2"></snake-game>${followers}`);
    const [game, queue, screen] = [...quiz.parentElement.children].slice(1);
    const parts = [
      find(game, '[part=queue]'),
      find(queue, '.root'),
      find(game, '[part=screen]'),
      find(screen, '.root'),
    ];
    const blurred = () => parts.map((part) => getComputedStyle(part).filter.includes('blur'));
    await push(quiz, 'Ask me now');
    expect([blurred(), parts[1].inert]).to.eql([[true, true, false, false], true]);
    quiz.remove();
    await rendered();
    expect([blurred(), game.inert]).to.eql([[false, false, false, false], false]);
  });

  it('asks about a game of its own when the pupil’s has no ring', async () => {
    const quiz = await mountQuiz('for="game" ask="pk"', '<snake-game id="game" preset="arcade"></snake-game>');
    await push(quiz, 'Ask me now');
    expect(partText(quiz, 'panel')).to.include('The ring has').and.include('about another one');
  });
});

describe('a worksheet', () => {
  const BOOK = 'data-snake-convention="last count" data-snake-pointers="front rear"';
  const mountSheet = async (attributes, page = '') =>
    (await mount(`<div ${page}><snake-quiz ${attributes}></snake-quiz></div>`)).firstElementChild;
  const promptsOf = (sheet) => findAll(sheet, '.prompt').map((prompt) => textOf(prompt).replace(/^\d+\. /, ''));

  it('has no question twice, and its key has the same ones', async () => {
    const set = 'ask="range swap range card" questions="6" seed="6"';
    const prompts = promptsOf(await mountSheet(`${set} worksheet="questions"`));
    expect(new Set(prompts).size).to.equal(6);
    expect(promptsOf(await mountSheet(`${set} worksheet="key"`))).to.eql(prompts);
  });

  it('states the rules of a game’s ring once, in the page’s names', async () => {
    const set = 'ask="full size full kk" questions="4" seed="1" worksheet="questions"';
    const sheet = await mountSheet(set, 'data-snake-pointers="front rear"');
    expect(textOf(find(sheet, '.rules'))).to.include(
      'front marks the first item, and rear the next free slot. One slot always stays spare.',
    );
  });

  for (const ask of ['pk kk slot size', 'full size full kk', 'slot pk size full']) {
    it(`asks “${ask}” in the page’s convention, with a key that follows from the wording`, async () => {
      const key = await mountSheet(`ask="${ask}" questions="8" seed="3" worksheet="key"`, BOOK);
      const answers = findAll(key, '.verdict').map((each) => /Answer: (.*?)\./.exec(textOf(each))[1]);
      const solved = promptsOf(key).map((prompt) => String(solveQueue(prompt)));
      expect(answers.map((answer) => answer.toLowerCase().replace('−', '-'))).to.eql(solved);
      expect(promptsOf(key).filter((prompt) => prompt.includes('It keeps a count'))).to.have.length(8);
      expect(findAll(key, '.rules')).to.eql([]);
    });
  }

  it('says nothing of a ring where it asks about none', async () => {
    const sheet = await mountSheet('ask="writes tail" questions="4" seed="1" worksheet="questions"', BOOK);
    expect(promptsOf(sheet)).to.have.length(4);
    expect(textOf(find(sheet, '.root'))).not.to.match(/\bring\b|spare|count/);
  });
});

describe('a question on the search', () => {
  async function mountQuiz(attributes, after = '') {
    const quiz = await mount(`<snake-quiz id="search-${Math.random()}" ${attributes}></snake-quiz>${after}`);
    await until(() => find(quiz, 'input'));
    return quiz;
  }
  const heardAnswer = (quiz) => solveSearch(textOf(find(quiz, '.prompt')), textOf(find(quiz, '.figure .unseen')));

  /** How many circles are drawn, or how many moves of a path. */
  const countIn = (quiz, selector, part) =>
    findAll(quiz, selector).flatMap((path) => path.getAttribute('d').match(part) ?? []).length;
  const movesIn = (quiz) => countIn(quiz, '.board .route', /L/g);
  const waitingIn = (quiz) => countIn(quiz, '.board .waiting', /M/g);

  for (const [ask, shownIn] of [
    ['frontier', waitingIn],
    ['distance', movesIn],
  ]) {
    it(`“${ask}” can be answered from what a screen reader hears, and is then shown`, async () => {
      for (const seed of [1, 2]) {
        const quiz = await mountQuiz(`ask="${ask}" seed="${seed}"`);
        const answer = heardAnswer(quiz);
        expect(movesIn(quiz)).to.equal(0);
        await type(quiz, answer);
        expect(partText(quiz, 'panel')).to.include('Right.');
        await until(() => shownIn(quiz) === answer);
      }
    });
  }

  it('is asked at once beside a game, and sends a wrong answer to its topic', async () => {
    const game = '<snake-game id="hunter" data-snake-topic="search"></snake-game>';
    const quiz = await mountQuiz('for="hunter" ask="distance" questions="1" seed="1"', game);
    await type(quiz, heardAnswer(quiz) + 1);
    await push(quiz, 'Next');
    expect(textOf(find(quiz, '.revisit')))
      .to.include('Breadth-first search')
      .and.include('Counting cells, not moves');
    expect(find(quiz, '.revisit a').hash).to.equal('#hunter');
  });
});

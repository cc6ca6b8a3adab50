import { expect } from 'chai';
import { drawn, find, mount, mouse, press, push, textOf } from './support.js';

describe('a quiz', () => {
  async function mountQuiz(subject, attributes) {
    const quiz = await mount(`<snake-quiz practice for="s" ${attributes}></snake-quiz>${subject}`);
    await quiz.updateComplete;
    await drawn();
    return quiz;
  }
  const TABLE = '<list-visualizer id="s" hidden storage="array" items="Ann Bob" slots="3 0 5"></list-visualizer>';

  it('takes a popped item in any case, and gives it back as it is written', async () => {
    const quiz = await mountQuiz(
      '<stack-visualizer id="s" hidden items="Ann Bob"></stack-visualizer>',
      'id="pop" ask="item"',
    );
    find(quiz, 'input').focus();
    await press('A', 'N', 'N', 'Enter');
    expect(textOf(find(quiz, '.verdict')))
      .to.include('You said Ann. You took the oldest item')
      .and.include('Answer: Bob.');
  });

  it('takes a slot of a table by pointing', async () => {
    const quiz = await mountQuiz(TABLE, 'id="slot" ask="slot" ops="1+X"');
    await mouse('click', find(quiz, '[data-index="5"] .slot:not(.link) rect'));
    await push(quiz, 'Check');
    expect(textOf(find(quiz, '.verdict'))).to.include('Right.');
  });

  it('takes null for a table’s null pointer', async () => {
    const quiz = await mountQuiz(TABLE, 'id="null" ask="trace" ops="+X"');
    find(quiz, '.trace input').focus();
    await press(...['5', 'null', '3', '1'].flatMap((cell) => [...cell, 'Enter']));
    expect(textOf(find(quiz, '.verdict'))).to.include('Marks: 4 of 4');
  });

  for (const structure of ['deque', 'stack', 'list', 'table']) {
    it(`on a ${structure} can be sat to its end, whatever it asks`, async () => {
      const quiz = await mount(
        `<snake-quiz practice id="all-${structure}" structure="${structure}" questions="8" seed="3"></snake-quiz>`,
      );
      await drawn();
      for (let place = 0; place < 8; place++) {
        const field = find(quiz, 'input');
        (field ?? find(quiz, '.row button')).focus();
        await press(...(field ? ['1', 'Enter'] : ['Enter']));
        expect(textOf(find(quiz, '.verdict'))).to.match(/Right\.|Answer: /);
        await press('Enter');
      }
    });
  }

  it('names what does not go with its subject', async () => {
    const quiz = await mountQuiz(TABLE, 'ask="top free" ops="7-" convention="last" structure="stack"');
    expect(quiz.error.split('\n').map((line) => line.split('=')[0])).to.eql(['structure', 'convention', 'ask', 'ops']);
  });
});

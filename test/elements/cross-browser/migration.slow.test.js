import { expect } from 'chai';
import { codesIn } from '../../../src/work/hand-in/code.js';
import { accessRecords } from '../../support/database.js';
import {
  answer,
  becomePupil,
  fixture,
  LAB,
  LESSON,
  marksOf,
  openPage,
  openPupils,
  PAGE,
  PATH,
  pupilsIn,
  QUIZ,
  refusing,
  STARTER,
  stateOf,
  storedText,
  wordsIn,
} from '../lesson-page.js';
import { buttonNamed, choose, find, push, until } from '../support.js';

describe('earlier releases’ records', () => {
  const OLD_WORK = `snake-classroom:work:k3j9:${LESSON}`;
  const seed = (records) => Object.entries(records).forEach((pair) => localStorage.setItem(...pair));
  const secondRelease = async () => ({
    'snake-classroom:pupils': await fixture('work/pupils-v1.json'),
    [OLD_WORK]: await fixture('work/v1.json'),
  });
  const WHOLE = ['✓✗○○○', 'class Queue:\n    pass\n', 'Pupil B'];

  it('of the first open whole, take new answers, stay as they were, and are not the next pupil’s', async () => {
    const old = {
      [`snake-classroom:progress:${PATH}`]: await fixture('progress/version-1.json'),
      [`snake-classroom:drafts:${PATH}:lab`]: await fixture('drafts/v1.json'),
    };
    seed(old);
    const first = await openPage(`${QUIZ}<snake-quiz ask="size" questions="2"></snake-quiz>${LAB}`);
    await answer(first.quiz, '1');

    const { page, quiz, lab } = await first.reload();
    const marks = () => [...page.querySelectorAll('snake-quiz')].map(marksOf);
    expect([marks(), lab.value]).to.eql([['✓✗✓○○', '✓○'], 'class Queue {} // żółw\n']);
    await choose(lab, 'Programming language', 'Python');
    expect(lab.value).to.equal('class Queue:\n    pass\n');

    await becomePupil(quiz, 'B');
    expect([marks(), lab.value.includes(STARTER)]).to.eql([['○○○○○', '○○'], true]);
    for (const [key, text] of Object.entries(old)) expect(localStorage.getItem(key)).to.equal(text);
  });

  it('of the first, whose drafts had no query, open on a page that has one', async () => {
    seed({ [`snake-classroom:drafts:${PATH}:lab`]: await fixture('drafts/v1.json') });
    expect((await openPage(LAB, { query: '?id=2' })).lab.value).to.include('żółw');
  });

  it('of the second open whole, with the pupil’s id, and no longer need the old copy', async () => {
    seed(await secondRelease());
    const first = await openPage(PAGE);
    expect(stateOf(first)).to.eql(WHOLE);
    first.close();
    localStorage.clear();

    const page = await openPage(PAGE);
    expect([stateOf(page), await pupilsIn(page.handIn)]).to.eql([WHOLE, ['Pupil A 0 lessons', 'Pupil B 1 lesson']]);
    expect([...codesIn(page.handIn.toText())][0].handIn.token).to.equal('8q7w');
    await push(page.lab, 'Bring my code back');
    expect(page.lab.value).to.equal('# before\n');
  });

  it('are copied once, and again only if an older page changes them', async () => {
    seed({ [`snake-classroom:drafts:${PATH}:lab`]: '{"v":1,"drafts":{"javascript":"old"}}' });
    const first = await openPage(LAB);
    first.lab.value += ' and new';
    const second = await first.reload();
    expect([second.lab.value, buttonNamed(second.lab, 'Bring my code back')]).to.eql(['old and new', undefined]);

    seed({ [`snake-classroom:drafts:${PATH}:lab`]: '{"v":1,"drafts":{"javascript":"from an older page"}}' });
    const { lab } = await second.reload();
    await push(lab, 'Bring my code back');
    expect(lab.value).to.equal('from an older page');
  });

  it('open whole while the copy fails halfway, and after it', async () => {
    const old = await secondRelease();
    seed(old);
    const interrupted = (window) => {
      const { put } = window.IDBObjectStore.prototype;
      window.IDBObjectStore.prototype.put = function (text, key) {
        if (key === 'pupils') this.transaction.abort();
        return put.call(this, text, key);
      };
      refusing(['Storage.setItem'])(window);
    };
    const first = await openPage(PAGE, { prepare: interrupted });
    expect([stateOf(first), await accessRecords(), { ...localStorage }]).to.eql([WHOLE, {}, old]);
    first.close();
    expect(stateOf(await openPage(PAGE))).to.eql(WHOLE);
  });

  it('are offered back where their list of pupils is damaged', async () => {
    seed({ ...(await secondRelease()), 'snake-classroom:pupils': '{"v":1,"curr' });
    const { quiz, handIn } = await openPage(PAGE);
    expect([marksOf(quiz), await pupilsIn(handIn)]).to.eql(['○○○○○', ['No name 1 lesson']]);
    find(await openPupils(handIn), '.pupil').click();
    await until(() => marksOf(quiz) === '✓✗○○○');
  });

  it('go when their pupil is erased, and do not come back', async () => {
    seed(await secondRelease());
    const first = await openPage(PAGE);
    const control = await openPupils(first.handIn);
    await push(control, 'Erase… Pupil B');
    await push(control, 'Erase for good');
    const { quiz, handIn } = await first.reload();
    expect([marksOf(quiz), await pupilsIn(handIn)]).to.eql(['○○○○○', ['Pupil A 0 lessons']]);
    expect((await storedText()) + JSON.stringify(localStorage)).not.to.match(/Pupil B|class Queue/);
  });

  for (const key of [`work:first:${LESSON}`, `progress:${PATH}`, `drafts:${PATH}:lab`]) {
    it(`that cannot be read under ${key.split(':')[0]} are left alone, with a notice`, async () => {
      seed({ [`snake-classroom:${key}`]: '{"v":2}' });
      const first = await openPage(QUIZ + LAB);
      await answer(first.quiz, '1');
      first.lab.value = 'mine';
      const { quiz, lab } = await first.reload();
      expect(wordsIn(quiz)).to.match(/Question 2 of 5.*cannot be read/);
      expect([lab.value, localStorage.getItem(`snake-classroom:${key}`)]).to.eql(['mine', '{"v":2}']);
    });
  }
});

import { expect } from 'chai';
import { codesIn } from '../../../src/work/hand-in/code.js';
import { accessRecords, clearSiteData } from '../../support/database.js';
import {
  answer,
  becomePupil,
  deaf,
  eventually,
  fill,
  fixture,
  HAND_IN,
  LAB,
  LESSON,
  marksOf,
  openPage,
  openPupils,
  PAGE,
  pupilsIn,
  QUIZ,
  refusing,
  stateOf,
  storedText,
  wordsIn,
} from '../lesson-page.js';
import { find, push, rendered, textOf, until } from '../support.js';

const isStored = (text) => eventually(async () => (await storedText()).includes(text));

const FULL = ['IDBObjectStore.put', 'Storage.setItem'];
const DENIED = ['IDBFactory.open', 'IDBDatabase.transaction', 'Storage.getItem', 'Storage.setItem'];

async function work(page) {
  await answer(page.quiz, '10');
  page.lab.value = 'mine';
  await fill(find(page.handIn, '.name'), 'Ola');
  await isStored('Ola');
  return page;
}

describe('what is on screen', () => {
  it('stays when the site’s data is cleared, and is saved again', async () => {
    const page = await work(await openPage(PAGE));
    await clearSiteData();
    await isStored('mine');
    expect(stateOf(page)).to.eql(['✓✗○○○', 'mine', 'Ola']);
    expect(stateOf(await page.reload())).to.eql(['✓✗○○○', 'mine', 'Ola']);
  });

  it('stays hers when records vanish unannounced, and someone else starts in another tab', async () => {
    const page = await work(await openPage(PAGE, { prepare: deaf }));
    await accessRecords(null);
    const other = await openPage(PAGE);
    await answer(other.quiz, '0');
    page.lab.value += '!';
    await isStored('mine!');
    await eventually(async () => (await pupilsIn(other.handIn)).length === 2);
    expect(stateOf(page)).to.eql(['✓✗○○○', 'mine!', 'Ola']);
    expect(marksOf(other.quiz)).to.equal('✗○○○○');
  });

  for (const [kind, methods] of Object.entries({ full: FULL, denied: DENIED })) {
    it(`stays when storage becomes ${kind}, can be handed in, and is saved when that ends`, async () => {
      const page = await work(await openPage(PAGE, { prepare: refusing(methods, false) }));
      page.window.isRefusing = true;
      page.lab.value += '!';
      await answer(page.quiz, '1');
      await until(() => wordsIn(page.quiz).includes('cannot be saved'));
      expect(stateOf(page)).to.eql(['✓✗✓○○', 'mine!', 'Ola']);
      expect([...codesIn(page.handIn.toText())][0].handIn.lessons[0].entries.get('exit').marks).to.equal('101');

      page.window.isRefusing = false;
      await until(() => !wordsIn(page.quiz).includes('cannot be saved'));
      expect(stateOf(await openPage(PAGE))).to.eql(['✓✗✓○○', 'mine!', 'Ola']);
    });
  }

  it('does not overwrite what could not be read when the page opened', async () => {
    (await work(await openPage(PAGE))).close();
    const page = await openPage(PAGE, { prepare: refusing(DENIED) });
    page.lab.value = 'meanwhile';
    await until(() => wordsIn(page.quiz).includes('cannot be saved'));
    page.window.isRefusing = false;
    await isStored('meanwhile');
    expect(page.lab.value).to.equal('meanwhile');
    const again = await openPage(PAGE);
    expect([stateOf(again), await pupilsIn(again.handIn)]).to.eql([
      ['✓✗○○○', 'mine', 'Ola'],
      ['No name 1 lesson', 'Ola 1 lesson'],
    ]);
  });

  it('outlasts a page that closes before the database has it, and leaves no backup behind', async () => {
    const page = await openPage(PAGE, { prepare: refusing(['IDBObjectStore.put'], false) });
    await work(page);
    page.window.isRefusing = true;
    page.lab.value = 'at the last moment';
    page.close();
    expect((await openPage(PAGE)).lab.value).to.equal('at the last moment');
    await until(() => localStorage.length === 0);
    expect(await storedText()).to.include('at the last moment');
  });
});

describe('the database', () => {
  it('gets from an open tab what a closing one could only back up', async () => {
    const open = await openPage(LAB);
    const closing = await openPage(LAB, { prepare: refusing(['IDBObjectStore.put']) });
    closing.lab.value = 'at the last moment';
    closing.close();
    await until(() => open.lab.value === 'at the last moment');
    await isStored('at the last moment');
  });

  it('loses no answer of one tab to another that saves all the time', async () => {
    const markup = `<snake-quiz id="exit" ask="kk" questions="20"></snake-quiz>${LAB}`;
    const [typing, answering] = [await openPage(markup, { prepare: deaf }), await openPage(markup, { prepare: deaf })];
    let keys = 0;
    for (const mark of '10'.repeat(10)) {
      typing.lab.value = `key ${++keys}`;
      await answer(answering.quiz, mark);
      typing.lab.value = `key ${++keys}`;
    }
    typing.close();
    const { quiz, lab } = await answering.reload();
    expect([marksOf(quiz), lab.value]).to.eql(['✓✗'.repeat(10), 'key 40']);
  });

  it('has room for eight versions of 480 kB beside 30 pupils’ programs', async function () {
    this.timeout(60_000);
    const record = JSON.parse(await fixture('work/v2.json'));
    const versions = Array.from({ length: 8 }, (_, at) => ({ language: 'program', code: `${at}`.repeat(20_000), at }));
    record.work.drafts = { program: { versions } };
    const keys = Array.from({ length: 60 }, (_, n) => `work:pupil${n % 30}:/lesson${n}`);
    await accessRecords(Object.fromEntries(keys.map((key) => [key, JSON.stringify(record)])));

    const first = await openPage(LAB);
    // One long line, of which the editor draws only a part.
    const program = (n) => `//${String(n).repeat(480_000)}`;
    for (let n = 1; n <= 8; n++) {
      first.lab.value = program(n);
      await rendered();
      if (n < 8) await push(first.lab, 'Start again');
    }
    await isStored(program(8));
    expect(wordsIn(first.lab)).not.to.include('cannot be saved');
    const { lab } = await first.reload();
    expect(lab.value === program(8)).to.equal(true);
    await push(lab, 'Bring my code back');
    expect([lab.value === program(7), (await pupilsIn(lab)).length]).to.eql([true, 31]);
  });

  it('never opens as the earlier pupil when it was too full to take a change of pupil', async () => {
    const page = await work(await openPage(PAGE, { prepare: refusing(FULL, false) }));
    page.window.isRefusing = true;
    await becomePupil(page.handIn, 'Jan');
    await until(() => wordsIn(page.quiz).includes('cannot be saved'));
    await eventually(async () => !(await accessRecords()).current);
    page.close();

    const again = await openPage(PAGE);
    expect([marksOf(again.quiz), find(again.handIn, '.name').value]).to.eql(['○○○○○', '']);
    expect(textOf(find(find(again.handIn, 'snake-pupil'), '.who'))).to.include('Have you worked here before?');
    expect(await pupilsIn(again.handIn)).to.eql(['Ola 1 lesson']);
  });

  it('offers work back when the list of pupils is damaged, and keeps a change of pupil', async () => {
    (await work(await openPage(PAGE))).close();
    await accessRecords({ pupils: '{"v":2,"al', current: '' });
    const first = await openPage(PAGE);
    expect([marksOf(first.quiz), await pupilsIn(first.handIn)]).to.eql(['○○○○○', ['No name 1 lesson']]);
    await becomePupil(first.handIn, 'Jan');

    const { quiz, handIn } = await first.reload();
    expect(find(handIn, '.name').value).to.equal('Jan');
    find(await openPupils(handIn), '.pupil').click();
    await until(() => marksOf(quiz) === '✓✗○○○');
  });

  it('leaves a later version’s record alone, says so, and keeps new work', async () => {
    const later = { current: '{"v":2,"pupilId":"k3j9","chosenAt":1}', [`work:k3j9:${LESSON}`]: '{"v":3}' };
    await accessRecords(later);
    const first = await openPage(QUIZ);
    await answer(first.quiz, '1');
    const { quiz } = await first.reload();
    expect(wordsIn(quiz)).to.match(/Question 2 of 5.*cannot be read/);
    expect(await accessRecords()).to.include(later);
  });

  it('opens records of version 2 whole', async () => {
    const { pupils, current } = JSON.parse(await fixture('work/pupils-v2.json'));
    const texts = { pupils: JSON.stringify(pupils), current: JSON.stringify(current) };
    await accessRecords({ ...texts, [`work:k3j9:${LESSON}`]: await fixture('work/v2.json') });
    const page = await openPage(PAGE);
    expect(stateOf(page)).to.eql(['✓✗○○○', 'class Queue:\n    pass\n', 'Pupil B']);
    expect([...codesIn(page.handIn.toText())][0].handIn).to.deep.include({ token: '8q7w', joined: ['5t6u'] });
  });

  it('takes over a backup of version 1', async () => {
    localStorage.setItem('snake-classroom:unsaved:4r5t', await fixture('work/unsaved-v1.json'));
    expect(marksOf((await openPage(QUIZ)).quiz)).to.equal('✗✓○○○');
  });
});

describe('a browser is asked to keep the work', () => {
  const SHORT = `<snake-quiz id="exit" ask="kk" questions="2"></snake-quiz>${HAND_IN}`;
  const answering = (isGranted, asked) => (window) => {
    const value = { persisted: async () => false, persist: async () => asked.push(true) && isGranted };
    Object.defineProperty(window.navigator, 'storage', { value });
  };

  it('once there is some; if it will not, finishing leads to the file', async () => {
    const asked = [];
    const { quiz, handIn, reload } = await openPage(SHORT, { prepare: answering(false, asked) });
    expect(asked).to.have.length(0);
    await answer(quiz, '1');
    expect(wordsIn(quiz)).not.to.include('may erase');
    await answer(quiz, '1');
    await push(quiz, 'Go to the hand-in');
    expect([asked.length, handIn.shadowRoot.activeElement]).to.eql([1, find(handIn, '.name')]);
    expect(wordsIn((await reload()).handIn)).to.include('may erase');
  });

  it('and if it will, nothing more is said', async () => {
    const { quiz, handIn } = await openPage(SHORT, { prepare: answering(true, []) });
    await answer(quiz, '11');
    expect(wordsIn(quiz) + wordsIn(handIn)).not.to.include('may erase');
  });
});

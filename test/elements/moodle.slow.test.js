import { expect } from 'chai';
import { Moodle } from '../support/moodle.js';
import {
  answer,
  eventually,
  fill,
  fixture,
  forgetAll,
  HAND_IN,
  LAB,
  marksOf,
  openPage,
  QUIZ,
  refusing,
  restore,
  servedAt,
  STARTER,
  storedText,
  wordsIn,
} from './lesson-page.js';
import { find, push, rendered, until } from './support.js';

const ASKED = /marks from your last visit/;
const NAMED = '<div data-snake-lesson="7-queue.html"></div>';
const folderAt = (revision, context = 41) => `/pluginfile.php/${context}/mod_scorm/content/${revision}`;

function launch(moodle, markup = QUIZ, { mode, path } = {}) {
  window.API = moodle.launch(mode);
  return openPage(markup, { prepare: path && servedAt(path) });
}

/** A whole visit. A mark is answered, and each - or + loses or regains the network. */
async function visit(moodle, steps) {
  const { quiz, close } = await launch(moodle);
  for (const step of steps) {
    if ('+-'.includes(step)) moodle.isReachable = step === '+';
    else await answer(quiz, step);
  }
  close();
  moodle.isReachable = true;
}

describe('in Moodle', () => {
  afterEach(() => delete window.API);

  for (const onLoss of ['false', 'throw']) {
    it(`the retry carries all that a failed commit did (${onLoss})`, async () => {
      const moodle = new Moodle({ onLoss });
      const { quiz } = await launch(moodle);
      await answer(quiz, '11');
      moodle.isReachable = false;
      await answer(quiz, '101');
      expect(wordsIn(quiz)).to.include('it will try again');
      moodle.isReachable = true;
      await until(() => !wordsIn(quiz).includes('it will try again'));
      expect([moodle.marks, moodle.grade, moodle.tracks['cmi.core.exit']]).to.eql(['11101', '80 completed', '']);
      expect(moodle.interactions).to.eql([1, 2, 3, 4, 5].map((n) => `exit_${n}_kk`));
      expect(moodle.tracks['cmi.interactions.3.result']).to.equal('wrong');
    });
  }

  it('answers given offline are sent when the network is back, though it said "true"', async () => {
    const moodle = new Moodle({ onLoss: 'true' });
    const { quiz, window } = await launch(moodle);
    Object.defineProperty(window.navigator, 'onLine', { get: () => moodle.isReachable });
    moodle.isReachable = false;
    await answer(quiz, '101');
    expect([moodle.marks, /is offline/.test(wordsIn(quiz))]).to.eql([undefined, true]);
    moodle.isReachable = true;
    window.dispatchEvent(new Event('online'));
    await rendered();
    expect([moodle.marks, moodle.grade, /is offline/.test(wordsIn(quiz))]).to.eql(['101', '40 incomplete', false]);
  });

  for (const onLoss of ['false', 'true']) {
    for (const [steps, marks, grade] of [
      ['-101', '101', '40 incomplete'],
      ['1-11', '111', '60 incomplete'],
      ['1111-1', '11111', '100 completed'],
      ['-1+0', '10', '20 incomplete'],
    ]) {
      it(`${steps}, where a lost commit gives "${onLoss}", is whole after the next launch`, async () => {
        const moodle = new Moodle({ onLoss });
        await visit(moodle, steps);
        const { quiz } = await launch(moodle);
        await until(() => moodle.marks === marks && moodle.grade === grade);
        expect(marksOf(quiz).replace(/○/g, '')).to.have.length(marks.length);
        expect(wordsIn(quiz)).not.to.match(ASKED);
      });
    }
  }

  it('a score that was lost unnoticed arrives with the last answer', async () => {
    const moodle = new Moodle({ onLoss: 'true' });
    await visit(moodle, '111-1+0');
    expect(moodle.grade).to.equal('80 completed');
  });

  it('where all was lost, she is asked, on each visit until she says', async () => {
    const moodle = new Moodle({ onLoss: 'true' });
    moodle.isReachable = false;
    await visit(moodle, '110');
    const ignored = await launch(moodle);
    expect([marksOf(ignored.quiz), ASKED.test(wordsIn(ignored.quiz))]).to.eql(['○○○○○', true]);
    ignored.close();

    const { quiz } = await launch(moodle);
    expect(moodle.marks).to.equal(undefined);
    await push(quiz, 'Send those marks');
    expect([marksOf(quiz), moodle.marks, moodle.grade]).to.eql(['✓✓✗○○', '110', '40 incomplete']);
    expect(wordsIn(quiz)).not.to.match(ASKED);
  });

  it('a new attempt gets none of the last one’s marks, and she is asked only once', async () => {
    const moodle = new Moodle();
    await visit(moodle, '00000');
    moodle.startNewAttempt();
    const first = await launch(moodle);
    await push(first.quiz, 'This is a new attempt');
    await answer(first.quiz, '1');
    first.close();
    const { quiz } = await launch(moodle);
    expect([marksOf(quiz), moodle.marks, ASKED.test(wordsIn(quiz))]).to.eql(['✓○○○○', '1', false]);
  });

  it('she is not asked about marks that it has been seen to have', async () => {
    const moodle = new Moodle();
    await visit(moodle, '00');
    await visit(moodle, '');
    moodle.startNewAttempt();
    const { quiz } = await launch(moodle);
    expect([marksOf(quiz), ASKED.test(wordsIn(quiz))]).to.eql(['○○○○○', false]);
  });

  for (const [kind, markup] of [
    ['names its lesson', NAMED + LAB],
    ['does not', LAB],
  ]) {
    it(`the code is still there when a package that ${kind} is replaced`, async () => {
      const moodle = new Moodle();
      const first = await launch(moodle, markup, { path: `${folderAt(1)}/index.html` });
      first.lab.value = 'mine';
      first.close();
      expect((await launch(moodle, markup, { path: `${folderAt(2)}/index.html` })).lab.value).to.equal('mine');
    });
  }

  it('code follows a lesson’s name to a new address, but not to another lesson or learner', async () => {
    const first = await launch(new Moodle(), NAMED + LAB, { path: '/packages/ab12/index.html' });
    first.lab.value = 'mine';
    first.close();
    const codeOf = async (learner, markup, folder) => {
      const { lab, close } = await launch(new Moodle({ learner }), markup, { path: `/packages/${folder}/index.html` });
      const code = lab.value.slice(0, 5);
      close();
      return code;
    };
    expect(await codeOf('one', NAMED + LAB, 'cd34')).to.equal('mine');
    expect(await codeOf('one', NAMED.replace('7', '8') + LAB, 'ef56')).to.equal('class');
    expect(await codeOf('two', NAMED + LAB, 'cd34')).to.equal('class');
  });

  it('what earlier releases kept under an earlier revision opens, and what they owed is sent', async () => {
    const work = { ...JSON.parse(await fixture('work/v1.json')), isOwed: true };
    localStorage.setItem(`snake-classroom:work:lms%3Aone:${folderAt(3)}/7-queue`, JSON.stringify(work));
    localStorage.setItem(`snake-classroom:drafts:${folderAt(1, 42)}/index.html:lab`, await fixture('drafts/v1.json'));
    const moodle = new Moodle();
    const second = await launch(moodle, NAMED + QUIZ + LAB, { path: `${folderAt(4)}/index.html` });
    await until(() => moodle.marks === '10');
    expect(second.lab.value).to.equal('class Queue:\n    pass\n');
    second.close();
    const first = await launch(moodle, NAMED.replace('7', '8') + LAB, { path: `${folderAt(2, 42)}/index.html` });
    expect(first.lab.value).to.include('żółw');
  });

  it('gets the marks though the browser’s database never answers', async () => {
    const moodle = new Moodle();
    window.API = moodle.launch();
    const prepare = (window) => {
      window.IDBFactory.prototype.open = () => ({});
    };
    const { quiz, lab } = await openPage(QUIZ + LAB, { prepare });
    await answer(quiz, '10');
    expect([moodle.marks, /code cannot be saved/.test(wordsIn(lab))]).to.eql(['10', true]);
  });

  for (const [kind, wasSeen] of [
    ['has had', true],
    ['may have lost', false],
  ]) {
    it(`a database that recovers adds to a new attempt no marks that the LMS ${kind}`, async () => {
      const moodle = new Moodle();
      await visit(moodle, '1111');
      if (wasSeen) await visit(moodle, '');
      // Any page moves a closed tab's backup into the database.
      delete window.API;
      const other = await openPage(QUIZ, { query: '?other' });
      await until(() => localStorage.length === 0);
      other.close();

      moodle.startNewAttempt();
      window.API = moodle.launch();
      const first = await openPage(QUIZ + LAB, { prepare: refusing(['IDBDatabase.transaction']) });
      await answer(first.quiz, '0');
      first.lab.value = 'typed meanwhile';
      first.window.isRefusing = false;
      await eventually(async () => (await storedText()).includes('typed meanwhile'));
      const marksIn = ({ quiz }) => [marksOf(quiz), moodle.marks, ASKED.test(wordsIn(quiz))];
      expect(marksIn(first)).to.eql(['✗○○○○', '0', !wasSeen]);
      if (!wasSeen) await push(first.quiz, 'This is a new attempt');
      first.close();
      expect(marksIn(await launch(moodle))).to.eql(['✗○○○○', '0', false]);
    });
  }

  it('a preview shows her code, and keeps nothing', async () => {
    const moodle = new Moodle();
    const real = await launch(moodle, LAB);
    real.lab.value = 'mine';
    real.close();
    const preview = await launch(moodle, LAB, { mode: 'browse' });
    preview.lab.value += ' in the preview';
    expect(preview.lab.value).to.equal('mine in the preview');
    preview.close();
    expect((await launch(moodle, LAB)).lab.value).to.equal('mine');
    expect((await storedText()) + JSON.stringify(localStorage)).not.to.include('preview');
  });

  it('a hand-in gives its marks to the learner who made it, and to no other', async () => {
    const page = QUIZ + LAB + HAND_IN;
    const first = await launch(new Moodle(), page);
    first.lab.value = 'hers';
    await answer(first.quiz, '111');
    await fill(find(first.handIn, '.name'), 'Ola');
    const code = first.handIn.toText();
    first.close();
    await forgetAll();

    const another = new Moodle({ learner: 'two' });
    const his = await launch(another, page);
    await fill(find(his.handIn, 'details textarea'), code);
    expect([his.lab.value.includes(STARTER), /cannot count here/.test(wordsIn(his.handIn))]).to.eql([true, true]);
    await restore(his.handIn, code);
    expect([marksOf(his.quiz), his.lab.value, another.marks]).to.eql(['○○○○○', 'hers', undefined]);
    his.close();

    const own = new Moodle();
    await restore((await launch(own, page)).handIn, code);
    expect(own.marks).to.equal('111');
  });
});

import { expect } from 'chai';
import { Scorm12API } from 'scorm-again/scorm12';
import { right } from '../fixtures/lab/queue/javascript.js';
import {
  answer,
  fixture,
  forgetAll,
  HAND_IN,
  LAB,
  marksOf,
  openPage,
  PATH,
  QUIZ,
  STARTER,
  wordsIn,
} from './lesson-page.js';
import { find, rendered, until } from './support.js';

/**
 * Launches a page from an LMS that holds `cmi`. scorm-again accepts over-long data and writes after the finish, so
 * each call is listed with its error code. `lms.refuses(name, key)` may fail a call.
 */
async function launch(markup = QUIZ, { core, ...cmi } = {}, refuses = () => false) {
  const runtime = new Scorm12API({ logLevel: 5 });
  runtime.loadFromJSON({ cmi: { ...cmi, core: { student_id: 'one', lesson_status: 'not attempted', ...core } } });
  const lms = { calls: [], refuses, record: () => JSON.parse(JSON.stringify(runtime.cmi)) };
  let isRefused = false;
  const call = (name, ...args) => {
    if (name === 'LMSGetLastError') return isRefused ? '101' : runtime.LMSGetLastError();
    isRefused = lms.refuses(name, args[0]);
    if (isRefused) return name === 'LMSGetValue' ? '' : 'false';
    const result = runtime[name](...args);
    lms.calls.push({ name, key: args[0], value: args[1], error: runtime.LMSGetLastError() });
    return result;
  };
  window.API = new Proxy({}, { get: (_, name) => call.bind(null, name) });
  lms.written = () => lms.calls.filter(({ name }) => name === 'LMSSetValue').map(({ key, value }) => `${key}=${value}`);
  return { ...(await openPage(markup)), lms };
}

/** What an LMS hands to the same pupil's next visit. */
function resumed(lms) {
  const { suspend_data, core } = lms.record();
  return { suspend_data, core: { lesson_status: core.lesson_status, score: core.score, entry: 'resume' } };
}

const isWrite = (name) => name === 'LMSSetValue' || name === 'LMSCommit';

describe('in a SCORM 1.2 LMS', () => {
  afterEach(() => delete window.API);

  it('a lesson is suspended until it is complete, has its time, and no call is an error', async () => {
    const first = await launch();
    await answer(first.quiz, '10');
    first.close();
    expect(first.lms.record().core).to.deep.include({ lesson_status: 'incomplete', exit: 'suspend' });

    await forgetAll();
    const { quiz, lms, close } = await launch(QUIZ, resumed(first.lms));
    await answer(quiz, '111');
    close();
    expect(lms.record().core).to.deep.include({ lesson_status: 'completed', exit: '' });
    expect(lms.record().core.score.raw).to.equal('80');
    expect(lms.written().at(-1)).to.match(/^cmi\.core\.session_time=00:00:\d\d$/);
    expect(lms.calls.at(-1).name).to.equal('LMSFinish');
    expect([...first.lms.calls, ...lms.calls].filter(({ error }) => error !== '0')).to.eql([]);
    expect(lms.written().filter((line) => line.includes('.id='))).to.eql(
      [3, 4, 5].map((n) => `cmi.interactions.${n - 3}.id=exit_${n}_kk`),
    );
  });

  it('each question is an interaction', async () => {
    const { quiz, lms } = await launch();
    await answer(quiz, '10');
    const interactions = Object.values(lms.record().interactions);
    expect(interactions.map(({ id, type, result, weighting }) => [id, type, result, weighting].join(' '))).to.eql([
      'exit_1_kk numeric correct 1',
      'exit_2_kk numeric wrong 1',
    ]);
    const { student_response: given, correct_responses: wanted } = interactions[1];
    expect(given - wanted[0].pattern).to.equal(1);
  });

  it('one that keeps no interactions is no trouble', async () => {
    const { quiz, lms } = await launch(QUIZ, {}, (_, key) => /interactions/.test(key));
    await answer(quiz, '1');
    expect([lms.record().core.score.raw, /cannot/.test(wordsIn(quiz))]).to.eql(['20', false]);
  });

  it('fifty questions stay within 4,096 characters, and resume', async () => {
    const markup = '<snake-quiz id="exit" ask="size" questions="50"></snake-quiz>';
    const first = await launch(markup);
    await answer(first.quiz, '0'.repeat(49));
    const states = first.lms.calls.filter(({ key, value }) => key === 'cmi.suspend_data' && value);
    expect(Math.max(...states.map(({ value }) => value.length))).to.be.within(3900, 4096);
    expect(Object.keys(first.lms.record().interactions)).to.have.length(49);
    first.close();
    await forgetAll();
    expect(wordsIn((await launch(markup, resumed(first.lms))).quiz)).to.include('Question 50 of 50');
  });

  for (const [core, written] of [
    [{ lesson_mode: 'browse' }, ['cmi.core.lesson_status=browsed']],
    [{ lesson_mode: 'browse', lesson_status: 'incomplete' }, []],
    [{ lesson_mode: 'review', lesson_status: 'completed' }, []],
    [{ credit: 'no-credit' }, []],
  ]) {
    it(`${JSON.stringify(core)} spends nothing`, async () => {
      const preview = await launch(QUIZ, { core });
      await answer(preview.quiz, '00000');
      expect(wordsIn(preview.quiz)).to.include('not recorded');
      preview.close();
      expect(preview.lms.written()).to.eql(written);
      expect(marksOf((await launch()).quiz)).to.equal('○○○○○');
    });
  }

  it('each learner has his own code and mark, and the code stays in the browser', async () => {
    const one = await launch(LAB + HAND_IN, { core: { student_name: 'One, Pupil' } });
    one.lab.value = right.spare;
    await one.lab.run();
    expect([find(one.handIn, '.name').value, find(one.handIn, '.who')]).to.eql(['One, Pupil', undefined]);
    one.close();
    expect(one.lms.written().join()).not.to.include('enqueue');

    const two = await launch(LAB, { core: { student_id: 'two' } });
    expect([two.lab.value.includes(STARTER), /Mark earned/.test(wordsIn(two.lab))]).to.eql([true, false]);
    two.close();
    const { lab } = await launch(LAB, resumed(one.lms));
    expect([lab.value, /Mark earned/.test(wordsIn(lab))]).to.eql([right.spare, true]);
  });

  it('the first release’s state resumes, and its draft goes only to a learner who has been here', async () => {
    localStorage.setItem(`snake-classroom:drafts:${PATH}:lab`, await fixture('drafts/v1.json'));
    const before = { suspend_data: await fixture('progress/version-1.json'), core: { lesson_status: 'incomplete' } };
    const visits = [{ core: { student_id: 'new' } }, before, { core: { student_id: 'two', entry: 'resume' } }, before];
    const seen = [];
    for (const cmi of visits) {
      const { quiz, lab, close } = await launch(QUIZ + LAB, cmi);
      seen.push(`${marksOf(quiz)} ${lab.value.includes('żółw')}`);
      close();
    }
    expect(seen).to.eql(['○○○○○ false', '✓✗○○○ true', '○○○○○ false', '✓✗○○○ true']);
  });

  it('a new attempt starts afresh, but keeps the code', async () => {
    const first = await launch(QUIZ + LAB);
    first.lab.value = 'mine';
    await answer(first.quiz, '00');
    first.close();
    const { quiz, lab } = await launch(QUIZ + LAB);
    expect([marksOf(quiz), lab.value]).to.eql(['○○○○○', 'mine']);
  });

  it('two tabs do not take each other’s answers out of the state', async () => {
    const markup = `${QUIZ}<snake-quiz id="other" ask="kk"></snake-quiz>`;
    const [one, two] = [await launch(markup), await launch(markup)];
    await answer(one.quiz, '11');
    await answer(two.quiz.nextElementSibling, '1');
    await until(() => two.lms.record().core.score.raw === '30');
    expect(JSON.parse(two.lms.record().suspend_data).entries).to.have.keys('exit', 'other');
  });

  it('practice, and a lab that fails, earn no score', async () => {
    const { page, lab, lms } = await launch(`<snake-quiz id="try" ask="kk" practice></snake-quiz>${QUIZ}${LAB}`);
    await answer(page.getElementById('try'), '1');
    await lab.run();
    expect(lms.written().join()).to.include('suspend_data').and.not.include('score');
  });

  it('a refused last write is tried again', async () => {
    const { quiz, lms } = await launch();
    await answer(quiz, '1111');
    lms.refuses = isWrite;
    await answer(quiz, '1');
    expect(wordsIn(quiz)).to.include('it will try again');
    lms.refuses = () => false;
    await until(() => !wordsIn(quiz).includes('it will try again'));
    expect([lms.record().core.score.raw, lms.record().core.lesson_status]).to.eql(['100', 'completed']);
    expect(Object.keys(lms.record().interactions)).to.have.length(5);
  });

  it('what it never took goes to it on the next visit', async () => {
    const first = await launch(QUIZ + LAB, {}, isWrite);
    await answer(first.quiz, '111');
    first.close();
    const { lms } = await launch(QUIZ + LAB);
    await until(() => lms.record().core.score.raw);
    expect([lms.record().core.score.raw, Object.keys(lms.record().interactions).length]).to.eql(['50', 3]);
  });

  it('a state that it fails to give is not overwritten, and is taken up when it comes', async () => {
    const suspend_data = JSON.stringify({ v: 1, entries: { exit: { marks: '11111', seed: 7 } } });
    const isRead = (name, key) => name === 'LMSGetValue' && key === 'cmi.suspend_data';
    const { quiz, lms } = await launch(QUIZ, { suspend_data }, isRead);
    await answer(quiz, '0');
    expect(lms.record().suspend_data).to.equal(suspend_data);
    lms.refuses = () => false;
    await until(() => marksOf(quiz) === '✓✓✓✓✓');
    expect(lms.record().core.score.raw).to.equal('100');
  });

  it('saving goes on after Back has brought the page out of the cache', async () => {
    const { quiz, lms, hide, window } = await launch();
    hide(true);
    window.dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
    await answer(quiz, '1');
    expect([lms.record().core.score.raw, lms.calls.some(({ name }) => name === 'LMSFinish')]).to.eql(['20', false]);
  });

  it('nothing is written after the finish, and the pupil is told how to go on', async () => {
    const { quiz, lms, hide } = await launch();
    hide(false);
    await answer(quiz, '1');
    expect(wordsIn(quiz)).to.match(/cannot be saved.*Open the lesson again/);
    expect(lms.calls.findIndex(({ name }) => name === 'LMSFinish')).to.equal(lms.calls.length - 1);
    expect(marksOf((await launch()).quiz)).to.equal('✓○○○○');
  });

  it('one that will not start leaves the work to the next keeper', async () => {
    const listening = new AbortController();
    const heard = [];
    const speakSplice = ({ data, source }) => {
      heard.push(data);
      if (data.subject === 'SPLICE.getState') source.postMessage({ ...data, subject: 'SPLICE.getState.response' }, '*');
    };
    addEventListener('message', speakSplice, { signal: listening.signal });
    const { quiz, lms } = await launch(QUIZ, {}, (name) => name === 'LMSInitialize');
    await answer(quiz, '1');
    await until(() => heard.some(({ score }) => score === 0.2));
    await rendered();
    listening.abort();
    expect([lms.calls, /cannot/.test(wordsIn(quiz))]).to.eql([[], false]);
  });
});

import { expect } from 'chai';
import { answer, eventually, LAB, marksOf, openPage, QUIZ, storedText, wordsIn } from './lesson-page.js';
import { until } from './support.js';

const FULL_MARKS = { v: 1, entries: { exit: { marks: '11111', seed: 7 } } };
let listening;

/** Starts to listen as a SPLICE host. `host.reply` is added to each response; `host.isLosing` drops reports. */
function listen(state, reply = {}) {
  const host = { state, reply, heard: [], scores: [] };
  const hear = ({ data, source }) => {
    host.heard.push(data);
    if (data.subject === 'SPLICE.getState') {
      const response = { subject: 'SPLICE.getState.response', message_id: data.message_id };
      source?.postMessage({ ...response, ...(host.reply.error ? {} : { state: host.state }), ...host.reply }, '*');
    } else if (data.subject === 'SPLICE.reportScoreAndState' && !host.isLosing) {
      host.state = data.state;
      host.scores.push(data.score);
    }
  };
  addEventListener('message', hear, { signal: listening.signal });
  return host;
}

/** Canvas acknowledges the few subjects that it knows, and answers any other with an error. */
function listenAsCanvas() {
  const refused = [];
  const hear = ({ data: { subject, message_id }, source }) => {
    if (!subject || subject.endsWith('.response')) return;
    const error = subject === 'lti.frameResize' ? undefined : { code: 'unsupported_subject' };
    if (error) refused.push(subject);
    source?.postMessage({ subject: `${subject}.response`, message_id, ...(error && { error }) }, '*');
  };
  addEventListener('message', hear, { signal: listening.signal });
  return refused;
}

describe('in a SPLICE host', () => {
  beforeEach(() => {
    listening = new AbortController();
  });
  afterEach(() => listening.abort());

  it('every message has an id of its own, and none holds code', async () => {
    const host = listen(null);
    const { quiz, lab } = await openPage(QUIZ + LAB);
    lab.value = 'my secret';
    await answer(quiz, '10');
    await until(() => host.scores.length === 2);
    const ids = host.heard.map(({ message_id }) => message_id);
    expect(new Set(ids.filter(Boolean)).size).to.equal(ids.length);
    expect(host.state.entries.exit.answers).to.have.length(2);
    expect(JSON.stringify(host.heard)).not.to.include('secret');
  });

  it('a state that it cannot give yet is never overwritten', async () => {
    const host = listen(FULL_MARKS, { error: { code: 'unavailable' } });
    const { quiz } = await openPage(QUIZ);
    await answer(quiz, '1');
    const asked = host.heard.length;
    // By then a silent host would have been told.
    await until(() => host.heard.length >= asked + 5);
    expect([host.scores, /try again/.test(wordsIn(quiz))]).to.eql([[], true]);
    host.reply = {};
    await until(() => host.scores.length > 0);
    expect([host.scores, host.state.entries.exit.marks]).to.eql([[1], '11111']);
  });

  it('one that starts listening late is asked again', async () => {
    const { quiz } = await openPage(QUIZ);
    const host = listen(FULL_MARKS);
    await until(() => wordsIn(quiz).includes('5 of 5'));
    expect(host.scores).to.eql([]);
  });

  it('one that starts listening just after an answer is not overwritten', async () => {
    const { quiz } = await openPage(QUIZ);
    await answer(quiz, '1');
    const host = listen(FULL_MARKS);
    await until(() => host.scores.length > 0);
    expect([host.scores, host.state.entries.exit.marks]).to.eql([[1], '11111']);
  });

  it('each user that it names has her own code', async () => {
    const host = listen(null);
    const seen = [];
    for (const user of ['one', 'two', 'one']) {
      host.reply = { user_id: user };
      const { lab, close } = await openPage(QUIZ + LAB);
      seen.push(lab.value.slice(0, 5));
      lab.value = user;
      close();
    }
    expect(seen).to.eql(['class', 'class', 'one']);
  });

  it('Canvas, which is none, gives no warning, and the work is in the browser', async () => {
    const refused = listenAsCanvas();
    const first = await openPage(QUIZ + LAB);
    await answer(first.quiz, '10');
    await until(() => refused.includes('SPLICE.reportScoreAndState'));
    expect(wordsIn(first.quiz) + wordsIn(first.lab)).not.to.include('cannot');
    expect(marksOf((await first.reload()).quiz)).to.equal('✓✗○○○');
  });

  for (const user of [{}, { user_id: 'one' }]) {
    it(`one that keeps no state resumes from the browser, with ${JSON.stringify(user)}`, async () => {
      const host = listen(null, { ...user, state: null });
      const first = await openPage(QUIZ);
      await answer(first.quiz, '10');
      const { quiz } = await first.reload();
      await answer(quiz, '1');
      await until(() => host.scores.at(-1) === 0.4);
      expect([marksOf(quiz), /cannot|last visit/.test(wordsIn(quiz))]).to.eql(['✓✗✓○○', false]);
    });

    it(`marks that it has shown are not brought back once it has none, with ${JSON.stringify(user)}`, async () => {
      const host = listen(null, user);
      const first = await openPage(QUIZ);
      await answer(first.quiz, '10');
      await eventually(async () => /confirmed[^}]*10/.test(await storedText()));
      first.close();
      host.state = null;
      await until(() => host.scores.length === 2);
      expect(marksOf((await openPage(QUIZ)).quiz)).to.equal('○○○○○');
    });
  }

  it('a report that it lost is sent again on the next visit', async () => {
    const host = listen(null, { user_id: 'one' });
    const first = await openPage(QUIZ);
    await answer(first.quiz, '1');
    await until(() => host.scores.length === 1);
    host.isLosing = true;
    await answer(first.quiz, '1');
    await until(() => host.heard.some(({ score }) => score === 0.4));
    first.close();
    host.isLosing = false;
    await openPage(QUIZ);
    await until(() => host.scores.length === 2);
    expect([host.scores, host.state.entries.exit.marks]).to.eql([[0.2, 0.4], '11']);
  });

  /** A visit to a host that listens only after `act`. Gives what the host then holds, and what the page shows. */
  async function lateVisit(user, act) {
    const page = await openPage(QUIZ + LAB);
    const atFirst = `${marksOf(page.quiz)} ${page.lab.value.slice(0, 5)}`;
    await act(page);
    listening = new AbortController();
    const host = listen(null, { user_id: user });
    await until(() => !page.quiz.shadowRoot.querySelector('snake-pupil'));
    await answer(page.quiz, '1');
    await until(() => host.state?.entries.exit.marks.endsWith('1'));
    const code = page.lab.value.slice(0, 5);
    page.close();
    listening.abort();
    return [atFirst, host.state.entries.exit.marks, code];
  }

  it('one that names its learner late gets her early work, and the next learner does not', async () => {
    const work = (code) => (page) => {
      page.lab.value = code;
      return answer(page.quiz, '0');
    };
    expect(await lateVisit('one', work('hers'))).to.eql(['○○○○○ class', '01', 'hers']);
    expect(await lateVisit('two', work('his'))).to.eql(['○○○○○ class', '01', 'his']);
  });

  it('an answer left by someone who went before it listened is never reported as the next learner’s', async () => {
    const gone = await openPage(QUIZ + LAB);
    await answer(gone.quiz, '0');
    gone.close();
    expect(await lateVisit('two', (page) => answer(page.quiz, '0'))).to.eql(['✗○○○○ class', '1', 'class']);
  });
});

import { expect } from 'chai';
import { codesIn } from '../../src/work/hand-in/code.js';
import {
  answer,
  fill,
  forgetAll,
  HAND_IN,
  LAB,
  marksOf,
  openPage,
  openPupils,
  pupilsIn,
  QUIZ,
  restore,
  storedText,
  wordsIn,
} from './lesson-page.js';
import { buttonNamed, find, findAll, push, textOf, until } from './support.js';

const handInOf = (element) => [...codesIn(element.toText())][0].handIn;

describe('<snake-hand-in>', () => {
  const PAGE = QUIZ + LAB + HAND_IN;

  /** Works in two lessons, and gives the codes for one and for both. Nothing is left in the browser. */
  async function codesFromHome() {
    const other = await openPage(QUIZ, { query: '?id=2' });
    await answer(other.quiz, '0');
    other.close();
    const { quiz, lab, handIn, close } = await openPage(PAGE);
    await answer(quiz, '110');
    lab.value = 'from home';
    await fill(find(handIn, '.name'), '李 <b>');
    const lesson = handIn.toText();
    findAll(handIn, '[type=radio]')[1].click();
    const course = handIn.toText();
    close();
    await forgetAll();
    return { lesson, course };
  }

  it('restores one lesson, or the course, on another computer', async () => {
    const codes = await codesFromHome();
    const { quiz, lab, handIn } = await openPage(PAGE);
    const other = await openPage(QUIZ, { query: '?id=2' });
    await restore(handIn, `Hello\n${codes.lesson.replace(/.{1,40}/g, '> $&\n')}Bye`);
    expect([textOf(find(quiz, '.marks')), lab.value, find(handIn, '.name').value]).to.eql([
      '✓✓✗○○',
      'from home',
      '李 <b>',
    ]);
    expect(handIn.toText()).to.equal(codes.lesson);
    expect(wordsIn(other.quiz)).to.include('Question 1 of 5');

    await restore(handIn, codes.course);
    await until(() => wordsIn(other.quiz).includes('Question 2 of 5'));
    expect(findAll(await openPupils(handIn), '.pupil').map(textOf)).to.eql(['李 <b> 2 lessons']);
  });

  it('restores beside another pupil’s work, even one of the same name', async () => {
    const { lesson } = await codesFromHome();
    const { quiz, handIn } = await openPage(PAGE);
    await answer(quiz, '0');
    await fill(find(handIn, '.name'), '李 <b>');
    await restore(handIn, lesson);
    expect(textOf(find(quiz, '.marks'))).to.equal('✓✓✗○○');
    await push(handIn, 'Keep them apart');
    find(await openPupils(handIn), '.pupil').click();
    await until(() => marksOf(quiz) === '✗○○○○');
  });

  it('does not take a namesake for her because their work does not clash', async () => {
    const { lesson } = await codesFromHome();
    const { lab, handIn } = await openPage(PAGE);
    lab.value = 'the namesake’s';
    await fill(find(handIn, '.name'), '李 <b>');
    await restore(handIn, lesson);
    expect(await pupilsIn(handIn)).to.eql(['李 <b> (1) 1 lesson', '李 <b> (2) 1 lesson']);
    expect([lab.value, handInOf(handIn).joined]).to.eql(['from home', undefined]);
  });

  for (const name of ['李 <b>', '']) {
    it(`offers to join the work that she began here as “${name}”, and then hands in both under both ids`, async () => {
      const { lesson } = await codesFromHome();
      const homework = await openPage(QUIZ, { query: '?id=3' });
      await answer(homework.quiz, '11');
      const { quiz, handIn } = await homework.reload().then(() => openPage(PAGE));
      await fill(find(handIn, '.name'), name);
      const { token } = handInOf(handIn);
      await restore(handIn, lesson);
      await push(handIn, 'It is mine: join them');
      await until(() => handInOf(handIn).joined);

      findAll(handIn, '[type=radio]')[1].click();
      expect(handInOf(handIn)).to.deep.include({ token: [...codesIn(lesson)][0].handIn.token, joined: [token] });
      expect(handInOf(handIn).lessons.map(({ entries }) => entries.get('exit').marks)).to.eql(['110', '11']);
      expect([marksOf(quiz), await pupilsIn(handIn)]).to.eql(['✓✓✗○○', ['李 <b> 2 lessons']]);
    });
  }

  it('knows her own file by its id, whatever she has done since or now calls herself', async () => {
    const { quiz, handIn } = await openPage(PAGE);
    await answer(quiz, '1');
    await fill(find(handIn, '.name'), 'Ola');
    const code = handIn.toText();
    await answer(quiz, '0');
    await fill(find(handIn, '.name'), 'Aleksandra');
    await push(handIn, 'It is mine: correct the name');
    await restore(handIn, code);
    expect([marksOf(quiz), await pupilsIn(handIn)]).to.eql(['✓✗○○○', ['Aleksandra 1 lesson']]);
    expect(buttonNamed(handIn, 'Keep them apart')).to.equal(undefined);
  });

  it('refuses a code that is cut short or altered, and changes nothing', async () => {
    const { lesson } = await codesFromHome();
    const { handIn } = await openPage(PAGE);
    const refusals = {
      'cut short': lesson.slice(0, -40),
      altered: lesson.slice(0, 90) + lesson.slice(98),
      'no hand-in code': 'Hi',
    };
    for (const [cause, text] of Object.entries(refusals)) {
      await fill(find(handIn, 'details textarea'), text);
      await push(handIn, 'Restore');
      expect(textOf(find(handIn, 'details [role=status]'))).to.include(cause);
    }
    expect(await storedText()).not.to.match(/work:|pupils/);
  });

  it('says what a hand-in lacks', async () => {
    const { quiz, handIn } = await openPage(QUIZ + HAND_IN);
    await push(handIn, 'Save as a file');
    expect(textOf(find(handIn, '[role=status]'))).to.include('nothing to hand in');
    await answer(quiz, '1');
    await push(handIn, 'Copy the code');
    expect(textOf(find(handIn, '[role=status]'))).to.include('Type your name first');
  });
});

import { describe, expect, test } from 'vitest';
import { commonestIn } from '../../src/site/class/markbook.js';
import { ClassResults } from '../../src/site/class/results.js';
import { MAX_TEXT } from '../../src/work/hand-in/code.js';
import { classOf, queue } from './class-report.js';
import { codeOf, lessonWith, tracedLesson } from './hand-ins.js';
import { remarkAtOnce } from './remark-at-once.js';

const doubtsIn = ({ lines }) => [...lines.values()][0].results[0].cells.map(({ doubt }) => doubt);

test('marks come from the seeds, and not from what the code claims', async () => {
  const forged = queue('1001', 1);
  const entry = forged.entries.get('exit');
  entry.marks = '1111';
  for (const answer of entry.answers) Object.assign(answer, { marks: '1', mistakes: undefined, wanted: undefined });
  const { marks, notes, lessons } = await classOf(codeOf('A', [forged]));
  expect(marks).toEqual({ A: [2] });
  expect(notes.A).toContain('other marks than were claimed');
  expect(doubtsIn(lessons[0])).toEqual([undefined, 'changed', 'changed', undefined]);
  expect(commonestIn(lessons).reduce((sum, { times }) => sum + times, 0)).toBe(2);
});

test('a class is not called checked before it is', async () => {
  const classroom = new ClassResults(remarkAtOnce);
  await classroom.add([{ label: 'Text', text: codeOf('Pupil A', [lessonWith('3-ring', '10')]) }]);
  expect(classroom.checked).toBe(0);
  await classroom.check();
  expect(classroom.checked).toBeUndefined();
});

test('marks from the first release, and from the pupil’s own game, are shown as unchecked', async () => {
  const old = {
    name: '1-grid',
    outline: [],
    entries: new Map([['exit', { marks: '10', seed: 7 }]]),
    drafts: new Map(),
  };
  const inGame = queue('1', 1);
  delete inGame.entries.get('exit').answers[0].seed;
  const { marks, lessons } = await classOf(codeOf('A', [old, inGame]));
  expect(marks).toEqual({ A: [1, 1] });
  expect(lessons.map(doubtsIn)).toEqual([['trusted', 'trusted'], ['trusted']]);
});

test('the misconception that most pupils have comes first', async () => {
  const tail = (seed) => lessonWith('2-moving', '000000', { seed, ask: ['tail'] });
  const range = (seed) => lessonWith('6-shuffle', '0', { seed, ask: ['range'] });
  const { lessons } = await classOf(codeOf('A', [tail(1), range(1)]), codeOf('B', [range(2)]));
  expect(
    commonestIn(lessons).map(({ misconception, topics, pupils, times }) => [
      misconception,
      topics,
      pupils.length,
      times,
    ]),
  ).toEqual([
    ['dealtIsOut', ['fair'], 2, 2],
    ['swappedEnds', ['ends'], 1, 6],
  ]);
});

test('one misconception is one row, whichever topics it came up in', async () => {
  const offByOne = (ask, seed) => {
    const lesson = lessonWith(`${seed}-${ask}`, '1', { seed, ask: [ask] });
    const [answer] = lesson.entries.get('exit').answers;
    // As in a question on her own game, which is not marked again.
    Object.assign(answer, { seed: undefined, marks: '0', mistakes: ['offByOne'] });
    lesson.entries.get('exit').marks = '0';
    return lesson;
  };
  const { lessons } = await classOf(
    codeOf('A', [offByOne('index', 1), offByOne('size', 2)]),
    codeOf('B', [offByOne('size', 2)]),
  );
  expect(commonestIn(lessons)).toMatchObject([
    { misconception: 'offByOne', topics: ['size', 'grid'], pupils: [{ name: 'A' }, { name: 'B' }], times: 3 },
  ]);
});

describe('questions from the builder', () => {
  /** Each of these lessons' one quiz, under a new name and title, on one page. */
  function pageWith(name, ...quizzes) {
    return {
      name,
      title: 'Queue',
      outline: quizzes.map(([id, title, { outline }]) => ({ ...outline[0], name: id, title })),
      entries: new Map(
        quizzes.flatMap(([id, , { entries }]) => (entries.get('exit').marks ? [[id, entries.get('exit')]] : [])),
      ),
      drafts: new Map(),
    };
  }
  const titlesOf = (lessons) => lessons.map(({ title }) => title);

  test('each has its own title and total, and only the pupils who began it', async () => {
    const { lessons, marks, notes, csv } = await classOf(
      codeOf('A', [pageWith('activity', ['quiz-b', 'Printer jobs', queue('11', 1)])]),
      codeOf('A', [pageWith('activity', ['quiz-a', 'Bus stop', queue('1', 2)]), queue('111', 3)]),
      codeOf('B', [
        pageWith('activity', ['quiz-b', 'Printer jobs', queue('', 4)], ['quiz-a', 'Bus stop', queue('0', 5)]),
      ]),
    );
    expect(titlesOf(lessons)).toEqual(['3. About queue', 'Bus stop', 'Printer jobs']);
    expect([marks, notes.A]).toEqual([{ A: [3, 1, 2], B: [undefined, 0, undefined] }, '']);
    expect(lessons[2].lines.size).toBe(1);
    expect(csv()).toContain('"Question “Bus stop”: marks out of 4","Question “Bus stop”: Q1",');
    expect(csv()).not.toContain('quiz-');
  });

  test('one with no title is named for what it asked, unless a later hand-in has its title', async () => {
    const sizes = lessonWith('', '1', { ask: ['size'] });
    const old = [
      ['quiz-a', undefined, tracedLesson()],
      ['quiz-b', undefined, sizes],
      ['quiz-c', undefined, sizes],
      ['quiz-d', undefined, sizes],
    ];
    const { lessons } = await classOf(
      codeOf('A', [pageWith('activity', ...old)]),
      codeOf('B', [pageWith('activity', ['quiz-d', 'Bus stop', sizes])]),
    );
    expect(titlesOf(lessons)).toEqual(['A trace table: +X +Y -', 'Bus stop', 'The size (1)', 'The size (2)']);
  });

  test('one that is embedded in a lesson stands apart from that lesson’s own quiz', async () => {
    const page = pageWith('mine', ['exit', undefined, queue('11', 1)], ['quiz-a', 'Bus stop', queue('1', 2)]);
    const { lessons, marks } = await classOf(codeOf('A', [page]));
    expect([titlesOf(lessons), marks]).toEqual([['Queue', 'Bus stop'], { A: [2, 1] }]);
  });
});

describe('the CSV', () => {
  test('has a row for each pupil, with blanks for what she has not answered', async () => {
    const { csv } = await classOf(codeOf('Иван; "В"', [queue('11', 1, { code: 'a = "b"\nc' })]));
    const [headings, row, end] = csv(';').split('\r\n');
    expect(headings).toMatch(/^"Pupil";"Lesson 3\. About queue: marks out of 4";"Lesson 3\. About queue: exit Q1";/);
    expect([row, end]).toEqual(['"Иван; ""В""";2;1;1;;;1;"a = ""b""\nc";;', '']);
  });

  test('has a blank for a lab that was never begun, and 0 for one that has not passed', async () => {
    const [tried, untouched] = [queue('1', 1, { code: 'x' }), queue('1', 2, { code: 'x' })];
    for (const { entries } of [tried, untouched]) entries.delete('lab');
    delete tried.drafts.get('lab').passed;
    untouched.drafts.clear();
    const { csv } = await classOf(codeOf('A', [tried]), codeOf('B', [untouched]));
    expect(csv().split('\r\n').slice(1)).toEqual(['"A",1,1,,,,0,"x",,', '"B",1,1,,,,,,,', '']);
  });

  test('keeps the * of a mark that could not be checked, and its total a number', async () => {
    const lesson = queue('110', 1);
    lesson.entries.get('exit').answers.length = 1;
    const { csv } = await classOf(codeOf('A', [lesson]));
    expect(csv()).toMatch(
      /\r\n"A",2,1,1\*,0\*,,,"In “3. About queue”, the total holds marks that could not be checked/,
    );
  });

  test.each([
    '=1+1',
    '+1',
    '-1',
    '@SUM(A1)',
    '＝1',
    '007',
    '1/2',
    'TRUE',
    'May 5',
    'PRAWDA',
    'ложь',
    'paź 5',
    'Май 5',
    '五月5',
  ])('keeps %s as text', async (text) => {
    const { csv } = await classOf(codeOf(text, [queue('1', 1, { code: text })]));
    expect(csv()).toContain(`\r\n"'${text}",1,1,,,,1,"'${text}",`);
  });

  test.each(['李小龙', 'محمد', 'May Li', 'Pupil 5', 'Maja', 'Марта', '五月'])('writes %s as it is', async (name) => {
    expect((await classOf(codeOf(name, [queue('1', 1)]))).csv()).toContain(`\r\n"${name}",`);
  });
});

test('past a limit, the page says which', async () => {
  const code = codeOf('A', [queue('1', 1)]);
  expect((await classOf(code.padEnd(MAX_TEXT + 1))).receipt).toMatchObject({
    added: 0,
    refusals: [expect.stringContaining('10 MB')],
  });
  const { receipt } = await classOf(code, 'SNKOUT'.repeat(1e6));
  expect([receipt.added, receipt.refusals.length]).toEqual([1, 10_000]);
  expect(receipt.refusals[0]).toContain('at most 10,000 hand-ins');
});

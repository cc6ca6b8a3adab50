import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Classroom } from '../../src/site/class/classroom.js';
import { csvOf } from '../../src/site/class/csv.js';
import { commonestIn, notesOn } from '../../src/site/class/markbook.js';
import { partsOf, rowsOf } from '../../src/site/class/rows.js';
import { formatCode, MOST_TEXT } from '../../src/teaching/progress/code.js';
import { rightCode } from '../fixtures/lab/all.js';
import { codeOf, lessonWith, tracedLesson } from './hand-ins.js';
import { checkProperty } from './property.js';

const pasted = (...codes) => [{ label: 'Text', text: codes.join('\n') }];

async function classOf(...codes) {
  const classroom = new Classroom();
  const receipt = await classroom.add(pasted(...codes));
  return { receipt, ...(await reportOf(classroom)) };
}

async function reportOf(classroom) {
  await classroom.check();
  const { pupils, lessons } = classroom;
  return {
    classroom,
    lessons,
    marks: Object.fromEntries(pupils.map((pupil) => [pupil.name, lessons.map(({ lines }) => lines.get(pupil)?.right)])),
    notes: Object.fromEntries(pupils.map((pupil) => [pupil.name, notesOn(pupil, lessons).join(' ')])),
    csv: (separator = ',') => csvOf(pupils, lessons, separator),
  };
}

const queue = (marks, seed, more) => lessonWith('3-queue', marks, { seed, count: 4, ...more });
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
  const classroom = new Classroom();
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

describe('who is who', () => {
  const grid = (marks, seed) => lessonWith('1-grid', marks, { seed });
  const pupilNamed = (classroom, name) => classroom.pupils.find((pupil) => pupil.name === name);

  test('namesakes are two rows, though one did only the quiz and one only the lab', async () => {
    const lab = queue('', 2, { code: 'pass' });
    lab.entries.delete('exit');
    const { marks, notes, csv } = await classOf(
      codeOf('Zoë K', [queue('1111', 1)], 'one'),
      codeOf('zoë k', [lab], 'two'),
    );
    expect(marks).toEqual({ 'Zoë K (1)': [4], 'zoë k (2)': [undefined] });
    expect(notes['Zoë K (1)']).toBe('Has the same name as zoë k (2). Came from: Text.');
    expect(csv()).toMatch(/\r\n"Zoë K \(1\)",4,1,1,1,1,,,.*\r\n"zoë k \(2\)",,,,,,1,"pass",/);
  });

  test('one name with the same answers is two rows, and so are hand-ins with no id', async () => {
    const set = queue('11', 1);
    const codes = [
      codeOf('A', [set], 'one'),
      codeOf('A', [set], 'two'),
      codeOf('A', [set], ''),
      codeOf('A', [grid('1', 1)], ''),
    ];
    expect(Object.keys((await classOf(...codes)).marks)).toEqual(['A (1)', 'A (2)', 'A (3)', 'A (4)']);
  });

  test('a number is not given to a namesake if someone has typed it', async () => {
    const codes = ['A', 'A (1)', 'A'].map((name, seed) => codeOf(name, [queue('1', seed)], `id ${seed}`));
    expect(Object.keys((await classOf(...codes)).marks)).toEqual(['A (1)', 'A (2)', 'A (3)']);
  });

  test('a pupil who went on at school and at home is one row, and has copied nobody', async () => {
    const code = rightCode('queue', 'python');
    const { marks, notes } = await classOf(...['101', '1001'].map((marks) => codeOf('A', [queue(marks, 1, { code })])));
    expect(marks).toEqual({ A: [3] });
    expect(notes.A).toMatch(
      /^Handed in the same lesson more than once. It counts once. Two hand-ins have different[^]*first counts.$/,
    );
  });

  test('ids that she has joined are one row, in any order, and through a chain', async () => {
    const codes = [
      codeOf('A', [queue('11', 1)], 'school'),
      codeOf('A', [grid('1', 2)], 'library'),
      formatCode({ name: 'A', token: 'home', joined: ['school'], lessons: [queue('111', 1)] }),
      formatCode({ name: 'A', token: 'phone', joined: ['home', 'library'], lessons: [grid('11', 2)] }),
    ];
    for (const order of [codes, codes.toReversed()]) {
      const { marks, notes } = await classOf(...order);
      expect([marks, notes]).toEqual([
        { A: [2, 3] },
        { A: 'Handed in the same lesson more than once. It counts once.' },
      ]);
    }
  });

  test('the teacher’s join holds in the CSV and for later files, until she splits the row', async () => {
    const { classroom } = await classOf(codeOf('A', [queue('11', 1)], 'one'), codeOf('A', [grid('1', 2)], 'two'));
    classroom.join(...classroom.pupils);
    await classroom.add(pasted(codeOf('A', [grid('111', 2)], 'two'), codeOf('B', [grid('0', 3)])));
    const joined = await reportOf(classroom);
    expect(joined.marks).toEqual({ A: [3, 2], B: [0, undefined] });
    expect(joined.csv()).toContain('\r\n"A",3,1,1,1,,2,1,1,');

    const pupil = pupilNamed(classroom, 'A');
    classroom.split(pupil, partsOf(pupil.submissions)[1]);
    expect((await reportOf(classroom)).marks).toEqual({
      'A (1)': [undefined, 2],
      'A (2)': [3, undefined],
      B: [0, undefined],
    });
  });

  test('one id under two names shows both; once split, each keeps her later files', async () => {
    const { classroom, marks, notes } = await classOf(
      codeOf('A', [queue('1', 1)], 'one'),
      codeOf('B', [grid('1', 2)], 'one'),
    );
    expect([marks, notes['A / B']]).toEqual([{ 'A / B': [1, 1] }, expect.stringContaining('several names')]);

    const [pupil] = classroom.pupils;
    classroom.split(pupil, partsOf(pupil.submissions)[1]);
    await classroom.add(pasted(codeOf('B', [grid('11', 2)], 'one'), codeOf('A', [queue('111', 1)], 'one')));
    const split = await reportOf(classroom);
    expect(split.marks).toEqual({ A: [undefined, 3], B: [2, undefined] });
    expect(split.notes.A).toContain('same saved work as B');
  });

  test('no ids undo what the teacher chose, and without her, hand-ins that share an id are together', () => {
    const id = fc.constantFrom(...'abcdef');
    const handIn = fc.record({ name: fc.constantFrom('A', 'B'), token: id, joined: fc.array(id, { maxLength: 2 }) });
    const given = [
      fc.array(fc.record({ handIn, row: fc.constantFrom(undefined, undefined, 0, 1, 2) }), { maxLength: 8 }),
    ];
    checkProperty({ given, floors: { split: 20, shared: 20 } }, (submissions, reach) => {
      const placesOf = (all) => {
        const rows = rowsOf(all);
        return all.map((each) => rows.findIndex((row) => row.includes(each)));
      };
      const [chosen, byIds] = [submissions, submissions.map(({ handIn }) => ({ handIn }))].map(placesOf);
      const idsOf = ({ handIn }) => [handIn.token, ...handIn.joined];
      for (const [i, one] of submissions.entries()) {
        for (const [j, other] of submissions.slice(0, i).entries()) {
          const isShared = idsOf(one).some((each) => idsOf(other).includes(each));
          const areChosen = one.row !== undefined && other.row !== undefined;
          if (isShared) expect(byIds[i]).toBe(byIds[j]);
          if (areChosen) expect(chosen[i] === chosen[j]).toBe(one.row === other.row);
          reach('shared', isShared);
          reach('split', isShared && areChosen && one.row !== other.row);
        }
      }
    });
  });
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

describe('repeats', () => {
  test('the same code is skipped, and a later hand-in adds to an earlier, in either order', async () => {
    const [early, late] = [codeOf('Ab', [queue('10', 1)]), codeOf('Ab', [queue('1011', 1)])];
    for (const codes of [
      [early, late, early],
      [late, late, early],
    ]) {
      const { receipt, marks, notes } = await classOf(...codes);
      expect([receipt.added, receipt.repeated, marks]).toEqual([2, ['Ab'], { Ab: [3] }]);
      expect(notes.Ab).toContain('more than once');
    }
  });

  test('two pupils of one name each keep their own lessons', async () => {
    const grid = (marks, seed) => lessonWith('1-grid', marks, { seed });
    const { marks, notes } = await classOf(
      codeOf('Ab', [queue('1111', 1)], 'one'),
      codeOf('Ab', [grid('00', 2)], 'two'),
      codeOf('Ab', [queue('0000', 3)], 'two'),
      codeOf('Ab', [grid('11', 4)], 'one'),
    );
    expect(marks).toEqual({ 'Ab (1)': [2, 4], 'Ab (2)': [0, 0] });
    expect(notes['Ab (1)']).toContain('same name as Ab (2)');
  });

  test('one piece of work under two names is noticed, but a seed that the teacher set is not', async () => {
    const code = rightCode('queue', 'python');
    const copied = await classOf(...['A', 'B'].map((name) => codeOf(name, [queue('1', 1, { code })])));
    expect(copied.notes.A).toMatch(/same questions as B.*same code.* B\./);
    const set = queue('1', 1);
    set.outline[0].isSeeded = true;
    expect((await classOf(codeOf('A', [set]), codeOf('B', [set]))).notes).toEqual({ A: '', B: '' });
  });

  test('two pupils who wrote the same short formula are not taken for copiers', async () => {
    const code = rightCode('index', 'python');
    const { notes } = await classOf(codeOf('A', [queue('1', 1, { code })]), codeOf('B', [queue('1', 2, { code })]));
    expect(notes).toEqual({ A: '', B: '' });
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
  expect((await classOf(code.padEnd(MOST_TEXT + 1))).receipt).toMatchObject({
    added: 0,
    refusals: [expect.stringContaining('10 MB')],
  });
  const { receipt } = await classOf(code, 'SNKOUT'.repeat(1e6));
  expect([receipt.added, receipt.refusals.length]).toEqual([1, 10_000]);
  expect(receipt.refusals[0]).toContain('at most 10,000 hand-ins');
});

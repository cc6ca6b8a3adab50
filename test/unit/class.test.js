import { describe, expect, test } from 'vitest';
import { Classroom } from '../../src/site/class/classroom.js';
import { csvOf } from '../../src/site/class/csv.js';
import { commonestIn, notesOn } from '../../src/site/class/markbook.js';
import { MOST_TEXT } from '../../src/teaching/progress/code.js';
import { rightCode } from '../fixtures/lab/all.js';
import { codeOf, lessonWith } from './hand-ins.js';

async function classOf(...codes) {
  const classroom = new Classroom();
  const receipt = await classroom.add([{ label: 'Text', text: codes.join('\n') }]);
  await classroom.check();
  const { pupils, lessons } = classroom;
  return {
    receipt,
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
    commonestIn(lessons).map(({ misconception, topic, pupils, times }) => [misconception, topic, pupils.length, times]),
  ).toEqual([
    ['dealtIsOut', 'fair', 2, 2],
    ['swappedEnds', 'ends', 1, 6],
  ]);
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
    expect(marks).toEqual({ Ab: [2, 4], 'Ab (2)': [0, 0] });
    expect(notes.Ab).toContain('different answers');
  });

  test('one pupil’s lessons from two browsers are joined, however she typed her name', async () => {
    const { marks, notes } = await classOf(
      codeOf('Zoë K', [queue('1', 1)]),
      codeOf('zoë k', [lessonWith('1-grid', '11')]),
    );
    expect(marks).toEqual({ 'Zoë K': [2, 1] });
    expect(notes['Zoë K']).toContain('more than one browser');
  });

  test('one piece of work under two names is noticed, but a seed that the teacher set is not', async () => {
    const code = rightCode('queue', 'python');
    const copied = await classOf(...['A', 'B'].map((name) => codeOf(name, [queue('1', 1, { code })], 'one')));
    expect(copied.notes.A).toMatch(/same saved work as B.*same questions as B.*same code.* B\./);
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

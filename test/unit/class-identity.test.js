import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { partsOf, rowsOf } from '../../src/site/class/rows.js';
import { formatCode } from '../../src/work/hand-in/code.js';
import { rightCode } from '../fixtures/lab/all.js';
import { classOf, pasted, queue, reportOf } from './class-report.js';
import { codeOf, lessonWith } from './hand-ins.js';
import { checkProperty } from './property.js';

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
    expect(notes['Zoë K (1)']).toBe('Has the same name as zoë k (2). Text holds this work.');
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

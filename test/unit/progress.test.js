import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { mergeDraft, stampOf, versionsIn, withCode } from '../../src/work/drafts.js';
import { formatProgress, merge, parseProgress } from '../../src/work/entries.js';
import { courseOf, lessonAt, nameInCourse } from '../../src/work/lesson.js';
import { NO_ATTEMPT, reconcile } from '../../src/work/lms/lms-attempt.js';
import { suspendData } from '../../src/work/lms/scorm/suspend-data.js';

const fixture = readFileSync('test/fixtures/progress/version-1.json', 'utf8').trim();
const entries = (object) => new Map(Object.entries(object));

describe('the saved format', () => {
  test('version 1 is read, as text or as an object, and written back the same', () => {
    const expected = entries({ exit: { marks: '10', seed: 7 }, 'quiz:size:2#0': { marks: '1', seed: 12 } });
    expect(parseProgress(fixture)).toEqual(expected);
    expect(parseProgress(JSON.parse(fixture))).toEqual(expected);
    expect(formatProgress(expected)).toBe(fixture);
  });

  test.each([undefined, null, ''])('%j is no progress yet', (saved) => expect(parseProgress(saved)).toEqual(new Map()));

  test.each([
    fixture.slice(0, -1),
    fixture.replace('"v":1', '"v":2'),
    fixture.replace('"10"', '10'),
    fixture.replace('"10"', '"1x"'),
    fixture.replace(':7', ':-7'),
    'null',
    '7',
    '[]',
    '{"v":1}',
    '{"v":1,"entries":[]}',
    '{"v":1,"entries":{"a":null}}',
  ])('%s is unreadable', (saved) => expect(parseProgress(saved)).toBeUndefined());

  test('any id can be a name', () => {
    const odd = new Map([
      ['__proto__', { marks: '1' }],
      ['蛇 "1"', { marks: '0' }],
    ]);
    expect(parseProgress(formatProgress(odd))).toEqual(odd);
  });

  test('merging keeps first answers and their seed, and adds the rest', () => {
    const earlier = entries({ a: { marks: '0', seed: 1 }, b: { marks: '11' } });
    const later = entries({ a: { marks: '11', seed: 2 }, b: { marks: '0' }, c: { marks: '1' } });
    expect(merge(earlier, later)).toEqual(
      entries({ a: { marks: '01', seed: 1 }, b: { marks: '11' }, c: { marks: '1' } }),
    );
  });
});

describe('answers', () => {
  const answer = (place, marks, given = '3') => ({ place, offset: place, ask: 'kk', seed: 7, marks, given: [given] });
  const quiz = (marks, ...answers) => entries({ a: { marks, seed: 7, answers } });

  test('are read back with their mistakes', () => {
    const saved = readFileSync('test/fixtures/progress/version-1-with-answers.json', 'utf8').trim();
    expect(parseProgress(saved).get('exit').answers[1]).toMatchObject({ given: ['11'], mistakes: ['forgotWrap'] });
    expect(JSON.parse(formatProgress(parseProgress(saved)))).toEqual(JSON.parse(saved));
  });

  test('stay with the marks that they earned', () => {
    const merged = merge(quiz('0'), quiz('11', answer(0, '1'), answer(1, '1')));
    expect(merged).toEqual(quiz('01', answer(1, '1')));
    expect(merge(quiz('0', answer(0, '0', '4')), quiz('0', answer(0, '0', '5')))).toEqual(
      quiz('0', answer(0, '0', '4')),
    );
  });

  test('that a host lacks are of the same attempt only if they follow on from what it has', () => {
    const attempt = { ...NO_ATTEMPT, entries: quiz('01', answer(0, '0'), answer(1, '1')) };
    const outcome = (held, host = { learner: {}, launch: 'unknown' }, isFinished = false) => {
      const next = reconcile(attempt, held, host, isFinished);
      return `${next.entries.size} kept, ${next.undecided.size} asked about`;
    };
    const [KEPT, ASKED, DROPPED] = ['1 kept, 0 asked about', '0 kept, 1 asked about', '0 kept, 0 asked about'];
    expect(outcome(quiz('0', answer(0, '0')))).toBe(KEPT);
    expect(outcome(quiz('0', answer(0, '0', '9')))).toBe(ASKED);
    expect(outcome(quiz('1'))).toBe(ASKED);
    expect(outcome(entries({ a: { marks: '0', seed: 8 } }))).toBe(ASKED);
    expect(outcome(entries({ lab: { marks: '1' } }))).toBe(ASKED);
    expect(outcome(new Map(), { learner: {}, launch: 'resumed' })).toBe(KEPT);
    expect(outcome(new Map(), { learner: {}, launch: 'resumed' }, true)).toBe(ASKED);
    // A host that names nobody may be showing another learner.
    expect(outcome(quiz('0', answer(0, '0')), { launch: 'only' })).toBe(DROPPED);
  });

  test('make room in suspend data, right ones first, and every mark stays', () => {
    const wrong = { ...answer(0, '0'), wanted: ['0'], mistakes: ['forgotWrap'] };
    const long = { marks: '0'.padEnd(50, '1'), seed: 7, answers: [wrong] };
    for (let place = 1; place < 50; place++) long.answers.push(answer(place, '1'));
    const text = suspendData(entries({ 蛇: long, b: structuredClone(long) }));
    expect(text).toMatch(/^[ -~]{4000,4096}$/);
    for (const name of ['蛇', 'b']) {
      const { marks, seed, answers } = parseProgress(text).get(name);
      expect([marks, seed, answers[0]]).toEqual([long.marks, 7, wrong]);
    }
  });
});

describe('a lab’s code', () => {
  const python = (code, at = 1) => ({ language: 'python', code, at });
  const codes = (draft) => versionsIn(draft, 'python').map(({ code }) => code);

  test('leaves no trail as it is typed', () => {
    const opened = { versions: [python('a')] };
    const typed = (code) => ({ ...python(code), edit: 'one', replaces: stampOf(python('a')) });
    const early = withCode(opened, typed('ab'));
    const late = withCode(early, typed('abc'));
    expect([late, mergeDraft(opened, late), mergeDraft(late, early)].map(codes)).toEqual(Array(3).fill(['abc']));
  });

  test('typed over in two tabs is kept from both', () => {
    const opened = { versions: [python('a')] };
    const typed = (edit, at) => withCode(opened, { ...python(`a ${edit}`, at), edit, replaces: stampOf(python('a')) });
    expect(codes(mergeDraft(typed('one', 5), typed('two', 6)))).toEqual(['a two', 'a one']);
  });

  test('that the writer had not seen is kept, even if its clock is behind', () => {
    expect(codes(withCode({ versions: [python('theirs', 99)] }, { ...python('start '), edit: 'one' }))).toEqual([
      'start ',
      'theirs',
    ]);
  });

  test('from two computers is all kept, with the newer in the editor', () => {
    const [old, recent] = [{ versions: [python('old', 1)] }, { versions: [python('new', 2)] }];
    expect([mergeDraft(old, recent), mergeDraft(recent, old)].map(codes)).toEqual(Array(2).fill(['new', 'old']));
  });

  test('keeps eight versions, and never pushes out another language’s', () => {
    let draft = withCode({}, { language: 'javascript', code: 'js', at: 0 });
    for (let n = 1; n <= 20; n++) draft = withCode(draft, python(`${n}`));
    expect(codes(draft).join(' ')).toBe('20 19 18 17 16 15 14 13');
    expect(versionsIn(draft, 'javascript')).toHaveLength(1);
  });
});

test.each([
  ['/course/3-queue.html', '/course/', '3-queue'],
  ['/course/3-queue', '/course/', '3-queue'],
  ['/course/3-queue/index.html?lang=pl&utm_source=mail', '/course/', '3-queue'],
  ['/mod/view.php?id=2&lang=ru&from=/a/b', '/mod/', 'view.php?id=2&from=/a/b'],
  ['/pluginfile.php/41/mod_scorm/content/7/3-queue.html', '/pluginfile.php/41/mod_scorm/content/', '3-queue'],
  ['/content/7/3-queue.html', '/content/7/', '3-queue'],
  ['/C:/Users/someone/site/1-grid.html', '/C:/Users/someone/site/', '1-grid'],
])('%s is in the course %s, as %s', (address, course, name) => {
  expect([courseOf, nameInCourse].map((part) => part(lessonAt(address)))).toEqual([course, name]);
});

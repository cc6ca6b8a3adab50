import { describe, expect, test } from 'vitest';
import { parseOps } from '../../src/core/input/ops.js';
import { range } from '../../src/core/structures/bounds.js';
import { quizMessages } from '../../src/i18n/messages/quiz.js';
import { spell } from '../../src/i18n/phrase.js';
import { drillOf } from '../../src/quiz/questions/drill.js';
import { markingOf } from '../../src/quiz/questions/marks.js';
import { mistakeIn, readAnswer } from '../../src/quiz/questions/question.js';
import { marksAt, quizConfigOf } from '../../src/quiz/questions/quiz-config.js';
import { recipeAt, taskAt } from '../../src/quiz/questions/recipe.js';
import { diagnosesOf } from '../../src/quiz/questions/revision.js';
import { sheetOf } from '../../src/quiz/questions/sheet.js';
import { sentencesOn } from '../../src/quiz/questions/statement.js';
import { fieldsOf, linesFrom, readCell, trueLines } from '../../src/quiz/questions/trace/cells.js';
import { markTrace } from '../../src/quiz/questions/trace/marking.js';
import { remark } from '../../src/site/class/remarking/remark.js';
import { formatProgress, parseProgress } from '../../src/work/entries.js';
import STRUCTURE_ANSWERS from '../fixtures/structure-answers-by-seed.json';
import { DEQUES, standaloneOf } from '../support/structures.js';

const SUBJECTS = ['deque', 'stack', 'list', 'table'];
const promptOf = ({ prompt, words, before }) =>
  spell(sentencesOn(before.body, prompt, words, quizMessages('en')), { pk: 'PK', kk: 'KK' });
const configOn = (attributes, kind, ops) =>
  quizConfigOf({ ask: [kind], ops: ops ? parseOps(ops) : undefined }, true, standaloneOf(attributes).frame);
const truthOf = (drill) => fieldsOf(drill).map(({ row, column }) => String(trueLines(drill)[row][column]));

const STACK = { kind: 'stack', capacity: 4, items: 'Ann Bob Cy' };
const LIST = { kind: 'list', items: 'A B C D' };
/** Ann is in slot 3, Bob in 0 and Cy in 5. The free list is 4, 1, 2. */
const TABLE = { kind: 'list', storage: 'array', capacity: 6, items: 'Ann Bob Cy', slots: '3 0 5 4' };
const DEQUE = { ends: 'both', capacity: 6, items: 'A B' };

test.each([
  [STACK, 'top', '- - +X', 1, 2, 'topIsNotSize'],
  [STACK, 'top', '+X +Y', 3, 4, 'topIsNotSize'],
  [{ ...STACK, convention: '1-based' }, 'top', '+X +Y', 4, 5, 'missedOverflow'],
  [{ ...STACK, convention: 'next' }, 'top', '- - - -', 0, -1, 'missedUnderflow'],
  [STACK, 'item', '+X - -', 'cy', 'ann', 'tookOldest'],
  [STACK, 'item', '', 'cy', 'bob', 'underTop'],
  [STACK, 'slot', '', 3, 2, 'moveThenWrite'],
  [STACK, 'size', '+X +Y', 4, 5, 'missedOverflow'],
  [STACK, 'full', '+X', 'full', 'neither', 'whyStack'],
  [TABLE, 'slot', '1+X', 4, 1, 'ignoredFreeList'],
  [TABLE, 'slot', '1- +X', 0, 3, undefined],
  [TABLE, 'free', '1+X', 1, 5, 'countedOn'],
  [TABLE, 'free', '1-', 0, 4, 'forgotToFree'],
  [TABLE, 'next', '1+X', 0, 1, 'keptFreeLink'],
  [TABLE, 'pk', '0+X', 4, 3, 'forgotFront'],
  [TABLE, 'pk', '', 0, 4, 'countedOn'],
  [TABLE, 'item', '0-', 'ann', 'bob', 'placeIsNotSlot'],
  [LIST, 'item', '2-', 'c', 'b', 'fromZero'],
  [LIST, 'item', 'rear-', 'd', 'a', 'wrongEnd'],
  [LIST, 'walk', '', 2, 3, 'countedNodes'],
  [{ ...LIST, sentinel: true }, 'walk', '', 3, 2, 'forgotDummy'],
  [LIST, 'link', '', 'newNodeFirst', 'oldNodeFirst', 'linkedTooSoon'],
  [DEQUE, 'pk', 'front+X', 5, -1, 'forgotWrapBack'],
  [DEQUE, 'pk', 'front+X', 5, 1, 'steppedOn'],
  [DEQUE, 'slot', 'front+X', 5, -1, 'forgotWrapBack'],
  [DEQUE, 'item', 'rear-', 'b', 'a', 'wrongEnd'],
  [{ convention: 'outside', start: '1 5' }, 'size', '', 3, 4, 'neitherEndCounts'],
  [{ overflow: 'resize', start: '4 7' }, 'pk', '-', 0, 5, 'forgotHalving'],
])('of %j, %s after “%s” is %j; %j is named %s', (attributes, kind, ops, answer, wrong, mistake) => {
  const question = taskAt(configOn(attributes, kind, ops), 1, 0);
  expect([question.answer, mistakeIn(question, wrong)]).toEqual([answer, mistake]);
});

test.each([
  // Each row has the cells that are to be filled.
  [STACK, '+X +Y - -', '3 4 / 3 4 / x 2 3 / cy 1 2', []],
  [STACK, '+X +Y - -', '3 4 / 4 5 / y 3 4 / x 2 3', ['2 kk missedOverflow']],
  [STACK, '- - +X', 'ann 1 2 / cy 0 1 / 1 2', ['1 item tookOldest']],
  [STACK, '- +X', 'cy 2 2 / 3 3', ['1 kk forgotTop']],
  [TABLE, '1+X 0- +Y', '4 0 3 1 / ann 3 1 4 3 / 3 -1 4 1', []],
  [TABLE, '1+X +Y', '1 0 3 2 / 2 -1 3 -1', ['1 slot ignoredFreeList']],
  [TABLE, '1- +X', 'bob 0 5 3 4 / 4 -1 3 1', ['1 next forgotToFree']],
  [TABLE, '1- 0+X', 'bob 0 -1 3 0 / 0 3 0 4', ['1 next lostFreeList']],
  [TABLE, '0+X', '4 3 3 1', ['1 pk forgotFront']],
  [LIST, '2+X 0-', 'a,b,x,c,d / A b→x→c→d', []],
  [LIST, '2+X 1-', 'a,x,b,c,d / x a,b,c,d', ['1 items fromZero']],
  [LIST, '2+X +Y', '[a,b,x] / a->b->x->y', ['1 items droppedRest']],
  [DEQUE, 'front+X rear-', '5 2 3 / b 5 1 2', []],
  [DEQUE, 'front+X rear-', '-1 2 3 / b -1 1 2', ['1 pk forgotWrapBack']],
  [{ convention: 'front-only', start: '7 2' }, '- +X', 'a 0 1 / 0 2', []],
])('%j after %s, filled in as %s, costs %j', (attributes, ops, typed, slips) => {
  const drill = drillOf(standaloneOf(attributes).queue, parseOps(ops));
  const cells = typed.split(/ \/ | /);
  const given = fieldsOf(drill).map(({ row, column }, field) =>
    String(readCell(column, cells[field], trueLines(drill)[row], [])),
  );
  expect(given).toHaveLength(cells.length);
  const wrong = markTrace(drill, linesFrom(drill, given)).flatMap((row, place) =>
    Object.entries(row).flatMap(([column, { outcome, mistake }]) =>
      outcome === 'wrong' ? `${place + 1} ${column} ${mistake}` : [],
    ),
  );
  expect(wrong).toEqual(slips);
});

/** Works a question on a table or a stack from its wording and its picture, with none of the kit's operations. */
function solve(prompt, { slots, nodes }) {
  const calls = [...prompt.matchAll(/(\w+)\((\d*)(?:, )?(\w*)\)/g)];
  const [pk, kk] = ['PK', 'KK'].map((name) => Number(RegExp(`${name} = (−?\\d+)`).exec(prompt)?.[1].replace('−', '-')));
  const found = { pk, free: kk, top: kk };
  const data = slots ? [...slots] : nodes.map(({ item }) => item);
  const next = nodes?.map((node) => node.next);
  for (const [, name, place, item] of calls) {
    if (name === 'push' && found.top < data.length - 1) {
      found.slot = ++found.top;
      data[found.top] = item;
    }
    if (name === 'pop' && found.top >= 0) found.item = data[found.top--];
    if (slots) continue;
    let before = -1;
    for (let count = 0; count < Number(place); count++) before = before < 0 ? found.pk : next[before];
    const after = before < 0 ? found.pk : next[before];
    const link = (to) => (before < 0 ? Object.assign(found, { pk: to }) : next.splice(before, 1, to));
    if (name === 'insert' && found.free >= 0) {
      const slot = found.free;
      Object.assign(found, { slot, free: next[slot], next: after });
      [data[slot], next[slot]] = [item, after];
      link(slot);
    } else if (name === 'remove') {
      link(next[after]);
      [found.item, next[after], found.free] = [data[after], found.free, after];
    }
  }
  return { ...found, item: found.item?.toLowerCase() };
}

test.each([
  ['stack', ['top', 'item', 'slot']],
  ['table', ['pk', 'free', 'slot', 'next', 'item']],
])('a drawn question on a %s has the answer that follows from its wording', (structure, kinds) => {
  for (const kind of kinds) {
    const questions = range(0, 25).map((seed) => taskAt(quizConfigOf({ structure, ask: [kind] }, false), seed, 0));
    // Where nothing can be pushed or popped, the plainest operations are asked about, at the usual ends.
    for (const question of questions.filter((each) => !/queue\(/.test(promptOf(each)))) {
      expect(question.answer, promptOf(question)).toBe(solve(promptOf(question), question.before.body)[kind]);
    }
    expect(new Set(questions.map(promptOf)).size).toBeGreaterThan(15);
  }
});

const DRAWN = [
  ...SUBJECTS.map((structure) => ({ structure })),
  ...DEQUES.map(({ convention }) => ({ structure: 'deque', convention })),
];

test.each(DRAWN)('a table drawn for %j is worth what the quiz said, and only the truth earns it all', (options) => {
  const config = quizConfigOf({ ...options, ask: ['trace'] }, false);
  for (const seed of range(0, 5)) {
    const drill = taskAt(config, seed, 0);
    const truth = truthOf(drill);
    expect(markingOf(drill, truth)).toEqual({ marks: '1'.repeat(marksAt(config, 0)) });
    for (const field of truth.keys()) {
      expect(markingOf(drill, truth.with(field, '77')).marks.charAt(field)).toBe('0');
    }
  }
});

test.each(SUBJECTS)(
  'a sheet on a %s has no question twice, no gap in its words, and words for each mistake',
  (structure) => {
    const tasks = sheetOf(quizConfigOf({ structure, questions: 24 }, false), 5);
    expect(tasks.length).toBeGreaterThan(16);
    for (const question of tasks) {
      expect(promptOf(question)).not.toMatch(/undefined|NaN|\{|: \./);
      for (const choice of question.choices ?? [])
        expect(readAnswer(question, choice, quizMessages('en'))).toBe(choice);
      for (const [, name] of question.mistakes) expect(quizMessages('en')(name)).not.toBe(name);
    }
  },
);

describe.each([
  [STACK, '+X +Y -', 'stack'],
  [{ ...TABLE, convention: '1-based', slots: '4 1 6 5', sentinel: true, links: 'double' }, '1+X 0-', 'free-list'],
  [LIST, 'front+X 2-', 'links'],
  [{ ...DEQUE, overflow: 'resize' }, 'front+X rear- rear-', 'deque'],
])('an answer about %j', (attributes, ops, topic) => {
  const config = configOn(attributes, 'trace', ops);
  const drill = taskAt(config, 1, 0);
  const given = truthOf(drill).with(0, '77');
  const answer = { ...recipeAt(config, 1, 0), given, ...markingOf(drill, given), offset: 0 };
  const [saved] = parseProgress(formatProgress(new Map([['quiz', { marks: answer.marks, answers: [answer] }]]))).get(
    'quiz',
  ).answers;

  test('is saved whole, and marked the same on the class page', () => {
    expect(drill.start.size).toBe(standaloneOf(attributes).queue.size);
    expect(remark({ ...saved, marks: '1'.repeat(given.length) })).toMatchObject({
      marks: answer.marks,
      wanted: truthOf(drill),
    });
  });

  test('is revisited under its own topic', () => expect(diagnosesOf(saved)).toEqual([{ topic }]));
});

// A saved answer holds only its seed, so the class page marks it against whatever that seed gives.
test.each(SUBJECTS)('a seed gives the questions on a %s that it has always given', (structure) => {
  const { answers, tables } = STRUCTURE_ANSWERS[structure];
  const taskOf = (ask, seed) => taskAt(quizConfigOf({ structure, ask }, false), seed, seed % 10);
  expect(range(0, 24).map((seed) => taskOf(undefined, seed).answer)).toEqual(answers);
  expect(range(0, 3).map((seed) => truthOf(taskOf(['trace'], seed)).join(' '))).toEqual(tables);
});

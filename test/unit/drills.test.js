import { describe, expect, test } from 'vitest';
import { Timeline } from '../../src/core/engine/timeline.js';
import { rethrow } from '../../src/core/input/input-error.js';
import { parseOps } from '../../src/core/input/ops.js';
import { readQueueSetup } from '../../src/core/input/queue-setup.js';
import { range } from '../../src/core/structures/bounds.js';
import { createGame } from '../../src/entries/engine.js';
import { Standalone } from '../../src/figures/structure/standalone.js';
import { quizMessages } from '../../src/i18n/messages/quiz.js';
import { spell } from '../../src/i18n/phrase.js';
import { questionAbout, sceneOf } from '../../src/quiz/questions/game-generator.js';
import { mistakeIn } from '../../src/quiz/questions/question.js';
import { quizConfigOf } from '../../src/quiz/questions/quiz-config.js';
import { taskAt } from '../../src/quiz/questions/recipe.js';
import { sentencesOn } from '../../src/quiz/questions/statement.js';
import { gameFrame } from '../../src/ui/frames/make-frame.js';
import { CONVENTIONS } from '../support/conventions.js';
import { solveQueue } from '../support/quiz.js';

const KINDS = ['pk', 'kk', 'slot', 'size', 'full'];
const NAMES = { pk: 'front', kk: 'rear' };
const promptOf = ({ prompt, words, before }) =>
  spell(sentencesOn(before.body, prompt, words, quizMessages('en')), NAMES);

function ownQuestion(kind, raw, ops) {
  const { frame } = new Standalone(readQueueSetup(raw, rethrow));
  return taskAt(quizConfigOf({ ask: [kind], ops: ops && parseOps(ops) }, true, frame), 1, 0);
}

describe.each(CONVENTIONS.slice(1))('in %s', (convention) => {
  test('a drawn question has no snake in it, and the answer that follows from its wording', () => {
    const config = quizConfigOf({ ask: KINDS, convention }, false);
    const questions = range(0, 40).map((place) => taskAt(config, 7, place));
    for (const question of questions) {
      expect(promptOf(question)).not.toMatch(/snake|tick|head|tail|undefined/);
      expect(question.answer, promptOf(question)).toBe(solveQueue(promptOf(question)));
    }
    expect(new Set(questions.map(promptOf)).size).toBeGreaterThan(30);
  });

  test('a question on a game is what the game then does', () => {
    const options = { seed: 3, pilot: 'greedy', capacity: 7, convention };
    const [timeline, game] = [new Timeline(options), createGame(options)];
    expect(quizConfigOf({ convention: 'next spare' }, true, gameFrame(timeline)).convention).toBe(convention);
    for (; timeline.tick < 30 && !timeline.hasEnded; timeline.step(1)) {
      const { size } = game.snapshot().queue;
      game.step();
      const { queue, direction } = game.snapshot();
      const scene = sceneOf(timeline.program, direction);
      const answers = ['pk', 'kk', 'size'].map((kind) => questionAbout(scene, kind, 0)?.answer);
      // With no rear, there is none to ask for, and nothing to work the size out from.
      expect(answers).toEqual(
        convention.startsWith('front-only') ? [queue.pk, undefined, undefined] : [queue.pk, queue.kk, size],
      );
      const slot = questionAbout(scene, 'slot', 0).answer - Number(convention.endsWith('based'));
      expect(scene.after.body.slots[slot]).toEqual(scene.after.head);
    }
  });
});

const EXAM = { capacity: 12, start: '11 4' };
test.each([
  ['size', EXAM, '', 5, -7, 'forgotWrap'],
  ['size', { ...EXAM, convention: 'last' }, '', 6, 5, 'bothEndsCount'],
  ['size', { capacity: 3, start: '1 1', items: 'A B C', convention: 'flag' }, '', 3, 0, 'pointersCannotTell'],
  ['size', { capacity: 3, items: 'A B' }, '+X', 2, 3, 'missedFull'],
  ['pk', EXAM, '', 0, 12, 'forgotWrap'],
  ['pk', { ...EXAM, convention: '1-based' }, '- - +X', 1, 13, 'forgotWrap'],
  ['pk', { start: '2 2', convention: 'reset' }, '-', -1, 3, 'forgotReset'],
  ['pk', { start: '2 3' }, '- -', 3, 4, 'missedEmpty'],
  ['kk', EXAM, '+X +Y -', 6, 0, 'swappedPointers'],
  ['kk', { capacity: 5, start: '2 4', convention: 'last linear' }, '+X', 4, 0, 'wrappedLinear'],
  ['kk', { ...EXAM, start: '4 12', convention: 'last 1-based' }, '+X', 1, 0, 'noSlotZero'],
  ['slot', { capacity: 3 }, '+X +Y +Z', 1, 2, 'writeThenMove'],
  ['slot', EXAM, '', 4, 5, 'writeThenMove'],
  ['slot', { ...EXAM, convention: 'before' }, '', 5, 4, 'moveThenWrite'],
  ['slot', { capacity: 3, items: 'A B' }, '', 2, 0, 'writeThenMove'],
  ['full', { capacity: 5, start: '0 3', convention: 'last spare' }, '', 'full', 'neither', 'whyFull'],
  ['full', { capacity: 5, start: '4 5', convention: 'linear' }, '-', 'both', 'empty', 'whyBoth'],
])('%s of %j after “%s” is %j; %j is named %s', (kind, raw, ops, answer, wrong, mistake) => {
  const question = ownQuestion(kind, raw, ops);
  expect([question.answer, mistakeIn(question, wrong)]).toEqual([answer, mistake]);
  expect(solveQueue(promptOf(question))).toBe(answer);
});

test('a question on the size does not state the count', () => {
  expect(promptOf(ownQuestion('size', { ...EXAM, convention: 'last count' }))).not.toContain('count =');
});

test('the working for a count is the counting, without what was refused', () => {
  const { working } = ownQuestion('size', { capacity: 3, items: 'A B', convention: 'count' }, '+X +Y -');
  expect(spell(working, NAMES)).toBe('count = 2 + 1 − 1 = 2');
});

test('a quiz on a counted ring never asks about a spare slot', () => {
  const config = quizConfigOf({ ask: ['kk'] }, true, gameFrame(new Timeline({ preset: 'turbo' })));
  expect(promptOf(taskAt(config, 1, 0))).toContain('rear the last item. It keeps a count');
});

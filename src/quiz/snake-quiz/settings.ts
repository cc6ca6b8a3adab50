import { oneOf, onOrOff, readBy, wholeNumber } from '../../core/input/attribute.js';
import { conventionAttribute } from '../../core/input/convention.js';
import { InputError, type Reason } from '../../core/input/input-error.js';
import { PAGE_WIDE, pointersAttribute } from '../../core/input/look.js';
import { type Op, parseOps } from '../../core/input/ops.js';
import { MAX_SEED } from '../../core/input/options.js';
import { readChoice, wordsOf } from '../../core/input/typed-text.js';
import { type QuizKey, quizMessages } from '../../i18n/messages/quiz.js';
import type { ValuesOf } from '../../ui/controllers/attributes.js';
import type { Subjects } from '../../ui/controllers/follower.js';
import { type Frame, hasGame } from '../../ui/frames/frame.js';
import { MAX_OPS, MAX_QUESTIONS } from '../../work/entries.js';
import { ASKS, QUEUE_ASKS, type QuizConfig } from '../questions/quiz-config.js';

const inQuiz =
  (key: QuizKey): Reason =>
  (language, words) =>
    quizMessages(language)(key, words);

function readOps(raw: unknown): Op[] {
  const ops = parseOps(raw);
  if (ops.length > MAX_OPS) throw new InputError('errorTooManyOps', { max: MAX_OPS });
  return ops;
}

export const ATTRIBUTES = {
  ask: readBy((raw) => wordsOf(raw).map((word) => readChoice(word, ASKS))),
  questions: wholeNumber(1, MAX_QUESTIONS),
  seed: wholeNumber(0, MAX_SEED),
  ops: readBy(readOps),
  convention: conventionAttribute,
  pointers: pointersAttribute,
  practice: onOrOff,
  worksheet: oneOf(['questions', 'key']),
  ...PAGE_WIDE,
};

export const GAMES_AND_QUEUES: Subjects = { takes: () => true, refusal: inQuiz('errorSubject') };

/** The attributes that are good in themselves, but do not go with what is asked about. */
export function misfits(given: ValuesOf<typeof ATTRIBUTES>, config: QuizConfig, subject?: Frame): InputError[] {
  const { ask = [], ops, convention } = given;
  const errors: InputError[] = [];
  if (convention && convention !== config.convention) {
    errors.push(new InputError(inQuiz('errorConvention'), { convention: config.convention }, 'convention', convention));
  }
  if (ask.some((kind) => !config.kinds.includes(kind))) {
    errors.push(new InputError(inQuiz('errorKind'), { allowed: QUEUE_ASKS.join(', ') }, 'ask', ask.join(' ')));
  }
  if (ops && hasGame(subject)) {
    const text = ops.map((op) => (op === null ? '-' : `+${op}`)).join(' ');
    errors.push(new InputError(inQuiz('errorOps'), {}, 'ops', text));
  }
  return errors;
}

import { oneOf, onOrOff, readBy, wholeNumber } from '../../core/input/attribute.js';
import { conventionAttribute } from '../../core/input/convention.js';
import { InputError, type Reason } from '../../core/input/input-error.js';
import { PAGE_WIDE, pointersAttribute } from '../../core/input/look.js';
import { formatOp, type Op, parseOps } from '../../core/input/ops.js';
import { MAX_SEED } from '../../core/input/options.js';
import { readChoice, wordsOf } from '../../core/input/typed-text.js';
import { type QuizKey, quizMessages } from '../../i18n/messages/quiz.js';
import type { ValuesOf } from '../../ui/controllers/attributes.js';
import type { Subjects } from '../../ui/controllers/follower.js';
import { type Frame, hasGame } from '../../ui/frames/frame.js';
import { MAX_OPS, MAX_QUESTIONS } from '../../work/entries.js';
import { sampleOf } from '../questions/drill-generator.js';
import { KINDS } from '../questions/game-generator.js';
import { ASKS, asksFor, type QuizConfig, refusalOf } from '../questions/quiz-config.js';
import { SEARCH_KINDS } from '../questions/search-questions.js';
import { SUBJECTS } from '../questions/subjects.js';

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
  structure: oneOf(SUBJECTS),
  convention: conventionAttribute,
  pointers: pointersAttribute,
  practice: onOrOff,
  worksheet: oneOf(['questions', 'key']),
  ...PAGE_WIDE,
};

export const GAMES_AND_QUEUES: Subjects = { takes: () => true, refusal: inQuiz('errorSubject') };

/** The attributes that are good in themselves, but do not go with what is asked about. */
export function misfits(given: ValuesOf<typeof ATTRIBUTES>, config: QuizConfig, subject?: Frame): InputError[] {
  const { ask = [], ops, convention, structure } = given;
  const errors: InputError[] = [];
  if (structure && (hasGame(subject) || structure !== (config.structure ?? 'queue'))) {
    errors.push(new InputError(inQuiz('errorStructure'), {}, 'structure', structure));
  }
  if (convention && config.structure && config.structure !== 'deque') {
    errors.push(new InputError(inQuiz('errorOwnConvention'), {}, 'convention', convention));
  } else if (convention && convention !== config.convention) {
    errors.push(new InputError(inQuiz('errorConvention'), { convention: config.convention }, 'convention', convention));
  }
  if (ask.some((kind) => !config.kinds.includes(kind))) {
    const allowed = (hasGame(subject) ? [...KINDS, ...SEARCH_KINDS, 'trace'] : asksFor(sampleOf(config))).join(', ');
    errors.push(new InputError(inQuiz('errorKind'), { allowed }, 'ask', ask.join(' ')));
  }
  if (ops && hasGame(subject))
    return [...errors, new InputError(inQuiz('errorOps'), {}, 'ops', ops.map(formatOp).join(' '))];
  const refusal = ops && refusalOf(ops, config);
  return refusal ? [...errors, refusal] : errors;
}

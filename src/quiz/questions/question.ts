import { tidy } from '../../core/input/typed-text.js';
import type { ProgramState } from '../../core/programs/program.js';
import type { Cell, Direction } from '../../core/structures/cell.js';
import type { QueueState } from '../../core/structures/queue.js';
import type { Step } from '../../core/structures/steps.js';
import type { QuizKey } from '../../i18n/messages/quiz.js';
import type { Phrase } from '../../i18n/phrase.js';
import type { MessageArgs } from '../../i18n/translator.js';
import type { MistakeName } from './misconceptions.js';

const MAX_ANSWER_LENGTH = 200;

/** What a question is about: a game, or a structure alone. */
export type Subject = ProgramState | { readonly body: QueueState };

export const isProgram = (subject: Subject): subject is ProgramState => 'screen' in subject;

/** A game about to play a tick, and the same game once it has; or a queue, and its operations. */
interface Scene<S extends Subject = Subject> {
  before: S;
  after: S;
  steps: readonly Step[];
}

export interface GameScene extends Scene<ProgramState> {
  direction: Direction;
}

/** A breadth-first search: just before a dequeue, with what that adds; or the path that it finds. */
export interface SearchScene {
  taken?: Cell[];
  /** Front first. */
  waiting?: Cell[];
  added?: Cell[];
  /** From the head's neighbour to the food. */
  path?: Cell[];
}

/** A slot, a count or a card; a cell as `x,y`; an item; or one of the words in `choices`. */
export type AnswerValue = number | string;

/** A wrong answer that has a name. It is absent where this question leaves no room for that mistake. */
export type Mistake = [AnswerValue | undefined, MistakeName];

export interface Question extends Scene {
  direction?: Direction;
  /** What was done in turn, if that was more than one operation. */
  operations?: readonly { queue: QueueState; steps: readonly Step[] }[];
  prompt: QuizKey[];
  words: MessageArgs;
  /** `pointers` is the queue with nothing coloured in, which would give the answer away. */
  picture: 'queue' | 'pointers' | 'board' | 'deck' | 'search';
  search?: SearchScene;
  /** What pointing at the picture answers with; nothing where only typing can. */
  pointsAt?: 'slot' | 'cell' | 'card';
  choices?: QuizKey[];
  /** Present where the answer is an item: each that it might be, as it is written. The answer itself is in lower case. */
  spellings?: string[];
  answer: AnswerValue;
  /** Whether the answer is one of a table's slots, of which the next in number is no nearer than any other. */
  isUnordered?: boolean;
  /** Likeliest first. */
  mistakes: Mistake[];
  /** The sum that leads to the answer. */
  working: Phrase;
  /** Whether this is a case that pupils get wrong. */
  isEdge: boolean;
  /** What to mark in the picture: before the answer, and after it. */
  asked?: Cell;
  shown?: Cell;
  draw?: number;
}

/** As much of a question as marking needs. */
export type AnswerKey = Pick<Question, 'answer' | 'mistakes' | 'pointsAt' | 'isUnordered'>;

export const cellAnswer = ({ x, y }: Cell): string => `${x},${y}`;

/** A wrong answer's mistake, by name where it has one. */
export function mistakeIn(
  { mistakes, answer, pointsAt, isUnordered }: AnswerKey,
  given: AnswerValue,
): MistakeName | undefined {
  // A card's number is only its name.
  const isOffByOne =
    pointsAt !== 'card' && !isUnordered && typeof given === 'number' && Math.abs(given - Number(answer)) === 1;
  return mistakes.find(([wrong]) => wrong === given)?.[1] ?? (isOffByOne ? 'offByOne' : undefined);
}

/** Typed text as it is compared: whatever its case, the width of its characters, or a full stop after it. */
export const plainText = (typed: string): string =>
  tidy(typed.slice(0, MAX_ANSWER_LENGTH))
    .replace(/[.。]$/, '')
    .toLowerCase();

export function readNumberIn(typed: string): number | undefined {
  const digits = plainText(typed).replace(/\s/g, '');
  return /^[+-]?\d{1,9}$/.test(digits) ? Number(digits) : undefined;
}

/** What was typed, whatever its spacing or the width of its digits; undefined if it is no answer of the right sort. */
export function readAnswer(
  { answer, choices, spellings }: Question,
  typed: string,
  say: (key: QuizKey) => string,
): AnswerValue | undefined {
  const text = plainText(typed);
  if (choices) return choices.find((choice) => [choice, say(choice)].map(plainText).includes(text));
  if (spellings) return text || undefined;
  if (typeof answer === 'number') return readNumberIn(typed);
  const [, x, y] = /^\(?\s*(\d+)[\s,;、]+(\d+)\s*\)?$/.exec(text) ?? [];
  return x && y ? cellAnswer({ x: Number(x), y: Number(y) }) : undefined;
}

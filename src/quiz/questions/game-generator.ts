import { copyOf } from '../../core/engine/copy.js';
import { foresee } from '../../core/engine/recording.js';
import { Timeline } from '../../core/engine/timeline.js';
import type { GameOptions } from '../../core/input/options.js';
import type { ProgramState } from '../../core/programs/program.js';
import type { Direction } from '../../core/structures/cell.js';
import { at } from '../../core/structures/checked.js';
import { Log } from '../../core/structures/log.js';
import { isRing } from '../../core/structures/queue.js';
import { FairRandom, type Random } from '../../core/structures/random.js';
import { hasStep } from '../../core/structures/steps.js';
import { BOARD_QUESTIONS } from './board-questions.js';
import type { GameScene, Question } from './question.js';
import { SNAKE_QUESTIONS } from './snake-questions.js';

const MAKERS = { ...SNAKE_QUESTIONS, ...BOARD_QUESTIONS };
export type QuestionKind = keyof typeof MAKERS;
export const KINDS = Object.keys(MAKERS) as QuestionKind[];
export const isKind = (ask: string): ask is QuestionKind => Object.hasOwn(MAKERS, ask);
export const USUAL_KINDS: QuestionKind[] = ['pk', 'kk', 'size', 'slot', 'full', 'index', 'card', 'swap'];

const TICKS_SEARCHED = 70;
const MAX_SLOTS = 16;
/** After this many games, any question of the right kind will do. */
const GAMES_SEARCHED = 12;

/** Looks one tick ahead on a copy. There is nothing to predict about a tick that ends the game. */
export function sceneOf(program: ProgramState, direction: Direction): GameScene | undefined {
  if (program.status !== 'alive') return undefined;
  const { program: after, steps } = foresee(program, direction);
  const isEventless = after.status === 'alive' && !hasStep(steps, 'crash');
  return isEventless ? { before: program, after, direction, steps } : undefined;
}

export const questionAbout = (scene: GameScene, kind: QuestionKind, luck: number): Question | undefined =>
  MAKERS[kind](scene, luck);

/** Moving is taught before the ring, so its questions show no pointers. */
function structureFor(kind: QuestionKind, random: Random): GameOptions {
  if (kind === 'tail') return { structure: 'deque' };
  if (kind === 'writes') return { structure: random.below(3) > 0 ? 'shift' : 'deque' };
  return { capacity: 7 + random.below(6) };
}

/** Plays a small game, and gathers the questions of one kind that it gives rise to. */
function candidates(kind: QuestionKind, random: Random, mayDouble: boolean): Question[] {
  const timeline = new Timeline({
    seed: random.below(2 ** 32),
    pilot: 'greedy',
    cols: 6 + random.below(5),
    rows: 4 + random.below(2),
    ...structureFor(kind, random),
  });
  const questions: Question[] = [];
  while (timeline.tick < TICKS_SEARCHED && !timeline.hasEnded) {
    const program = copyOf(timeline.program);
    const { body } = program;
    timeline.step(1);
    const scene = sceneOf(program, timeline.heading);
    if (!scene || (isRing(body) && body.slots.length > MAX_SLOTS)) break;
    if (!mayDouble && hasStep(scene.steps, 'queue.grow')) continue;

    if (kind === 'full' && !body.isFull) {
      // A living snake's queue is never empty, so now and then it is read out, as `digits` does when its snake dies.
      const left = at([0, 1, body.size, body.size, body.size], random.below(5));
      while (body.size > left) body.dequeue();
    }
    const question = questionAbout(scene, kind, random.below(3));
    if (question) questions.push(question);
  }
  return questions;
}

/** The mistake that a question most invites. */
const trapIn = ({ mistakes, answer }: Question) =>
  mistakes.find(([wrong]) => wrong !== undefined && wrong !== answer)?.[1];

/** Draws a trait, and keeps the questions that have it. A rare trap or answer is then as likely as a common one. */
export function drawGroup(questions: Question[], traitOf: (question: Question) => unknown, random: Random): Question[] {
  const traits = [...new Set(questions.map(traitOf))];
  const trait = traits[random.below(traits.length)];
  return questions.filter((question) => traitOf(question) === trait);
}

/** The same seed gives the same questions. */
export const randomFor = (seed: number, place: number): Random =>
  new FairRandom(new FairRandom(seed, new Log()).below(2 ** 32) + place, new Log());

/** A question about a game of the quiz's own; two in three are edge cases. */
export function examine(kind: QuestionKind, random: Random, mayDouble: boolean): Question {
  const wantsEdge = random.below(3) > 0;
  for (let games = 0; ; games++) {
    const found = candidates(kind, random, mayDouble);
    const fitting = found.filter(({ isEdge }) => isEdge === wantsEdge || games >= GAMES_SEARCHED);
    if (fitting.length === 0) continue;
    const alike = drawGroup(drawGroup(fitting, trapIn, random), ({ answer }) => answer, random);
    return at(alike, random.below(alike.length));
  }
}

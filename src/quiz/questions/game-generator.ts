import { PILOTS } from '../../core/engine/pilots.js';
import { foresee, recordTick, runTick } from '../../core/engine/recording.js';
import { type GameOptions, withDefaults } from '../../core/input/options.js';
import { Classroom } from '../../core/programs/classroom.js';
import type { Program, ProgramState } from '../../core/programs/program.js';
import type { Direction } from '../../core/structures/cell.js';
import { at, present } from '../../core/structures/checked.js';
import { copyOf } from '../../core/structures/copy.js';
import { Log } from '../../core/structures/log.js';
import { isRing } from '../../core/structures/queue.js';
import { FairRandom, type Random } from '../../core/structures/random.js';
import { hasStep } from '../../core/structures/steps.js';
import { BOARD_QUESTIONS } from './board-questions.js';
import type { AnswerKey, GameScene, Question } from './question.js';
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

/** There is nothing to predict about a tick that ends the game. */
const goesOn = ({ after, steps }: GameScene) => after.status === 'alive' && !hasStep(steps, 'crash');

/** Looks one tick ahead on a copy. */
export function sceneOf(program: ProgramState, direction: Direction): GameScene | undefined {
  if (program.status !== 'alive') return undefined;
  const { program: after, steps } = foresee(program, direction);
  const scene = { before: program, after, direction, steps };
  return goesOn(scene) ? scene : undefined;
}

export const questionAbout = (scene: GameScene, kind: QuestionKind, luck: number): Question | undefined =>
  MAKERS[kind](scene, luck);

/** Moving is taught before the ring, so its questions show no pointers. */
function structureFor(kind: QuestionKind, random: Random): GameOptions {
  if (kind === 'tail') return { structure: 'deque' };
  if (kind === 'writes') return { structure: random.below(3) > 0 ? 'shift' : 'deque' };
  return { capacity: 7 + random.below(6) };
}

/** A question about a game that has moved on since. To `set` it, the game is played again. */
export interface Candidate extends AnswerKey {
  isEdge: boolean;
  set(): Question;
}

/** The same scene with all but `size` items read out of its queue. */
function drained(scene: GameScene, size: number): GameScene {
  const before = copyOf(scene.before) as Program;
  while (before.body.size > size) before.body.dequeue();
  return { ...scene, before };
}

/** A scene of its own, for the last of these moves. */
function replayed(program: Program, moves: Direction[]): GameScene {
  for (const move of moves.slice(0, -1)) runTick(program, move);
  return present(sceneOf(program, at(moves, moves.length - 1)));
}

/**
 * Plays a small game, and gathers the questions of one kind that it gives rise to. Copying it at every tick would take
 * most of the time, so it is played twice over, with one copy a tick ahead of the other.
 */
function candidates(kind: QuestionKind, random: Random, mayDouble: boolean): Candidate[] {
  const setup = withDefaults({
    seed: random.below(2 ** 32),
    cols: 6 + random.below(5),
    rows: 4 + random.below(2),
    ...structureFor(kind, random),
  });
  const [before, after] = [new Classroom(setup), new Classroom(setup)];
  const moves: Direction[] = [];
  const found: Candidate[] = [];
  for (let direction: Direction = 'right'; moves.length < TICKS_SEARCHED; runTick(before, direction)) {
    direction = PILOTS.greedy(before, direction);
    const ticks = moves.push(direction);
    const scene = { before, after, direction, steps: recordTick(after, direction).steps };
    const { body } = before;
    if (!goesOn(scene) || (isRing(body) && body.slots.length > MAX_SLOTS)) break;
    if (!mayDouble && hasStep(scene.steps, 'queue.resize')) continue;

    // A living snake's queue is never empty, so now and then it is read out, as `digits` does when its snake dies.
    const left = kind === 'full' && !body.isFull ? [0, 1][random.below(5)] : undefined;
    const luck = random.below(3);
    const ask = (about: GameScene) => questionAbout(left === undefined ? about : drained(about, left), kind, luck);
    const question = ask(scene);
    if (!question) continue;
    const { isEdge, answer, mistakes, pointsAt } = question;
    found.push({
      isEdge,
      answer,
      mistakes,
      pointsAt,
      set: () => present(ask(replayed(new Classroom(setup), moves.slice(0, ticks)))),
    });
  }
  return found;
}

/** The mistake that a question most invites. */
const trapIn = ({ mistakes, answer }: Candidate) =>
  mistakes.find(([wrong]) => wrong !== undefined && wrong !== answer)?.[1];

/** Draws a trait, and keeps the questions that have it. A rare trap or answer is then as likely as a common one. */
export function drawGroup<T>(questions: T[], traitOf: (question: T) => unknown, random: Random): T[] {
  const traits = [...new Set(questions.map(traitOf))];
  const trait = traits[random.below(traits.length)];
  return questions.filter((question) => traitOf(question) === trait);
}

/** The same seed gives the same questions. */
export const randomFor = (seed: number, place: number): Random =>
  new FairRandom(new FairRandom(seed, new Log()).below(2 ** 32) + place, new Log());

/** A question about a game of the quiz's own; two in three are edge cases. */
export function findQuestion(kind: QuestionKind, random: Random, mayDouble: boolean): Candidate {
  const wantsEdge = random.below(3) > 0;
  for (let games = 0; ; games++) {
    const found = candidates(kind, random, mayDouble);
    const fitting = found.filter(({ isEdge }) => isEdge === wantsEdge || games >= GAMES_SEARCHED);
    if (fitting.length === 0) continue;
    const alike = drawGroup(drawGroup(fitting, trapIn, random), ({ answer }) => answer, random);
    return at(alike, random.below(alike.length));
  }
}

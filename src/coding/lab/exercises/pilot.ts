import { PILOTS } from '../../../core/engine/pilots.js';
import { Timeline } from '../../../core/engine/timeline.js';
import { type Cell, type Direction, DIRECTIONS, neighbour, OPPOSITE, sameCell } from '../../../core/structures/cell.js';
import { at } from '../../../core/structures/checked.js';
import { type Grader, value } from '../grading/grader.js';
import { type Hint, TestFailure } from '../grading/test-failure.js';
import { text } from '../grading/text.js';
import type { Trial } from '../grading/trial.js';
import { hint } from '../hints/hint.js';
import { boardOf, gamePicture } from '../pictures/game.js';
import type { Exercise } from './exercise.js';

export const SEEDS = [1, 2, 3, 4, 5];
export const BOARD = { cols: 12, rows: 8 };
export const TICKS = 300;
/** Above the cycle pilot, and below a plain breadth-first search however it breaks ties. A test holds both. */
export const PASS_MARK = 70;

interface Flight {
  trial: Trial;
  score: number;
  /** Why it scored no more. */
  cause: Hint;
}

type Rival = 'greedy' | 'cycle';

const sum = (flights: Flight[]) => flights.reduce((total, { score }) => total + score, 0);

function canReachAllFood({ program }: Timeline): boolean {
  const reached: Cell[] = [program.head];
  for (const cell of reached) {
    const around = DIRECTIONS.map((direction) => neighbour(cell, direction));
    reached.push(...around.filter((next) => program.isOpen(next) && !reached.some((seen) => sameCell(seen, next))));
  }
  return program.food.every((food) => reached.some((cell) => sameCell(cell, food)));
}

/** What a crash would be put down to, if this turn led to one. */
function blame({ program, heading, settings }: Timeline, chosen: Direction): Hint {
  const hadWayOut = DIRECTIONS.some((direction) => program.isOpen(neighbour(program.head, direction)));
  if (!hadWayOut) return hint('hintBoxedIn');
  if (chosen === OPPOSITE[heading]) return hint('hintReverse');
  const { x, y } = neighbour(program.head, chosen);
  const isInside = x >= 0 && x < settings.cols && y >= 0 && y < settings.rows;
  return hint(isInside ? 'hintIntoBody' : 'hintIntoWall');
}

/** With no way to the food that it seeks, a search has no answer, and the snake goes straight on. */
async function ask(grader: Grader, timeline: Timeline): Promise<[Direction, string]> {
  const snapshot = timeline.snapshot();
  // With its value, a food would not equal the cell that it lies on.
  const state = { ...snapshot, ...BOARD, food: snapshot.food.map(({ x, y }) => ({ x, y })) };
  const answer = await grader.call({ name: 'choose', args: [value(state)], shown: 'state' });
  const direction = DIRECTIONS.find((each) => each === answer.gave);
  if (direction) return [direction, answer.story];
  if (answer.gave === null && !canReachAllFood(timeline)) return [timeline.heading, answer.story];
  throw new TestFailure(text('foundNoDirection', { gave: grader.spell(answer.gave) }), {
    wrongCall: answer.story,
    hint: answer.gave === null ? hint('hintNoWay') : undefined,
  });
}

async function fly(grader: Grader, seed: number, rival?: Rival): Promise<Flight> {
  const trial = grader.begin('trialSeed', { seed });
  trial.isGame = true;
  const timeline = new Timeline({ ...BOARD, seed });
  const show = (calls: string[]) => {
    const frame = boardOf(timeline);
    trial.show(() => gamePicture(frame), calls);
  };
  show([]);

  let cause = hint('hintWanders');
  while (timeline.tick < TICKS && !timeline.hasEnded) {
    const [direction, call] = rival ? [PILOTS[rival](timeline.program, timeline.heading)] : await ask(grader, timeline);
    const ifFatal = blame(timeline, direction);
    timeline.turn(direction);
    timeline.step(1);
    if (timeline.program.status === 'over') cause = ifFatal;
    show(call ? [call] : []);
  }
  const { score } = timeline.program;
  trial.standing = { row: trial.name, column: ({ say, t }) => (rival ? say(rival) : t('yourPilot')), score };
  return { trial, score, cause };
}

async function flyAll(grader: Grader, rival?: Rival): Promise<Flight[]> {
  const flights = [];
  for (const seed of SEEDS) flights.push(await fly(grader, seed, rival));
  return flights;
}

export const pilot: Exercise = {
  task: 'taskPilot',
  names: ['choose'],
  starter: {
    javascript: (t) => `// state.cols, state.rows, state.direction
// state.body: [{ x, y }, …]
// state.food: [{ x, y }, …]
// "up": y - 1, "down": y + 1

function choose(state) {
  const { x, y } = state.body.at(-1);
  // ${t('codePilot')}
  return "right";
}
`,
    python: (t) => `# state["cols"], state["rows"], state["direction"]
# state["body"]: [{"x": 0, "y": 4}, …]
# state["food"]: [{"x": 7, "y": 1}, …]
# "up": y - 1, "down": y + 1

def choose(state):
    head = state["body"][-1]
    x, y = head["x"], head["y"]
    # ${t('codePilot')}
    return "right"
`,
    cpp: (t) => `#include "lab.h"
using namespace std;

// struct Cell { int x, y; };
// state.cols, state.rows, state.direction
// state.body, state.food: vector<Cell>
// "up": y - 1, "down": y + 1

string choose(State state) {
    Cell head = state.body.back();
    // ${t('codePilot')}
    return "right";
}
`,
  },

  async examine(grader) {
    const own = await flyAll(grader);
    const words = { score: sum(own), greedy: sum(await flyAll(grader, 'greedy')), mark: PASS_MARK };
    await flyAll(grader, 'cycle');
    if (words.score >= PASS_MARK) {
      return [text('passedPilot', words), text(words.score > words.greedy ? 'beatGreedy' : 'challengeGreedy', words)];
    }
    const { trial, cause } = at(
      [...own].sort((a, b) => a.score - b.score),
      0,
    );
    throw new TestFailure(text('foundLowScore', words), { hint: cause, trial });
  },
};

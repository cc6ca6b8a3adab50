import { EMPTY, FOOD, SNAKE } from '../../../core/structures/grid-map.js';
import type { Argument, Datum } from '../../../runtimes/protocol.js';
import { type CallResult, type FunctionCall, type Grader, value } from '../grading/grader.js';
import { type Hint, TestFailure } from '../grading/test-failure.js';
import { type LabText, text } from '../grading/text.js';
import type { Picture } from '../grading/trial.js';
import { isSlip } from '../hints/errors.js';
import { hint } from '../hints/hint.js';
import { boardOf, consoleOf, gamePicture } from '../pictures/game.js';
import { gridPicture, type Square } from '../pictures/grid.js';
import { demandFairness, methodOf } from './chance/fairness.js';
import { heatSquare } from './chance/heat-map.js';
import { COLS, feed, FOODS_A_DEAL, mapOf, playHungry } from './chance/hungry-game.js';
import {
  type Distribution,
  distributionOf,
  drawsIn,
  random,
  type SampledCall,
  storyOf,
  weightOf,
} from './chance/runs.js';
import type { Exercise } from './exercise.js';

interface Board {
  map: number[];
  cols: number;
  count: number;
}

const CONTENTS: Record<string, number> = { '.': EMPTY, '*': FOOD, O: SNAKE };
const LOOKS: Record<number, Square['look']> = { [FOOD]: 'food', [SNAKE]: 'snake' };

/** Spaces part the rows. */
function board(count: number, rows: string): Board {
  const map = [...rows.replaceAll(' ', '')].map((char) => CONTENTS[char] ?? EMPTY);
  return { map, cols: rows.indexOf(' '), count };
}

const FAIR_BOARDS = [board(1, '.O ..'), board(2, '.O* ...'), board(3, '.OO. *OO. .OO.')];
const CROWDED = 'OOOOOO.O OOOOOOOO O.OOOOOO OOOOOOOO OOOOOOO.';

const emptyIn = (map: number[]) => map.flatMap((content, index) => (content === EMPTY ? index : []));

/** The order in which the cells are dealt does not matter. */
const setOf = (cells: number[]) => `{${[...cells].sort((a, b) => a - b).join(', ')}}`;

const choicesOf = (count: number, cells: number[]): number[][] =>
  count === 0
    ? [[]]
    : cells.flatMap((first, place) => choicesOf(count - 1, cells.slice(place + 1)).map((rest) => [first, ...rest]));

const callFor = ({ map, count }: Board, draw: Argument): FunctionCall => ({
  name: 'deal',
  args: [value(map), value(count), draw],
  shown: `map, ${count}, random`,
});

function faultIn(grader: Grader, { map, count }: Board, { call, gave }: CallResult): [LabText, Hint?] | undefined {
  const words = { call, gave: grader.spell(gave), count };
  if (!Array.isArray(gave)) return [text('foundNoList', words), gave === null ? hint('hintNoReturn') : undefined];
  const stray = gave.find((index) => typeof index !== 'number' || !(index in map));
  if (stray !== undefined) {
    const what = text('foundNoIndex', { ...words, item: grader.spell(stray), last: map.length - 1 });
    return [what, typeof stray === 'string' ? hint('hintText') : undefined];
  }
  if (gave.length !== count) return [text('foundCount', { ...words, n: gave.length })];
  const taken = gave.find((index) => map[Number(index)] !== EMPTY);
  if (taken !== undefined) return [text('foundTaken', { ...words, index: taken }), hint('hintOnlyEmpty')];
  const twice = gave.find((index, place) => gave.indexOf(index) < place);
  if (twice === undefined) return undefined;
  const gaveContents = gave.every((index) => index === EMPTY);
  return [text('foundTwice', { ...words, index: twice }), hint(gaveContents ? 'hintOnlyEmpty' : 'hintOutOfReach')];
}

/** The map, with the dealt cells outlined. `inEmpty` fills each empty one. */
function mapPicture({ map, cols }: Board, dealt: Datum, caption: string, inEmpty?: (index: number) => Square): unknown {
  const squares = map.map((content, index) => ({
    ...(content === EMPTY && inEmpty ? inEmpty(index) : { words: String(content), look: LOOKS[content] }),
    isMarked: Array.isArray(dealt) && dealt.includes(index),
  }));
  return gridPicture({ cols, squares, caption });
}

/** `pictureOf` shows a wrong deal. */
async function dealOnce(grader: Grader, on: Board, draw: Argument, pictureOf?: (dealt: Datum) => Picture) {
  const answer = await grader.call(callFor(on, draw));
  const draws = drawsIn(answer.after[2]);
  const fault = faultIn(grader, on, answer);
  if (fault) {
    const picture = pictureOf?.(answer.gave) ?? (({ t }) => mapPicture(on, answer.gave, t('mapDealt')));
    throw new TestFailure(fault[0], { hint: fault[1], wrongCall: answer.story, calls: storyOf(draws), picture });
  }
  const dealt = answer.gave as number[];
  return { ...draws, dealt, outcome: setOf(dealt), calls: [...storyOf(draws), answer.story] };
}

async function play(grader: Grader): Promise<void> {
  const trial = grader.begin('trialFood');
  let calls: string[] = [];
  await playHungry(trial, async (timeline, isHungry) => {
    const on = { map: mapOf(timeline), cols: COLS, count: FOODS_A_DEAL };
    function spoiltBy(dealt: Datum): Picture {
      feed(
        timeline,
        [dealt].flat().filter((index): index is number => typeof index === 'number' && index in on.map),
      );
      const frame = consoleOf(timeline);
      return ({ t }) => [gamePicture(frame), mapPicture(on, dealt, t('mapDealt'))];
    }
    if (isHungry) {
      const run = await dealOnce(grader, on, random(timeline.tick), spoiltBy);
      feed(timeline, run.dealt);
      calls = run.calls;
    }
    const [frame, now] = [boardOf(timeline), { ...on, map: mapOf(timeline) }];
    const food = now.map.flatMap((content, index) => (content === FOOD ? index : []));
    trial.show(({ t }) => [gamePicture(frame), mapPicture(now, food, t('mapDealt'))], calls);
  });
}

async function weigh(grader: Grader, on: Board): Promise<Distribution<SampledCall>> {
  const empty = emptyIn(on.map);
  const trial = grader.begin('trialDeal', { count: on.count, n: empty.length });
  const experiment = (draw: Argument) => dealOnce(grader, on, draw);
  const census = await distributionOf(experiment);
  const { runs, total } = census;
  const weightAt = (index: number, count: number) =>
    weightOf(runs.slice(0, count).filter(({ dealt }) => dealt.includes(index)));

  for (const [place, { dealt, calls }] of runs.entries()) {
    const picture: Picture = ({ t }) =>
      mapPicture(on, dealt, t('heatOfCells', { n: place + 1, all: runs.length }), (index) =>
        heatSquare(weightAt(index, place + 1), total, on.count / empty.length, t.language),
      );
    trial.show(picture, calls);
  }
  const never = empty.find((index) => weightAt(index, runs.length) === 0n);
  // An unfair cell is the easier to see, in the heat map. Fair cells can still come in unfair sets.
  await demandFairness(experiment, census, {
    outcomes: empty.map(String),
    outcomesOf: ({ dealt }) => dealt.map(String),
    nameOf: (index) => text('outcomeCell', { index }),
    hint: () => hint(never === undefined ? 'hintListEmpty' : 'hintNeverDealt', { index: never }),
  });
  await demandFairness(experiment, census, {
    outcomes: choicesOf(on.count, empty).map(setOf),
    outcomesOf: ({ outcome }) => [outcome],
    nameOf: (cells) => text('outcomeSet', { cells }),
    hint: () => hint('hintOwnDraws'),
  });
  return census;
}

/** With too few empty cells any answer will do, but there must be one. */
async function crowd(grader: Grader, on: Board): Promise<void> {
  const n = emptyIn(on.map).length;
  const trial = grader.begin('trialDeal', { count: on.count, n });
  trial.show(({ t }) => mapPicture(on, null, t('mapDealt')));
  if (on.count <= n) {
    const { dealt, calls } = await dealOnce(grader, on, random(1));
    return trial.show(({ t }) => mapPicture(on, dealt, t('mapDealt')), calls);
  }
  try {
    const answer = await grader.attempt(callFor(on, random(1)));
    if (answer.threw && isSlip(answer.threw, grader.source)) throw grader.errorIn(answer, answer.threw);
    trial.show(({ t }) => mapPicture(on, answer.gave, t('mapDealt')), [answer.story]);
  } catch (error) {
    // The same code has just passed with enough cells. Only a name that is unknown has a cause of its own.
    const isOfTheCrowd = error instanceof TestFailure && !/(Name|Reference)Error$/.test(error.details.wrongCall ?? '');
    if (isOfTheCrowd) error.details.hint = hint('hintTooFew', { n, count: on.count });
    throw error;
  }
}

export const deal: Exercise = {
  task: 'taskDeal',
  names: ['deal'],
  starter: {
    javascript: (t) => `// map: [0, 0, 2, 2, 2, 0, 1, 0, …]

function deal(map, count, random) {
  // ${t('codeDeal')}
  return [];
}
`,
    python: (t) => `# map: [0, 0, 2, 2, 2, 0, 1, 0, …]

def deal(map, count, random):
    # ${t('codeDeal')}
    return []
`,
    cpp: (t) => `#include <vector>
using namespace std;

// map: {0, 0, 2, 2, 2, 0, 1, 0, …}

vector<int> deal(vector<int> map, int count, int random(int n)) {
    // ${t('codeDeal')}
    return {};
}
`,
  },

  async examine(grader) {
    await play(grader);
    const censuses = [];
    for (const on of FAIR_BOARDS) censuses.push(await weigh(grader, on));
    for (const count of [3, 4]) await crowd(grader, board(count, CROWDED));
    return [text('passedDeal'), methodOf(censuses)];
  },
};

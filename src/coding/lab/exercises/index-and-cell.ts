import { Timeline } from '../../../core/engine/timeline.js';
import { range } from '../../../core/structures/bounds.js';
import { at } from '../../../core/structures/checked.js';
import type { Datum } from '../../../runtimes/protocol.js';
import { type CallResult, type Grader, value } from '../grading/grader.js';
import { type Hint, TestFailure } from '../grading/test-failure.js';
import { text } from '../grading/text.js';
import type { Picture } from '../grading/trial.js';
import { hint } from '../hints/hint.js';
import { consoleOf, gamePicture, rowsOf } from '../pictures/game.js';
import { gridPicture, LOOKS } from '../pictures/grid.js';
import type { Exercise } from './exercise.js';

const TICKS = 24;
const BOARDS = [
  { cols: 10, rows: 7 },
  { cols: 7, rows: 4 },
  { cols: 6, rows: 9 },
];

/** One of the two functions. Each cell of the board is known here by its true index. */
interface Formula {
  name: 'index' | 'cell';
  argsFor(i: number, cols: number): number[];
  wanted(i: number, cols: number): Datum;
  /** The true index of the cell that an answer leads to. */
  placeOf(gave: Datum, cols: number): Datum;
  /** All the board's answers together tell which formula was written. */
  hintFor(answers: Datum[], cols: number): Hint;
}

const pairOf = (i: number, cols: number) => [i % cols, Math.floor(i / cols)];
const isSame = (a: Datum, b: Datum) => JSON.stringify(a) === JSON.stringify(b);

const toIndex: Formula = {
  name: 'index',
  argsFor: (i, cols) => [...pairOf(i, cols), cols],
  wanted: (i) => i,
  placeOf: (gave) => gave,
  hintFor(answers, cols) {
    const fits = (formula: (x: number, y: number) => number) =>
      answers.every((gave, i) => gave === formula(i % cols, Math.floor(i / cols)));
    const [start, stride] = [Number(answers[0]), Number(answers[cols])];
    if (answers[0] === null) return hint('hintNoReturn');
    if (fits((x, y) => x * cols + y)) return hint('hintSwapped');
    if (fits((x, y) => y * cols + x + start)) return hint('hintFromZero');
    if (stride > 0 && fits((x, y) => y * stride + x)) return hint('hintRowLength', { stride, cols });
    return hint('hintSkipRows');
  },
};

const toCell: Formula = {
  name: 'cell',
  argsFor: (i, cols) => [i, cols],
  wanted: pairOf,
  placeOf(gave, cols) {
    const [x, y] = Array.isArray(gave) ? gave : [];
    return typeof x === 'number' && typeof y === 'number' && x in range(0, cols) ? y * cols + x : null;
  },
  hintFor(answers, cols) {
    const fits = (formula: (i: number) => Datum) => answers.every((gave, i) => isSame(gave, formula(i)));
    const [first] = answers;
    if (first === null) return hint('hintNoReturn');
    if (!Array.isArray(first) || first.length !== 2) return hint('hintPair');
    if (fits((i) => pairOf(i, cols).reverse())) return hint('hintXFirst');
    if (answers.flat().some((part) => typeof part === 'number' && part % 1 !== 0)) return hint('hintWholeDivision');
    return hint('hintRowsAndRest');
  },
};

/** The screen with every cell where the pupil's formula sends it, and beside it the numbers that did so. */
function mapPicture(timeline: Timeline, formula: Formula, answers: CallResult[], marked: number): Picture {
  const { cols } = timeline.settings;
  const truth = [...rowsOf(timeline).join('')];
  const places = answers.map(({ gave }) => formula.placeOf(gave, cols));
  const drawn = truth.map((_, place) => truth.find((char, i) => char !== ' ' && places[i] === place) ?? ' ');
  const rows = range(0, truth.length / cols).map((y) => drawn.slice(y * cols, (y + 1) * cols).join(''));
  const frame = consoleOf(timeline, rows);

  const squares = truth.map((char, i) => {
    const number = formula.name === 'index' ? places[i] : places.indexOf(i);
    const words = typeof number === 'number' && number !== -1 ? String(number).slice(0, 4) : '?';
    return { words, look: LOOKS[char], isWrong: number !== i, isMarked: i === marked };
  });
  const caption = formula.name === 'index' ? 'mapByIndex' : 'mapByCell';
  return ({ t }) => [gamePicture(frame), gridPicture({ cols, squares, caption: t(caption) })];
}

async function playOn(grader: Grader, formula: Formula, { cols, rows }: (typeof BOARDS)[number]): Promise<void> {
  const trial = grader.begin('trialBoard', { name: formula.name, cols, rows });
  trial.isGame = true;
  const timeline = new Timeline({ cols, rows, seed: 1, pilot: 'greedy' });
  const cells = range(0, cols * rows);
  const answers: CallResult[] = [];
  for (const i of cells)
    answers.push(await grader.call({ name: formula.name, args: formula.argsFor(i, cols).map(value) }));

  function check(used: number[]) {
    const wrong = used.find((i) => !isSame(at(answers, i).gave, formula.wanted(i, cols)));
    if (wrong === undefined) return;
    const given = answers.map(({ gave }) => gave);
    throw new TestFailure(grader.mismatch(at(answers, wrong), formula.wanted(wrong, cols)), {
      hint: formula.hintFor(given, cols),
      wrongCall: at(answers, wrong).story,
      picture: mapPicture(timeline, formula, answers, wrong),
    });
  }

  for (; timeline.tick <= TICKS && !timeline.hasEnded; timeline.step(1)) {
    const chars = rowsOf(timeline).join('');
    const head = chars.indexOf('@');
    check([head, ...cells.filter((i) => chars[i] !== ' ')]);
    trial.show(mapPicture(timeline, formula, answers, head), [at(answers, head).story]);
  }
  check(cells);
}

export const index: Exercise = {
  task: 'taskIndex',
  names: ['index', 'cell'],
  starter: {
    javascript: (t) => `function index(x, y, cols) {
  // ${t('codeIndex')}
  return x;
}

function cell(i, cols) {
  // ${t('codeCell')}
  return [i, 0];
}
`,
    python: (t) => `def index(x, y, cols):
    # ${t('codeIndex')}
    return x


def cell(i, cols):
    # ${t('codeCell')}
    return [i, 0]
`,
    cpp: (t) => `#include <utility>
using namespace std;

int index(int x, int y, int cols) {
    // ${t('codeIndex')}
    return x;
}

pair<int, int> cell(int i, int cols) {
    // ${t('codeCell')}
    return {i, 0};
}
`,
  },

  async examine(grader) {
    for (const formula of [toIndex, toCell]) for (const board of BOARDS) await playOn(grader, formula, board);
    return [text('passedIndex', { n: BOARDS.length })];
  },
};

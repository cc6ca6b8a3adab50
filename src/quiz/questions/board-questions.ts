import { foresee } from '../../core/engine/recording.js';
import { cellOfIndex } from '../../core/structures/cell.js';
import { at } from '../../core/structures/checked.js';
import { stepsOf } from '../../core/structures/steps.js';
import { phrase } from '../../i18n/phrase.js';
import { MAX_BOARD_COLS, MAX_BOARD_ROWS } from '../../ui/views/windows.js';
import { cellAnswer, type GameScene, type Mistake, type Question } from './question.js';

/** Questions on the grid, about the cell where the head is. */
function gridScene({ before, direction }: GameScene) {
  if (!before.map) return undefined;
  const { cols, rows } = before.map;
  const { x, y } = before.head;
  const common = { before, after: before, direction, steps: [], picture: 'board', shown: before.head } as const;
  return { cols, rows, x, y, index: y * cols + x, common, isEdge: y > 0 && (x === 0 || x === cols - 1) };
}

function index(scene: GameScene): Question | undefined {
  const facts = gridScene(scene);
  if (!facts) return undefined;
  const { cols, rows, x, y, index, common, isEdge } = facts;
  return {
    ...common,
    prompt: ['gridIs', 'askIndex'],
    words: { cols, rows, cell: { x, y } },
    asked: { x, y },
    answer: index,
    mistakes: [
      [x * cols + y, 'swappedXY'],
      [x * rows + y, 'swappedXY'],
      [y * rows + x, 'usedRows'],
      ...[1, -cols, cols, cols + 1].map((slip): Mistake => [index + slip, 'fromZero']),
    ],
    working: phrase`y × ${cols} + x = ${y} × ${cols} + ${x} = ${index}`,
    isEdge,
  };
}

function cell(scene: GameScene): Question | undefined {
  const facts = gridScene(scene);
  if (!facts) return undefined;
  const { cols, rows, x, y, index, common, isEdge } = facts;
  const cellOf = (index: number, width = cols) => cellAnswer(cellOfIndex(index, width));
  return {
    ...common,
    prompt: ['gridIs', 'askCell'],
    words: { cols, rows, index },
    pointsAt: cols <= MAX_BOARD_COLS && rows <= MAX_BOARD_ROWS ? 'cell' : undefined,
    answer: cellAnswer({ x, y }),
    mistakes: [
      [`${y},${x}`, 'swappedXY'],
      [cellOf(index - 1), 'fromZero'],
      [cellOf(index + 1), 'offByOne'],
      [cellOf(index, rows), 'usedRows'],
      [`${x + 1},${y + 1}`, 'fromZero'],
    ],
    working: phrase`${index} = ${y} × ${cols} + ${x} → x = ${x}, y = ${y}`,
    isEdge,
  };
}

/** Halts a tick that deals just after one of its draws, and again once that card is out of the deck. */
function drawScene({ before, direction, steps }: GameScene, luck: number) {
  const draws = stepsOf(steps, 'random');
  if (draws.length === 0) return undefined;
  const draw = at(draws, luck % draws.length);
  const line = steps.indexOf(draw) + 1;
  const drawn = foresee(before, direction, line).program;
  if (drawn.placer.kind !== 'deal') return undefined;

  const { cards, live } = drawn.placer;
  const j = draw.value;
  const after = foresee(before, direction, line + 2).program;
  const common = {
    before: drawn,
    after,
    direction,
    steps: [],
    picture: 'deck',
    draw: j,
    words: { n: live, j },
  } as const;
  return { cards, live, j, common };
}

function card(scene: GameScene, luck: number): Question | undefined {
  const facts = drawScene(scene, luck);
  if (!facts) return undefined;
  const { cards, live, j, common } = facts;
  return {
    ...common,
    prompt: ['drawIs', 'askCard'],
    pointsAt: 'card',
    answer: at(cards, j),
    mistakes: [
      [j, 'placeNotCard'],
      [cards[j - 1], 'fromZero'],
      [cards[live - 1], 'readThenSwap'],
      [cards[j + 1], 'offByOne'],
    ],
    working: phrase`deck[${j}] = ${cards[j]}`,
    isEdge: cards[j] !== j,
  };
}

function swap(scene: GameScene, luck: number): Question | undefined {
  const facts = drawScene(scene, luck);
  if (!facts) return undefined;
  const { cards, live, j, common } = facts;
  return {
    ...common,
    prompt: ['drawIs', 'askSwap'],
    pointsAt: 'card',
    answer: at(cards, live - 1),
    mistakes: [
      [cards[j], 'notSwapped'],
      [cards[live], 'offByOne'],
      [live - 1, 'placeNotCard'],
      [cards[j + 1], 'notShifted'],
    ],
    working: phrase`deck[${j}] ↔ deck[${live} − 1] → deck[${j}] = ${cards[live - 1]}`,
    isEdge: j === live - 1 || cards[live - 1] !== live - 1,
  };
}

function range(scene: GameScene, luck: number): Question | undefined {
  const facts = drawScene(scene, luck);
  if (!facts || facts.live < 2) return undefined;
  const { cards, live, j, common } = facts;
  return {
    ...common,
    prompt: ['drawIs', 'askRange'],
    answer: live - 1,
    mistakes: [
      [live, 'dealtIsOut'],
      [cards.length, 'dealtIsOut'],
      [live - 2, 'everyLiveCard'],
    ],
    working: phrase`live = ${live} − 1 → random(${live - 1})`,
    isEdge: j === live - 1 || j === 0,
  };
}

export const BOARD_QUESTIONS = { index, cell, card, swap, range };

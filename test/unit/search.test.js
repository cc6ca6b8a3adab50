import { expect, test } from 'vitest';
import { PILOTS } from '../../src/core/engine/pilots.js';
import { Timeline } from '../../src/core/engine/timeline.js';
import { range } from '../../src/core/structures/bounds.js';
import { DIRECTIONS, neighbour, OPPOSITE, sameCell } from '../../src/core/structures/cell.js';
import { windowOn } from '../../src/figures/search/queue-row.js';
import { searchStateOf } from '../../src/figures/search/search-state.js';
import { sentenceOn } from '../../src/figures/search/sentences.js';
import { searchMessages } from '../../src/i18n/messages/search.js';
import { textOf } from '../../src/i18n/phrase.js';
import { GAP } from '../../src/ui/views/windows.js';
import { PRESET_NAMES } from './games.js';

function gameAt(tick, options) {
  const timeline = new Timeline({ seed: 7, pilot: 'greedy', ...options });
  timeline.seek(tick);
  return timeline;
}
const cellsOf = (entries) => entries.map(({ cell }) => textOf(cell));

/** The queue after each dequeue of the search as a textbook writes it. The head looks straight on first. */
function textbookQueues({ program, heading }) {
  const fromHead = [heading, ...DIRECTIONS.filter((each) => each !== heading && each !== OPPOSITE[heading])];
  const queue = [program.head];
  const seen = new Set();
  const queues = [queue.map(textOf)];
  for (let hasFood = false; queue.length > 0 && !hasFood;) {
    const cell = queue.shift();
    hasFood = program.food.some((food) => sameCell(food, cell));
    const neighbours = (cell === program.head ? fromHead : DIRECTIONS).map((direction) => neighbour(cell, direction));
    const fresh = hasFood ? [] : neighbours.filter((next) => program.isOpen(next) && !seen.has(textOf(next)));
    for (const next of fresh) seen.add(textOf(next));
    queue.push(...fresh);
    queues.push(queue.map(textOf));
  }
  return queues;
}

test.each([0, 23, 40, 200])('at tick %i, each stage has the queue of a textbook’s search', (tick) => {
  const game = gameAt(tick);
  const stages = range(0, searchStateOf(game).length + 1).map((dequeues) => searchStateOf(game, dequeues));
  expect(stages.map(({ waiting }) => cellsOf(waiting))).toEqual(textbookQueues(game));

  stages.slice(1).forEach(({ taken, current, waiting, added }, before) => {
    expect(taken).toHaveLength(before);
    expect(cellsOf([current, ...waiting])).toEqual(cellsOf([...stages[before].waiting, ...added]));
  });
  expect(stages.filter(({ ending }) => ending)).toEqual([stages.at(-1)]);
});

test.each(PRESET_NAMES)('in %s, the path leads to food and begins with the pilot’s move', (preset) => {
  for (const game = gameAt(0, { preset }); game.tick < 40; game.step(1)) {
    const { program, heading } = game;
    const path = searchStateOf(game).ending.path.map(({ cell }) => cell);
    expect(path.slice(0, 2)).toEqual([program.head, neighbour(program.head, PILOTS.greedy(program, heading))]);
    expect(program.food.some((food) => sameCell(food, path.at(-1)))).toBe(true);
    const strides = path.slice(1).map(({ x, y }, place) => Math.abs(x - path[place].x) + Math.abs(y - path[place].y));
    expect(new Set(strides)).toEqual(new Set([1]));
  }
});

/** A corridor with no food, so many cells long. */
const corridor = (length) => ({
  heading: 'right',
  program: {
    head: { x: 0, y: 0 },
    food: [],
    screen: { cols: 9, rows: 1 },
    isOpen: ({ x, y }) => y === 0 && x > 0 && x <= length,
  },
});

test('with no food in reach, the queue runs empty and the path leads to the last cell', () => {
  const stage = searchStateOf(corridor(2));
  expect([stage.waiting, cellsOf(stage.ending.path)]).toEqual([[], ['(0,0)', '(1,0)', '(2,0)']]);
  expect(sentenceOn(stage, searchMessages('en'))).toMatch(/no food is in reach\. .* last cell, \(2,0\)\.$/);
  expect(sentenceOn(searchStateOf(corridor(0)), searchMessages('en'))).toBe('The queue is empty: no food is in reach.');
});

test('the row keeps its length, and always has the front and all that has just been enqueued', () => {
  const game = gameAt(23);
  const rows = range(0, searchStateOf(game).length).map((dequeues) => {
    const stage = searchStateOf(game, dequeues);
    const shown = windowOn(stage, 6);
    expect(shown).toHaveLength(6);
    expect(shown).toEqual(expect.arrayContaining([stage.waiting[0], ...stage.added].map(({ index }) => index)));
    return shown;
  });
  expect([rows[0], rows[14]]).toEqual([range(0, 6), [13, 14, GAP, 24, 25, 26]]);
});

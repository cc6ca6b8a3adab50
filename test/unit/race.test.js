import { describe, expect, test } from 'vitest';
import { Timeline } from '../../src/core/engine/timeline.js';
import { COUNTERS } from '../../src/core/structures/log.js';
import { Lane, MEASURES, TICK_KINDS } from '../../src/figures/race/lane.js';
import { readSetups, tellingChart } from '../../src/figures/race/setups.js';

const BOARD = { seed: 3, cols: 8, rows: 6 };
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function finished(options) {
  const lane = new Lane(options, BOARD);
  lane.seek(Infinity);
  return lane;
}

const costs = (options, kind, measure) =>
  finished(options)
    .points(kind, measure)
    .map(({ cost }) => cost);

/** Each tick of the same game, from the engine's running totals. */
function ticksOf(options) {
  const timeline = new Timeline({ ...BOARD, ...options, pilot: 'cycle' });
  const ticks = [];
  while (!timeline.hasEnded) {
    const before = { ...timeline.program.log };
    timeline.step(1);
    const { log, body } = timeline.program;
    const cost = Object.fromEntries(COUNTERS.map((counter) => [counter, log[counter] - before[counter]]));
    ticks.push({
      ...cost,
      all: sum(Object.values(cost)),
      length: body.size,
      kind: cost.draws > 0 ? 'placing' : 'moving',
    });
  }
  return ticks;
}

test.each([
  {},
  { structure: 'shift', collision: 'scan' },
  { structure: 'deque', paint: 'all', placement: 'retry' },
  { structure: 'counted-ring', capacity: 5, collision: 'screen', cols: 5, rows: 5 },
])('the points of %j are the means of the engine’s counters', (options) => {
  const lane = finished(options);
  const ticks = ticksOf(options);
  expect(lane.timeline.program.status).toBe('won');
  for (const kind of TICK_KINDS) {
    const ofKind = ticks.filter((tick) => tick.kind === kind);
    for (const measure of MEASURES) {
      const expected = [...new Set(ofKind.map(({ length }) => length))].map((length) => {
        const samples = ofKind.filter((tick) => tick.length === length).map((tick) => tick[measure]);
        return { length, cost: sum(samples) / samples.length };
      });
      expect(lane.points(kind, measure)).toEqual(expected);
    }
  }
});

test('rewinding hides the lengths ahead, and playing again counts nothing twice', () => {
  const lane = new Lane({}, BOARD);
  lane.seek(120);
  lane.seek(40);
  expect(lane.points('moving', 'all').at(-1).length).toBeLessThanOrEqual(lane.timeline.program.body.size);
  lane.seek(Infinity);
  expect(lane.points('moving', 'all')).toEqual(finished({}).points('moving', 'all'));
});

describe('what the races show', () => {
  test.each([
    ['writes', { structure: 'shift' }, { structure: 'ring', capacity: 64 }],
    ['comparisons', { collision: 'scan' }, { collision: 'map' }],
    ['painted', { paint: 'all' }, { paint: 'ends' }],
  ])('%s grow with the snake for %j, but not for %j', (measure, slow, quick) => {
    expect(
      finished(slow)
        .points('moving', measure)
        .filter(({ length, cost }) => cost < length - 2),
    ).toEqual([]);
    expect(Math.max(...costs(quick, 'moving', measure))).toBeLessThanOrEqual(3);
  });

  test('retry wins on an empty board; on a crowded one it is down to luck, while a deal is not', () => {
    const games = (placement) =>
      Array.from({ length: 20 }, (_, seed) => costs({ placement, seed, cols: 7, rows: 4 }, 'placing', 'all'));
    const [retries, deals] = [games('retry'), games('deal')];
    expect(Math.max(...retries.map(([first]) => first))).toBeLessThan(Math.min(...deals.flat()));
    expect(Math.max(...retries.map((game) => game.at(-1)))).toBeGreaterThan(Math.max(...deals.flat()));
    expect(new Set(costs({ placement: 'deal', cols: 7, rows: 4 }, 'placing', 'draws'))).toEqual(new Set([3]));
  });
});

describe('set-ups', () => {
  test.each([
    'structure=shift; paint=all collision=scan',
    '“Structure = SHIFT；paint=all, collision=scan;”',
    'structure=shift\n  paint=all&collision=scan',
  ])('are read from %j', (text) => {
    expect(readSetups(text)).toEqual([{ structure: 'shift' }, { paint: 'all', collision: 'scan' }]);
  });

  test.each([
    ['paint=all', 'The parts are structure'],
    ['paint=all;'.repeat(5), 'The parts are structure'],
    ['shift; ring', 'The parts are structure'],
    ['overflow=refuse; paint=all', 'The parts are structure'],
    ['structure=heap; paint=all', 'use one of ring'],
    ['structure=deque capacity=8; paint=all', 'has an effect only'],
  ])('refuse %j', (text, reason) => {
    expect(() => readSetups(text)).toThrow(reason);
  });

  test.each([
    ['structure=shift; structure=ring', 'writes', 'moving'],
    ['collision=scan; collision=map', 'comparisons', 'moving'],
    ['paint=all; paint=ends', 'painted', 'moving'],
    ['placement=retry; placement=deal', 'all', 'placing'],
    ['paint=all; collision=scan', 'all', 'moving'],
  ])('%s chart %s on %s ticks', (text, measure, kind) => {
    expect(tellingChart(readSetups(text))).toEqual({ measure, kind });
  });
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { neighbour } from '../../src/core/structures/cell.js';
import { createGame } from '../../src/entries/engine.js';
import {
  boards,
  cellsOf,
  COLLISIONS,
  keyOf,
  noteEvents,
  PAINTS,
  parts,
  PLACEMENTS,
  play,
  playUntil,
  seeds,
  steering,
  STRUCTURES,
  timelineOf,
} from './games.js';
import { checkProperty, floorForEach } from './property.js';

const RINGS = ['ring', 'counted-ring'];

function expectAgreement(timeline) {
  const { body, food } = timeline.snapshot();
  const { cols, rows } = timeline.settings;
  const map = Array(cols * rows).fill(0);
  const chars = Array(cols * rows).fill(' ');
  for (const { x, y } of food) [map[y * cols + x], chars[y * cols + x]] = [1, '♦'];
  for (const [place, { x, y }] of body.entries()) {
    [map[y * cols + x], chars[y * cols + x]] = [2, place === body.length - 1 ? '@' : 'O'];
  }
  expect(new Set([...body, ...food].map(keyOf)).size).toBe(body.length + food.length);
  expect(timeline.program.map.cells.join()).toBe(map.join());
  expect(timeline.screen().toText().replaceAll('\n', '')).toBe(chars.join(''));
}

/** One tick by the written rules, on a plain array. */
function expectedAfter({ body, food, score }, direction, { cols, rows }, room = Infinity) {
  const next = neighbour(body.at(-1), direction);
  const isNext = (cell) => keyOf(cell) === keyOf(next);
  const isOutside = next.x < 0 || next.y < 0 || next.x >= cols || next.y >= rows;
  if (isOutside || body.slice(1).some(isNext)) return { status: 'over', body, food, score };
  const eats = food.some(isNext);
  const moved = [...body.slice(eats && body.length < room ? 0 : 1), next];
  const left = food.filter((cell) => !isNext(cell));
  const free = cols * rows - moved.length;
  return {
    status: free === 0 ? 'won' : 'alive',
    body: moved,
    food: left.length > 0 ? left : Array(Math.min(3, free)).fill({ value: 1 }),
    score: score + Number(eats),
  };
}

function expectRules(options, turns, reach, room) {
  const timeline = timelineOf({ ...options, pilot: 'greedy' });
  expectAgreement(timeline);
  play(timeline, turns, (now, before) => {
    expect(now).toMatchObject(expectedAfter(before, now.direction, options, room));
    expectAgreement(timeline);

    noteEvents(reach, now, before);
    const head = before.body.at(-1);
    const isAhead = (cell) => keyOf(cell) === keyOf(neighbour(head, now.direction));
    reach('a bite', now.status === 'over' && before.body.some(isAhead));
    reach('a wall', now.status === 'over' && !before.body.some(isAhead));
    reach('following the tail', isAhead(before.body[0]));
    reach('a meal with no room', now.score > before.score && before.body.length === room);
  });
}

test.each([
  [{}, '0,5 1,5 2,5 3,5', 4],
  [{ cols: 4, rows: 3 }, '0,1 1,1 2,1', 3],
])('%j starts at %s', (options, cells, size) => {
  const start = createGame(options).snapshot();
  expect(cellsOf(start.body)).toBe(cells);
  expect(start).toMatchObject({ tick: 0, line: 0, status: 'alive', direction: 'right', score: 0 });
  expect(start.queue).toEqual({ pk: 0, kk: size, size, capacity: 16 });
  expect(start.food).toHaveLength(3);
});

test('each tick follows the rules; queue, map and screen agree; food lies only on free cells', () => {
  const floors = {
    ...floorForEach([...STRUCTURES, ...COLLISIONS, ...PAINTS, ...PLACEMENTS], 20),
    ...floorForEach(['a meal', 'a deal'], 60),
    ...floorForEach(['a wrap', 'a bite', 'a wall', 'following the tail'], 10),
    ...floorForEach(['a doubling', 'a win'], 2),
  };
  const given = [fc.record({ ...boards, ...parts }), steering];
  checkProperty({ given, runs: 200, floors }, (options, turns, reach) => {
    expectRules(options, turns, reach);
    for (const part of ['structure', 'collision', 'paint', 'placement']) reach(options[part]);
  });
});

test('under grow, structure, collision and paint never change a game', () => {
  const pictures = (options, turns, look) => {
    const timeline = timelineOf({ ...options, pilot: 'greedy' });
    const seen = [];
    play(timeline, turns, (now, before) => {
      seen.push(JSON.stringify({ ...now, queue: 0 }) + timeline.screen().cells.join());
      look?.(now, before);
    });
    return seen;
  };
  const floors = {
    ...floorForEach([...STRUCTURES, ...COLLISIONS, ...PAINTS], 8),
    ...floorForEach(['a deal', 'a death', 'a wrap', 'a doubling'], 15),
  };
  checkProperty({ given: [fc.record(boards), fc.record(parts), steering], floors }, (board, chosen, turns, reach) => {
    const capacity = RINGS.includes(chosen.structure) ? 5 : undefined;
    const seen = pictures({ ...board, ...chosen, capacity }, turns, (now, before) => noteEvents(reach, now, before));
    expect(seen).toEqual(pictures(board, turns));
    for (const part of Object.values(chosen)) reach(part);
  });
});

test.each(['map', 'scan', 'screen'])('by %s, the head may follow the tail as it leaves', (collision) => {
  const game = createGame({ cols: 200, rows: 100, collision, moves: 'ULDR ULDR', tick: 8 });
  expect(game.snapshot()).toMatchObject({ status: 'alive', score: 0, tick: 8 });
});

test.each([
  ['ring', 5],
  ['counted-ring', 6],
])('under refuse, a snake on a %s of 6 eats and scores but stops at %i segments', (structure, room) => {
  const ring = { structure, capacity: 6, overflow: 'refuse' };
  const floors = { 'a meal with no room': 8, 'a wrap': 10, 'a death': 5 };
  checkProperty({ given: [fc.record(boards), steering], runs: 30, floors }, (board, turns, reach) =>
    expectRules({ ...board, ...ring }, turns, reach, room),
  );
  expect(playUntil(createGame({ ...ring, pilot: 'cycle' }), ({ score }) => score === 9).body).toHaveLength(room);
});

describe('overwrite', () => {
  const overwriting = (more) => timelineOf({ capacity: 5, overflow: 'overwrite', pilot: 'cycle', ...more });
  const segmentsOn = (timeline) => timeline.screen().toText().match(/[O@]/g).length;

  test('a full ring seems empty after a meal and still moves; the next meal strands the old body', () => {
    const timeline = overwriting();
    expect(playUntil(timeline, ({ score }) => score === 1)).toMatchObject({ body: [], queue: { size: 0 } });
    timeline.step(2);
    expect([timeline.snapshot().score, segmentsOn(timeline)]).toEqual([1, 5]);
    playUntil(timeline, ({ score }) => score === 2);
    expect(timeline.snapshot()).toMatchObject({ status: 'alive', queue: { size: 1 } });
    expect(timeline.fault).toEqual({ key: 'faultForgotten', args: { n: 6, size: 1 } });
  });

  test("a counted ring's length stops at n", () => {
    const timeline = overwriting({ structure: 'counted-ring' });
    expect(playUntil(timeline, ({ score }) => score === 3).queue).toMatchObject({ size: 5, capacity: 5 });
    expect(segmentsOn(timeline)).toBe(7);
  });

  test.each(RINGS)('segments that a %s forgot get no food, and kill except under scan', (structure) => {
    const check = (options, turns, reach) => {
      const timeline = overwriting({ ...options, structure, pilot: 'greedy' });
      for (const turn of turns) {
        const { head, body, screen } = timeline.program;
        const rows = screen.toText().split('\n');
        const held = [body.slots[body.pk], ...timeline.snapshot().body].map(keyOf);
        play(timeline, [turn], ({ direction, status, food }) => {
          const next = neighbour(head, direction);
          for (const { x, y } of food) expect(screen.cellAt(x, y).char).toBe('♦');
          if (rows[next.y]?.[next.x] !== 'O' || held.includes(keyOf(next))) return;
          reach(`a forgotten segment, by ${options.collision}`);
          expect(status).toBe(options.collision === 'scan' ? 'alive' : 'over');
        });
      }
    };
    const given = [fc.record({ ...boards, collision: parts.collision }), steering];
    const hits = COLLISIONS.map((collision) => `a forgotten segment, by ${collision}`);
    checkProperty({ given, runs: 200, floors: floorForEach(hits, 3) }, check);
  });
});

describe('planted bugs', () => {
  test.each([
    ['no-modulo', 'ring', 'faultPointer'],
    ['no-modulo', 'counted-ring', 'faultPointer'],
    ['negative-size', 'ring', 'faultSize'],
    ['swapped-index', 'ring', 'faultMap'],
    ['swapped-index', 'shift', 'faultMap'],
    ['food-on-snake', 'ring', 'faultFood'],
    ['food-on-snake', 'deque', 'faultFood'],
  ])('%s on a %s stops the game with %s', (bug, structure, key) => {
    const check = (seed, placement, reach) => {
      const timeline = timelineOf({ bug, structure, seed, placement, cols: 8, rows: 6, pilot: 'cycle', tick: 9999 });
      const end = timeline.snapshot();
      expect([end.status, timeline.fault.key]).toEqual(['broken', key]);
      timeline.step(-1);
      expect(timeline.snapshot().status).toBe(end.tick > 0 ? 'alive' : 'broken');
      timeline.stepLine(Infinity);
      expect(timeline.snapshot()).toEqual(end);
      reach(placement);
      reach('a stop during play', end.tick > 0);
    };
    const floors = { ...floorForEach(PLACEMENTS, 3), 'a stop during play': 8 };
    checkProperty({ given: [seeds, boards.placement], runs: 20, floors }, check);
  });

  test.each([
    ['no-modulo', { slot: 16, last: 15 }],
    ['negative-size', { a: 0, n: 16, size: expect.toSatisfy((size) => size < 0) }],
  ])('%s shows on the tick of the first wrap', (bug, words) => {
    const timeline = timelineOf({ bug, tick: 99 });
    expect(timeline.tick).toBe(12);
    expect(timeline.fault.args).toMatchObject(words);
  });
});

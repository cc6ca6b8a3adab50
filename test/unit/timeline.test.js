import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createGame, parseReplay } from '../../src/entries/engine.js';
import { directions, PRESET_NAMES, seeds, stateOf, timelineOf } from './games.js';
import { checkProperty, floorForEach } from './property.js';

const SET_UPS = [
  ...PRESET_NAMES.map((preset) => ({ preset })),
  { cols: 8, rows: 7, capacity: 5, pilot: 'cycle' },
  { structure: 'counted-ring', capacity: 5, overflow: 'overwrite', collision: 'scan' },
  { structure: 'shift', placement: 'retry', collision: 'screen', paint: 'all', pilot: 'cycle' },
];

/** The tick of the first checkpoint. */
const CHECKPOINT = 256;

const routes = fc.array(
  fc.oneof(
    fc.tuple(fc.constant('step'), fc.integer({ min: -9, max: 9 })),
    fc.tuple(fc.constant('stepLine'), fc.integer({ min: -40, max: 40 })),
    fc.tuple(fc.constant('seek'), fc.oneof(fc.nat(600), fc.constantFrom(255, 256, 257, 512, 513))),
    fc.tuple(fc.constant('turn'), directions),
  ),
  { minLength: 6, maxLength: 12 },
);

/** A turn drops the moves ahead, and the snake soon dies. So these routes rewind before any turn. */
const routesWithASeek = fc.tuple(fc.nat(2 * CHECKPOINT), routes).map(([tick, route]) => [['seek', tick], ...route]);

describe.each(SET_UPS)('%j', (setUp) => {
  // Every game passes a checkpoint. Some then die or win, and the rest pass a second.
  const replay = parseReplay(createGame({ pilot: 'greedy', ...setUp, seed: 7, tick: 560 }).toReplay());

  test('any route equals playing straight there, costs and log included', () => {
    const check = (route, reach) => {
      const timeline = timelineOf(replay);
      expect(timeline.tick).toBeGreaterThan(CHECKPOINT);
      for (const [method, argument] of route) {
        const [before, replayBefore] = [timeline.snapshot(), timeline.toReplay()];
        timeline[method](argument);
        const now = timeline.snapshot();
        reach('a rewind over a meal', now.score < before.score);
        reach('a jump over a checkpoint', before.tick < CHECKPOINT !== now.tick < CHECKPOINT);
        reach('a stop inside a tick', now.line > 0);
        reach(
          'a turn that drops moves',
          method === 'turn' && !timeline.hasEnded && timeline.toReplay() !== replayBefore,
        );
        const straight = timelineOf(parseReplay(timeline.toReplay()));
        straight.stepLine(timeline.line);
        expect(stateOf(timeline)).toEqual(stateOf(straight));
        const soFar = (ticks) => ticks.filter((tick) => tick <= timeline.tick);
        expect([timeline.history.meals, timeline.history.wraps].map(soFar)).toEqual([
          straight.history.meals,
          straight.history.wraps,
        ]);
      }
    };
    const branches = [
      'a rewind over a meal',
      'a jump over a checkpoint',
      'a stop inside a tick',
      'a turn that drops moves',
    ];
    checkProperty({ given: [routesWithASeek], runs: 8, floors: floorForEach(branches, 3) }, check);
  });

  test('line steps end in the state that step gives, and retrace themselves', () => {
    const played = timelineOf(replay);
    played.seek(Infinity);
    const { meals } = played.history;
    for (const tick of [1, meals[0], meals[2], played.tick]) {
      played.seek(tick);
      const [whole, lines] = [stateOf(played), played.allSteps.length];
      const stops = [...new Set([0, 1, lines >> 1, lines - 1])];
      played.step(-1);
      const onTheWay = stops.map((line) => {
        played.stepLine(line - played.line);
        expect(played.snapshot()).toMatchObject({ tick: tick - 1, line, status: 'alive' });
        return stateOf(played);
      });
      played.stepLine(1);
      expect(stateOf(played)).toEqual(whole);
      played.stepLine(-1);
      for (const state of onTheWay.toReversed()) {
        played.stepLine(state.line - played.line);
        expect(stateOf(played)).toEqual(state);
      }
    }
  });
});

test('rewinding across meals, wraps, a doubling and death shows every state of the first pass', () => {
  const timeline = timelineOf({ cols: 7, rows: 6, capacity: 5, pilot: 'greedy' });
  const states = [stateOf(timeline)];
  while (!timeline.hasEnded) {
    timeline.step(1);
    states.push(stateOf(timeline));
  }
  expect(states.at(-1).status).toBe('over');
  expect(states.at(-1).queue.capacity).toBeGreaterThan(5);
  expect(timeline.history.wraps).not.toEqual([]);
  for (const state of [...states.toReversed(), ...states]) {
    timeline.step(state.tick - timeline.tick);
    expect(stateOf(timeline)).toEqual(state);
  }
});

test('a jump onto a checkpoint where the game ended shows the last tick, not the one it left', () => {
  // Round a square until tick 250, then into the top wall on tick 256.
  const moves = `${'ULDR'.repeat(62)} R2 U`;
  const timeline = timelineOf({ cols: 30, rows: 10, seed: 2, moves, tick: 999 });
  const end = stateOf(timeline);
  expect(end).toMatchObject({ tick: 256, status: 'over' });
  timeline.seek(3);
  timeline.seek(999);
  expect(stateOf(timeline)).toEqual(end);
});

describe('turns', () => {
  const movesAfter = (turns, options) => {
    const game = createGame(options);
    for (const turn of turns.split(' ')) game.turn(turn);
    game.step(3);
    return parseReplay(game.toReplay()).moves;
  };

  test.each([
    ['two within a tick take two ticks', 'up left', 'UL2'],
    ['a third does not wait', 'up left down', 'UL2'],
    ['a repeat does not wait', 'right up up left', 'UL2'],
    ['an ignored reversal does not wait', 'left up down right', 'UR2'],
    ['a reversal counts where the program allows it', 'left up', 'LU2', { preset: 'digits' }],
    ['a turn drops the moves ahead', 'down', 'UR2D3', { moves: 'U R9 U', tick: 3 }],
    ['so does one that changes nothing', 'right', 'R3', { moves: 'U9' }],
    ['a turn after the end does nothing', 'up', 'R13', { tick: 99 }],
  ])('%s', (_, turns, moves, options) => {
    expect(movesAfter(turns, options)).toBe(moves);
  });

  test.each([['step', -1], ['stepLine', -1], ['seek', 0], ['reset']])('%s(%s) clears waiting turns', (method, by) => {
    const game = createGame({ tick: 2 });
    game.turn('up');
    game[method](by);
    game.seek(5);
    expect(game.toReplay()).toContain('moves=R5&');
  });

  test('a turn between two lines steers the tick that was under way', () => {
    const game = createGame();
    game.stepLine(3);
    game.turn('down');
    game.step();
    expect(game.snapshot()).toMatchObject({ tick: 1, line: 0, direction: 'down' });
  });
});

describe('a game', () => {
  test.each(['step', 'stepLine', 'seek'])('%s stops at tick 0 and at the end', (method) => {
    const game = createGame();
    game[method](Infinity);
    expect(game.snapshot()).toMatchObject({ tick: 13, line: 0, status: 'over' });
    game[method](-Infinity);
    expect(game.snapshot()).toEqual(createGame().snapshot());
  });

  test('names a bad argument, and carries on', () => {
    const game = createGame({ tick: 2 });
    expect(() => game.turn('north')).toThrow(/direction="north".*up, right, down, left/);
    expect(() => game.seek(NaN)).toThrow('tick="NaN"');
    expect(() => game.step(null)).toThrow('ticks="null"');
    expect(game.snapshot().tick).toBe(2);
  });

  test('reset gives a new game with the same options, moves and tick included', () => {
    const floors = floorForEach(['an ended game', 'a game inside a tick', 'other moves'], 5);
    checkProperty({ given: [seeds, routes], runs: 100, floors }, (seed, route, reach) => {
      const options = { seed, moves: 'R2 U2 L', tick: 3 };
      const [game, fresh] = [createGame(options), createGame(options)];
      for (const [method, argument] of route) game[method](argument);
      reach('an ended game', game.snapshot().status === 'over');
      reach('a game inside a tick', game.snapshot().line > 0);
      reach('other moves', !parseReplay(game.toReplay()).moves?.startsWith('R2U2L'));
      game.reset();
      expect([game.snapshot(), game.toReplay()]).toEqual([fresh.snapshot(), fresh.toReplay()]);
    });
  });

  test('a snapshot shares nothing with the game', () => {
    const game = createGame();
    const { body, food, queue } = game.snapshot();
    body[0].x = 99;
    food[0].x = 99;
    queue.pk = 99;
    expect(game.snapshot()).toEqual(createGame().snapshot());
  });
});

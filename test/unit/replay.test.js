import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame, parseReplay } from '../../src/entries/engine.js';
import { boards, directions, parts, PRESET_NAMES, seeds } from './games.js';
import { checkProperty, floorForEach } from './property.js';

const REPLAY = 'v=1&preset=classroom&seed=7&moves=R5D3&tick=8';
const savedIn = (version) =>
  JSON.parse(readFileSync(new URL(`../fixtures/replays/v${version}.json`, import.meta.url), 'utf8')).map((each) => ({
    ...each,
    version,
  }));

test.each([1, 2].flatMap(savedIn))('version $version still plays: $name', ({ replay, snapshot }) => {
  const game = createGame(parseReplay(replay));
  expect(game.snapshot()).toEqual(snapshot);
  expect(game.toReplay()).toBe(replay);
});

test('a replay has the documented form', () => {
  expect(createGame({ seed: 7, moves: 'right 5, down 3', tick: 8 }).toReplay()).toBe(REPLAY);
});

test.each([
  ['next spare', 'v=1&preset=classroom&seed=7&tick=0'],
  ['1-based last', 'v=2&preset=classroom&seed=7&convention=last+count+1-based&tick=0'],
])('in the convention %s, a replay is %s', (convention, replay) => {
  expect(createGame({ seed: 7, convention }).toReplay()).toBe(replay);
});

test('a replay round-trips, with the moves ahead and without the pilot', () => {
  const setUps = fc.oneof(
    fc.record({ preset: fc.constantFrom(...PRESET_NAMES), seed: seeds }),
    fc.record({ ...boards, ...parts }),
  );
  const check = (setUp, turns, back, reach) => {
    const game = createGame({ ...setUp, moves: 'U . L', pilot: 'greedy' });
    for (const turn of turns) {
      game.step(4);
      game.turn(turn);
    }
    game.step(5);
    const furthest = game.snapshot();
    game.step(-back);

    const replay = game.toReplay();
    const copy = createGame(parseReplay(replay));
    expect(replay).toMatch(/^[\w=&.-]+\d$/);
    expect(replay).not.toContain('pilot');
    expect([copy.snapshot(), copy.toReplay()]).toEqual([game.snapshot(), replay]);
    copy.seek(furthest.tick);
    expect(copy.snapshot()).toEqual(furthest);

    const { tick } = game.snapshot();
    reach(setUp.preset ?? 'a board of its own');
    reach('moves behind and ahead', tick > 0 && tick < furthest.tick);
    reach('tick 0', tick === 0);
    reach('a meal', furthest.score > 0);
    reach('a death', furthest.status === 'over');
  };
  const given = [setUps, fc.array(directions, { maxLength: 5 }), fc.nat(30)];
  const floors = {
    ...floorForEach(PRESET_NAMES, 3),
    ...floorForEach(['a board of its own', 'moves behind and ahead', 'tick 0', 'a meal', 'a death'], 10),
  };
  checkProperty({ given, runs: 120, floors }, check);
});

test.each([
  `#${REPLAY}`,
  `?${REPLAY}`,
  `https://example.org/snake.html?${REPLAY}#top`,
  `https://example.org/snake.html?v=3&utm_source=mail#${REPLAY}`,
  `https://example.org/slides.html#/2?${REPLAY}`,
  `${REPLAY}&utm_source=mail&fbclid=%zz`,
  `(https://example.org/#${REPLAY}).`,
  `<${REPLAY}>`,
  `\ufeff “${REPLAY}”\r\n`,
  REPLAY.replaceAll('&', '&amp;'),
  REPLAY.replaceAll('&', '&amp;amp;'),
  REPLAY.replaceAll('&', '&#38;'),
  REPLAY.replaceAll('&', '\r\n&'),
  REPLAY.toUpperCase(),
  REPLAY.replace('R5D3', '%E2%86%925+d%203'),
  REPLAY.replace('v=1', 'v="1"'),
  'ｓｅｅｄ＝７＆preset=classroom&moves=5R,3D&tick=8',
  '(seed=7&preset=classroom&moves=R5D3&tick=8)',
  'My game: seed=7&preset=classroom&moves=R5D3&tick=8.',
])('%j is read', (text) => {
  expect(parseReplay(text)).toEqual({ preset: 'classroom', seed: 7, moves: 'R5D3', tick: 8 });
});

test.each([
  ['v=3&seed=7', /version 3/],
  ['v=3&preset=future', /version 3/],
  ['Try (v=3&seed=7&tick=8)', /version 3/],
  ['v=0&seed=7', /not a replay/],
  ['', /not a replay/],
  [undefined, /not a replay/],
  ['https://example.org/watch?v=abc', /not a replay/],
  ['R5 D3', /not a replay/],
  ['v=1&seed=seven', /seed="seven"/],
  ['v=1&moves=R5%', /moves="R5%"/],
  ['v=1&moves=R99999999999', /more than 1000000/],
  ['v=1&preset=worm&cols=9', /cols="9"/],
])('%j is refused: %s', (text, message) => {
  expect(() => parseReplay(text)).toThrow(message);
});

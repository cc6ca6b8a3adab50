import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Timeline } from '../../src/core/engine/timeline.js';
import { createGame, parseReplay } from '../../src/entries/engine.js';
import { searchStateOf } from '../../src/figures/search/search-state.js';
import { storyOf } from '../../src/figures/snake-game/story.js';
import { english } from '../../src/i18n/messages/game.js';
import { spell } from '../../src/i18n/phrase.js';
import { gameFrame } from '../../src/ui/frames/make-frame.js';
import { seeds } from './games.js';
import { checkProperty } from './property.js';

const NAMES = { pk: 'front', kk: 'rear' };

describe('the linked snake', () => {
  test('plays the same game as the ring, cell for cell, and frees what it makes', () => {
    const parts = fc.record({
      seed: seeds,
      cols: fc.integer({ min: 4, max: 7 }),
      rows: fc.integer({ min: 2, max: 5 }),
      pilot: fc.constantFrom('greedy', 'cycle', 'depth-first'),
      collision: fc.constantFrom('map', 'scan', 'screen'),
      paint: fc.constantFrom('ends', 'all'),
    });
    checkProperty({ given: [parts], runs: 60, floors: { won: 5, over: 5 } }, (options, reach) => {
      const [ring, linked] = [new Timeline(options), new Timeline({ ...options, structure: 'linked' })];
      while (!ring.hasEnded && ring.tick < 200) {
        for (const timeline of [ring, linked]) timeline.step(1);
        expect(linked.snapshot()).toEqual({ ...ring.snapshot(), queue: null });
        expect(linked.screen().toText()).toBe(ring.screen().toText());
      }
      const { body, status } = linked.program;
      expect(body.nodes.length).toBeLessThanOrEqual(body.size + 1);
      reach(status);
    });
  });

  test('makes a node, links it, moves the rear, moves the front and frees the old node, in that order', () => {
    const timeline = new Timeline({ structure: 'linked' });
    timeline.step(1);
    expect(spell(storyOf(gameFrame(timeline), english).text, NAMES)).toBe(
      'Made node E for (4,5). D now points to E. rear moves to E. front moves to B. Freed node A.',
    );
    const { steps, costBefore } = timeline.recording;
    expect(steps.map(({ label }) => label).filter((label) => label.startsWith('list.'))).toEqual(
      ['new', 'link', 'rear', 'read', 'old', 'front', 'delete'].map((name) => `list.${name}`),
    );
    expect(timeline.program.log.nodes - costBefore.nodes).toBe(1);
  });

  test('with a pointer moved too early, loses all but the freed node, and can be rewound', () => {
    const timeline = new Timeline({ structure: 'linked', bug: 'early-pointer' });
    timeline.step(5);
    expect(timeline.snapshot()).toMatchObject({ tick: 1, status: 'broken', body: [] });
    expect(spell(storyOf(gameFrame(timeline), english).fault, NAMES)).toContain(
      'No arrow leads from front to the other 4',
    );
    timeline.step(-1);
    expect(timeline.snapshot().body).toHaveLength(4);
  });

  test('is the only snake that can have that bug', () => {
    expect(() => createGame({ bug: 'early-pointer' })).toThrow('only with structure = linked');
  });
});

describe('the depth-first pilot', () => {
  const OPTIONS = { seed: 3, pilot: 'depth-first' };

  test.each([1, 2, 3, 4, 5, 6])(
    'reaches food again and again with the seed %i, but by longer ways than the greedy one',
    (seed) => {
      const ticksFor = (pilot) => {
        const game = createGame({ seed, pilot });
        while (game.snapshot().score < 8 && game.snapshot().status === 'alive' && game.snapshot().tick < 2000)
          game.step();
        expect(game.snapshot().score).toBe(8);
        return game.snapshot().tick;
      };
      expect(ticksFor('depth-first')).toBeGreaterThan(ticksFor('greedy'));
    },
  );

  test('always takes out the cell that was added last', () => {
    const { game } = gameFrame(new Timeline(OPTIONS));
    const { length, ending } = searchStateOf(game);
    for (let pops = 0; pops < length; pops++) {
      expect(searchStateOf(game, pops + 1).current.index).toBe(searchStateOf(game, pops).waiting.at(-1).index);
    }
    expect(ending.path.length).toBeGreaterThan(searchStateOf(game, Infinity, false).ending.path.length);
  });

  test('shows the path that it then takes, however the tick was reached', () => {
    const [played, sought] = [new Timeline(OPTIONS), new Timeline(OPTIONS)];
    sought.seek(400);
    while (played.tick < 300) {
      const { path } = searchStateOf(gameFrame(played).game).ending;
      if (played.tick % 37 === 0) {
        sought.seek(played.tick);
        expect(searchStateOf(gameFrame(sought).game).ending.path.map(({ cell }) => cell)).toEqual(
          path.map(({ cell }) => cell),
        );
      }
      const { x, y } = played.program.head;
      const here = path.findIndex(({ cell }) => cell.x === x && cell.y === y);
      played.step(1);
      expect(played.program.head).toEqual(path[here + 1].cell);
    }
  });

  test('searches afresh where the page’s moves end, so that a greedy game can stand beside it on the same board', () => {
    const { moves } = parseReplay(createGame({ ...OPTIONS, tick: 3 }).toReplay());
    const timeline = new Timeline({ ...OPTIONS, moves });
    timeline.seek(3);
    expect(searchStateOf(gameFrame(timeline).game).entries[0].cell).toEqual(timeline.program.head);
  });
});

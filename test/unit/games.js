import fc from 'fast-check';
import { costOf } from '../../src/core/engine/recording.js';
import { Timeline } from '../../src/core/engine/timeline.js';
import { readOptions } from '../../src/core/input/options.js';
import { DIRECTIONS } from '../../src/core/structures/cell.js';

export const PRESET_NAMES = ['classroom', 'digits', 'arcade', 'turbo', 'worm'];
export const STRUCTURES = ['ring', 'counted-ring', 'deque', 'shift', 'linked'];
export const COLLISIONS = ['map', 'scan', 'screen'];
export const PAINTS = ['ends', 'all'];
export const PLACEMENTS = ['deal', 'retry'];

export const seeds = fc.integer({ min: 0, max: 2 ** 32 - 1 });
export const directions = fc.constantFrom(...DIRECTIONS);
export const parts = {
  structure: fc.constantFrom(...STRUCTURES),
  collision: fc.constantFrom(...COLLISIONS),
  paint: fc.constantFrom(...PAINTS),
};
export const boards = {
  seed: seeds,
  cols: fc.integer({ min: 4, max: 9 }),
  rows: fc.integer({ min: 2, max: 7 }),
  placement: fc.constantFrom(...PLACEMENTS),
};

/** One entry a tick: a turn, or null to leave that tick to the pilot, so that games last and still go wrong. */
export const steering = fc.array(fc.oneof({ weight: 9, arbitrary: fc.constant(null) }, directions), {
  maxLength: 120,
  size: 'max',
});

export const keyOf = ({ x, y }) => `${x},${y}`;
export const cellsOf = (cells) => cells.map(keyOf).join(' ');

export function timelineOf(options, build) {
  const timeline = new Timeline(readOptions(options), build);
  timeline.seek(timeline.settings.tick);
  return timeline;
}

/** Everything that a panel could show. */
export function stateOf(timeline) {
  const { log, body, map, placer } = timeline.program;
  return {
    ...timeline.snapshot(),
    screen: timeline.screen().cells.join(),
    slots: JSON.stringify(body.slots),
    map: map?.cells.join(),
    placer: JSON.stringify([placer.cards?.join(), placer.swaps, placer.tries, placer.placedAt]),
    cost: costOf(log),
    events: [log.meals, log.wraps, log.deals],
    recording: JSON.stringify([timeline.recording.steps, timeline.recording.costBefore]),
  };
}

/** Plays `turns`, and hands `look` the snapshots after and before each tick. */
export function play(timeline, turns, look) {
  for (const turn of turns) {
    if (timeline.hasEnded) return;
    const before = timeline.snapshot();
    if (turn) timeline.turn(turn);
    timeline.step(1);
    look(timeline.snapshot(), before);
  }
}

/** Tells a property's `reach` what happened between two snapshots of a game. */
export function noteEvents(reach, now, before) {
  reach('a meal', now.score > before.score);
  reach('a deal', now.food.length > before.food.length);
  reach('a death', now.status === 'over');
  reach('a win', now.status === 'won');
  if (!now.queue) return;
  const hasDoubled = now.queue.capacity > before.queue.capacity;
  reach('a doubling', hasDoubled);
  reach('a wrap', !hasDoubled && now.queue.kk < before.queue.kk);
}

/** Steps until `isThere(snapshot)`, and fails if the game ends first. */
export function playUntil(game, isThere) {
  let tick = -1;
  for (let now = game.snapshot(); now.tick > tick; now = game.snapshot()) {
    if (isThere(now)) return now;
    tick = now.tick;
    game.step(1);
  }
  throw new Error(`The game ended first: ${game.toReplay()}`);
}

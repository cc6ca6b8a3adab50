// What the engine says about a scene, so that no number in a lesson can go stale.
import { search } from '../../src/core/engine/pilots.js';
import { Timeline } from '../../src/core/engine/timeline.js';
import { Workbench } from '../../src/figures/queue/standalone-queue.js';
import { readConvention } from '../../src/core/input/convention.js';
import { isGiven, rethrow } from '../../src/core/input/input-error.js';
import { OPTION_NAMES, readOptions, takesConvention } from '../../src/core/input/options.js';
import { readQueueSetup } from '../../src/core/input/queue-setup.js';
import { readReplay } from '../../src/core/input/replay.js';

const cellText = (cell) => cell && `(${cell.x},${cell.y})`;

/** The way to the nearest food: as the pilot's search finds it, and as if nothing were in the way. */
function wayFacts(program, { direction, food }) {
  const { head } = program;
  const { frontier, found } = search(program, direction);
  const movesTo = (visit) => (visit ? 1 + movesTo(visit.from) : 0);
  return {
    distance: found && movesTo(found),
    straight: Math.min(...food.map(({ x, y }) => Math.abs(x - head.x) + Math.abs(y - head.y))),
    neighbours: frontier.filter(({ from }) => !from).length,
  };
}

function gameFacts(attributes, pageConvention, ticksLater) {
  const own = Object.entries(attributes).filter(([name, value]) => OPTION_NAMES.includes(name) && isGiven(value));
  const options = readOptions({ ...(attributes.replay && readReplay(attributes.replay)), ...Object.fromEntries(own) });
  if (options.seed === undefined) throw new Error('that game needs a seed, or each pupil would see other numbers');
  if (!attributes.replay && takesConvention(options)) options.convention ??= pageConvention;
  const timeline = new Timeline(options);
  timeline.seek((options.tick ?? 0) + ticksLater);

  const { tick, status, score, body, food, queue } = timeline.snapshot();
  const { head, log, placer, screen, traits } = timeline.program;
  const { steps, costBefore } = timeline.recording;
  const count = (label) => steps.filter((step) => step.label === label).length;
  const { cols, rows } = screen;
  const [j, last] = placer.swaps?.at(-1) ?? [];
  return {
    tick,
    status,
    score,
    cols,
    rows,
    ...queue,
    cells: cols * rows,
    length: body.length,
    free: cols * rows - body.length,
    foods: food.length,
    head: cellText(head),
    tail: cellText(body[0]),
    x: head.x,
    y: head.y,
    index: head.y * cols + head.x * (traits.cellWidth ?? 1),
    ...Object.fromEntries(Object.entries(costBefore).map(([counter, before]) => [counter, log[counter] - before])),
    copies: count('queue.copy'),
    ...wayFacts(timeline.program, timeline.snapshot()),
    placedAt: placer.placedAt,
    guesses: placer.tries?.length,
    j,
    last,
    live: last === undefined ? undefined : last + 1,
    card: placer.cards?.[last],
  };
}

function queueFacts(attributes, pageConvention) {
  const { pk, kk, size, slots, holds } = new Workbench(readQueueSetup(attributes, rethrow, pageConvention)).queue;
  return { pk, kk, size, capacity: slots.length, most: holds };
}

const READERS = { 'snake-game': gameFacts, 'queue-visualizer': queueFacts };

export const hasFacts = (element) => Object.hasOwn(READERS, element.localName);

/** Five languages ask the same of each scene. */
const known = new Map();

/** The facts about a parsed game or queue, some ticks after it opens. */
export function factsAbout(element, ticksLater, bookConvention) {
  const inherited = element.closest('[data-snake-convention]')?.getAttribute('data-snake-convention');
  const convention = inherited ? readConvention(inherited) : bookConvention;
  const key = JSON.stringify([element.localName, element.attrs, convention, ticksLater]);
  if (!known.has(key)) known.set(key, READERS[element.localName](element.attrs, convention, ticksLater));
  return known.get(key);
}

// What the engine says about a scene, so that no number in a lesson can go stale.
import type { HTMLElement } from 'node-html-parser';
import { search, type SearchNode } from '../../core/engine/search.js';
import type { Snapshot } from '../../core/engine/snapshot.js';
import { Timeline } from '../../core/engine/timeline.js';
import { readConvention } from '../../core/input/convention.js';
import { isGiven, rethrow } from '../../core/input/input-error.js';
import { actionOf } from '../../core/input/ops.js';
import { OPTIONS, readOptions, takesConvention } from '../../core/input/options.js';
import { readQueueSetup } from '../../core/input/queue-setup.js';
import { readReplay } from '../../core/input/replay.js';
import type { ProgramState } from '../../core/programs/program.js';
import type { ConventionName } from '../../core/structures/convention.js';
import { COUNTERS } from '../../core/structures/log.js';
import { stepsOf } from '../../core/structures/steps.js';
import { textOf } from '../../i18n/phrase.js';

type Attributes = Record<string, string>;
/** By the names that a lesson's placeholders use. One that does not apply is undefined. */
type Facts = Record<string, unknown>;

/** The way to the nearest food: as the pilot's search finds it, and as if nothing were in the way. */
function wayFacts(program: ProgramState, { direction, food }: Snapshot): Facts {
  const { head } = program;
  const { frontier, found } = search(program, direction);
  const movesTo = (visit?: SearchNode): number => (visit ? 1 + movesTo(visit.from) : 0);
  return {
    distance: found && movesTo(found),
    straight: Math.min(...food.map(({ x, y }) => Math.abs(x - head.x) + Math.abs(y - head.y))),
    neighbours: frontier.filter(({ from }) => !from).length,
  };
}

function gameFacts(attributes: Attributes, pageConvention: ConventionName | undefined, ticksLater: number): Facts {
  const own = Object.entries(attributes).filter(([name, value]) => Object.hasOwn(OPTIONS, name) && isGiven(value));
  const options = readOptions({
    ...(attributes.replay ? readReplay(attributes.replay) : {}),
    ...Object.fromEntries(own),
  });
  if (options.seed === undefined) throw new Error('that game needs a seed, or each pupil would see other numbers');
  if (!attributes.replay && takesConvention(options)) options.convention ??= pageConvention;
  const timeline = new Timeline(options);
  timeline.seek((options.tick ?? 0) + ticksLater);

  const { tick, status, score, body, food, queue } = timeline.snapshot();
  const { head, log, placer, screen, traits } = timeline.program;
  const { steps, costBefore } = timeline.recording;
  const deck = placer.kind === 'deal' ? placer : undefined;
  const { cols, rows } = screen;
  const [j, last] = deck?.swaps.at(-1) ?? [];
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
    head: textOf(head),
    tail: body[0] && textOf(body[0]),
    x: head.x,
    y: head.y,
    index: head.y * cols + head.x * (traits.cellWidth ?? 1),
    ...Object.fromEntries(COUNTERS.map((counter) => [counter, log[counter] - costBefore[counter]])),
    copies: stepsOf(steps, 'queue.copy').length,
    ...wayFacts(timeline.program, timeline.snapshot()),
    placedAt: placer.placedAt,
    guesses: placer.kind === 'retry' ? placer.tries.length : undefined,
    j,
    last,
    live: last === undefined ? undefined : last + 1,
    card: last === undefined ? undefined : deck?.cards[last],
  };
}

function queueFacts(attributes: Attributes, pageConvention?: ConventionName): Facts {
  const { queue, ops } = readQueueSetup(attributes, rethrow, pageConvention);
  for (const op of ops) queue.perform(actionOf(op, queue));
  const { pk, kk, size, slots, holds } = queue;
  return { pk, kk, size, capacity: slots.length, most: holds };
}

export const hasFacts = ({ localName }: HTMLElement): boolean => ['snake-game', 'queue-visualizer'].includes(localName);

/** Every language asks the same of each scene. */
const known = new Map<string, Facts>();

/** The facts about a parsed game or queue, some ticks after it opens. */
export function factsAbout(element: HTMLElement, ticksLater: number, bookConvention?: ConventionName): Facts {
  const inherited = element.closest('[data-snake-convention]')?.getAttribute('data-snake-convention');
  const convention = inherited ? readConvention(inherited) : bookConvention;
  const key = JSON.stringify([element.localName, element.attrs, convention, ticksLater]);
  const read = element.localName === 'snake-game' ? gameFacts : queueFacts;
  const facts = known.get(key) ?? read(element.attrs, convention, ticksLater);
  known.set(key, facts);
  return facts;
}

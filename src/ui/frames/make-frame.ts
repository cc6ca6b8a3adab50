import type { Timeline } from '../../core/engine/timeline.js';
import { hasRear } from '../../core/structures/convention.js';
import { copyOf } from '../../core/structures/copy.js';
import { isLinked } from '../../core/structures/linked-nodes.js';
import { isInArray, isRing, isStack, numberOf, type QueueState } from '../../core/structures/queue.js';
import type { Step } from '../../core/structures/steps.js';
import type { GameFrame, GameState, ReadOnlyMoment } from './frame.js';

/** Most structures have pointers of their own. In any other they stand at the oldest item and the newest. */
function pointersOf(queue: QueueState): ReadOnlyMoment['pointers'] {
  const base = numberOf(queue);
  if (isLinked(queue)) return { pk: queue.front, kk: queue.design.table ? queue.free : queue.rear };
  if (isRing(queue) && isStack(queue)) return { pk: undefined, kk: queue.kk - base };
  if (isRing(queue) && queue.storage.storesFront) {
    return { pk: queue.pk - base, kk: hasRear(queue.convention) ? queue.kk - base : undefined };
  }
  const slotOf = (place: number) => (isInArray(queue) ? queue.slotOf(place) : undefined);
  return { pk: slotOf(0), kk: slotOf(queue.size - 1) };
}

/** A frame of a queue that will not change again, just after `steps`. */
export function queueFrame(queue: QueueState, steps: readonly Step[] = []): ReadOnlyMoment {
  return {
    kind: 'read-only',
    queue,
    pointers: pointersOf(queue),
    holdsSnake: false,
    steps,
    allSteps: steps,
    cause: 'seek',
    isRunning: false,
  };
}

/** A frame of the moment that a timeline stands at. */
export function gameFrame(timeline: Timeline, shown: Partial<Pick<GameState, 'tickMs' | 'menu'>> = {}): GameFrame {
  const { settings, tick, line, hasEnded, heading, fault, recording, allSteps, history } = timeline;
  const program = copyOf(timeline.program);
  const game: GameState = {
    program,
    settings,
    tick,
    line,
    hasEnded,
    heading,
    nextMove: history.moveAfter(tick),
    depthFirst: timeline.pilot === 'depth-first' ? { route: timeline.route } : undefined,
    fault,
    costBefore: recording.costBefore,
    tickMs: shown.tickMs ?? program.traits.tickMs,
    menu: shown.menu,
  };
  return { ...queueFrame(program.body, recording.steps), kind: 'game', holdsSnake: true, allSteps, game };
}

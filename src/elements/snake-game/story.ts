import type { Say } from '../../locales/say.js';
import { DIRECTIONS, neighbour, OPPOSITE, sameCell } from '../../structures/cell.js';
import { itemAt } from '../../structures/queue.js';
import { narrate, POINTER_WORDS } from '../shared/narration.js';
import type { Stage } from '../shared/stage.js';

/** The tick on display in words: which it is, what it did, and what is wrong, if anything. */
export function storyOf({ timeline }: Stage, say: Say): { title: string; text: string; fault: string } {
  const { tick, line, program, recording, fault } = timeline;
  const ending =
    line === 0 && program.status !== 'alive'
      ? ` ${say('sentence', { clauses: say(program.status).replace(/[!！]$/, '') })}`
      : '';
  return {
    title:
      line > 0
        ? say('lineIs', { n: tick + 1, line, lines: timeline.allSteps.length })
        : say('tickIs', { n: tick }) + ending,
    text: recording.steps.length > 0 ? narrate(recording.steps, program.body, say, timeline.allSteps) : say('opening'),
    fault: fault ? say(fault.key, { ...fault.words, ...POINTER_WORDS }) : '',
  };
}

/** What a pupil who cannot see the board needs for the next move. */
export function surroundings({ timeline: { program, heading } }: Stage, say: Say): string {
  const { head, food, body } = program;
  const blocked = DIRECTIONS.filter((direction) => {
    const cell = neighbour(head, direction);
    return direction !== OPPOSITE[heading] && !program.isOpen(cell) && !sameCell(cell, itemAt(body, 0));
  });
  const [dx, dy] =
    food
      .map(({ x, y }) => [x - head.x, y - head.y] as const)
      .sort((a, b) => Math.abs(a[0]) + Math.abs(a[1]) - Math.abs(b[0]) - Math.abs(b[1]))[0] ?? [];
  const way = [
    dx && `${say(dx > 0 ? 'right' : 'left')} ${Math.abs(dx)}`,
    dy && `${say(dy > 0 ? 'down' : 'up')} ${Math.abs(dy)}`,
  ];
  const list = (items: unknown[]) => items.filter(Boolean).join(', ') || say('nothing');
  return `${say('around', { cell: head, direction: say(heading), blocked: list(blocked.map((key) => say(key))) })} ${say('foodAt', { way: list(way) })}`;
}

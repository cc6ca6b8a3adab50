import { nothing, svg, type SVGTemplateResult } from 'lit';
import { boardCols, type ProgramState } from '../../core/programs/program.js';
import { clamp } from '../../core/structures/bounds.js';
import { type Cell, neighbour } from '../../core/structures/cell.js';
import { isLinked } from '../../core/structures/linked-nodes.js';
import { frontOf } from '../../core/structures/queue.js';
import { stepsOf } from '../../core/structures/steps.js';
import { type GameFrame, gameIn, type QueueMoment } from '../../ui/frames/frame.js';
import { animated } from '../../ui/motion/animated.js';
import { type Motion, spanOf } from '../../ui/motion/motion.js';
import { progressIn } from '../../ui/motion/span.js';
import { pointBetween } from '../../ui/views/array-diagram/track.js';

const across = (x: number, program: ProgramState) => `${(x * 100) / boardCols(program)}%`;
const down = (y: number, program: ProgramState) => `${(y * 100) / program.screen.rows}%`;

/** The thickness, in cells, of the bar that marks a cell past the board's edge. */
const EDGE_BAR = 0.25;

/** Where a cell's mark lies along one axis. Past an edge there is no room, so it is a bar just inside that edge. */
function extentOf(position: number, cells: number): [start: number, length: number] {
  const length = position >= 0 && position < cells ? 1 : EDGE_BAR;
  return [clamp(position, 0, cells - length), length];
}

function outline(cell: Cell | undefined, look: string, program: ProgramState): unknown {
  if (!cell) return nothing;
  const [x, width] = extentOf(cell.x, boardCols(program));
  const [y, height] = extentOf(cell.y, program.screen.rows);
  return svg`<rect class=${look} x=${across(x, program)} y=${down(y, program)} rx="4"
    width=${across(width, program)} height=${down(height, program)} />`;
}

/** A blank cell next to the tail, so that the name hides nothing. A crowded board may have none. */
function besideTail(frame: QueueMoment): Cell | undefined {
  const game = gameIn(frame);
  const tail = game && frontOf(game.program.body);
  if (!tail) return undefined;
  const { screen } = game.program;
  const isBlank = ({ x, y }: Cell) =>
    x >= 0 && y >= 0 && x < screen.cols && y < screen.rows && screen.charAt(x, y) === ' ';
  return (['down', 'up', 'left', 'right'] as const).map((side) => neighbour(tail, side)).find(isBlank);
}

/** The front pointer's name slides after the tail, as its arrow does in the queue. */
function nameTag(frame: GameFrame, name: string, motion?: Motion): unknown {
  const { program } = frame.game;
  const cell = besideTail(frame);
  if (!cell || !(program.body.overflow || isLinked(program.body))) return nothing;
  const [from = cell, to = cell] = motion ? [motion.move.earlier, motion.move.later].map(besideTail) : [];
  const during = spanOf(motion, 'queue.front', 'queue.length', 'list.front');
  const poseAt = (time: number) => {
    const { x, y } = pointBetween(from, to, progressIn(during, time));
    return { transform: `translate(${across(x - cell.x, program)}, ${down(y - cell.y, program)})` };
  };
  // A long name at the edge of the board must stay on it.
  const anchor = ['start', 'middle', 'end'][
    name.length > 2 ? Math.floor(((cell.x + 0.5) * 3) / boardCols(program)) : 1
  ];
  return svg`<g ${animated([during], poseAt)}>
    <text class="tag" x=${across(cell.x + 0.5, program)} y=${down(cell.y + 0.5, program)} dy=".35em"
      text-anchor=${anchor}>${name}</text>
  </g>`;
}

/** What is drawn over a game's screen: the queue's front, the cell pointed at, and where things went wrong. */
export function marks(frame: GameFrame, frontName?: string, motion?: Motion): SVGTemplateResult {
  const { program, fault } = frame.game;
  const [crash] = stepsOf(frame.steps, 'crash');
  const front = frontName
    ? [outline(frontOf(program.body), 'tail', program), nameTag(frame, frontName, motion)]
    : nothing;
  return svg`${front}
    ${outline(crash?.cell ?? fault?.cell, 'wrong', program)}
    ${outline(frame.pointing?.cell, 'pointed', program)}`;
}

/** Hides one row now and then. */
export const blinker = (row: number, rows: number): SVGTemplateResult =>
  svg`<rect class="blink" y="${(row * 100) / rows}%" width="100%" height="${100 / rows}%" />`;

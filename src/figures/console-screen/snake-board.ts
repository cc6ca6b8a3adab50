import { html, nothing, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { ProgramState } from '../../core/programs/program.js';
import { range } from '../../core/structures/bounds.js';
import { type Cell, cellOfIndex, sameCell } from '../../core/structures/cell.js';
import { isLinked, type LinkedNodes } from '../../core/structures/linked-nodes.js';
import { isInArray, numberOf } from '../../core/structures/queue.js';
import type { GameFrame } from '../../ui/frames/frame.js';
import { type Occupancy, occupancyOf } from '../../ui/frames/operation.js';
import { animated } from '../../ui/motion/animated.js';
import { progressIn, type Span } from '../../ui/motion/span.js';
import { movedTo } from '../../ui/motion/sprites.js';
import { label, sizeToFit } from '../../ui/views/array-diagram/lettering.js';
import type { Point } from '../../ui/views/array-diagram/track.js';
import { labelOf } from '../../ui/views/node-names.js';

const SIDE = 32;
/** Up to this many slots, each number keeps its own node, and a tick touches only the two ends. */
const MAX_SLOTS_KEPT = 256;

const middleOf = ({ x, y }: Cell) => ({ x: (x + 0.5) * SIDE, y: (y + 0.5) * SIDE });

function shapes(cells: Cell[], outline: string): string {
  return cells
    .map(middleOf)
    .map(({ x, y }) => `M${x} ${y}${outline}`)
    .join('');
}

const SQUARE = 'm-7.5-13.5h15q6 0 6 6v15q0 6-6 6h-15q-6 0-6-6v-15q0-6 6-6z';
const DIAMOND = 'm0-12l10 12-10 12-10-12z';

/** The cells that show a character. A segment that has been erased and not yet drawn again is really missing. */
function cellsWith(char: string, { screen }: ProgramState): Cell[] {
  const code = char.charCodeAt(0);
  const cells: Cell[] = [];
  screen.cells.forEach((cell, index) => {
    if (cell >> 8 === code) cells.push(cellOfIndex(index, screen.cols));
  });
  return cells;
}

const isDrawn = ({ x, y }: Cell, { screen }: ProgramState) => 'O@'.includes(screen.charAt(x, y));

/** A joint over the gap from each segment to the next in the queue. */
function joints(program: ProgramState, { start, end }: Occupancy): string {
  const segments = range(start, Math.max(0, end - start)).flatMap((place) => program.body.at(place) ?? []);
  const joint = (cell: Cell, place: number) => {
    const next = segments[place + 1];
    if (!next || !isDrawn(cell, program) || !isDrawn(next, program)) return '';
    const [dx, dy] = [next.x - cell.x, next.y - cell.y];
    return Math.abs(dx) + Math.abs(dy) === 1 ? shapes([cell], `m${dx * 12} ${dy * 12}l${dx * 8} ${dy * 8}`) : '';
  };
  return segments.map(joint).join('');
}

/** A linked snake's segments, with their nodes' labels. Of a list that is cut off, `areLost` gives all but the head. */
function nodesDrawn(program: ProgramState, list: LinkedNodes<Cell>, areLost = false): { cell: Cell; name: string }[] {
  return list.order.flatMap((pointer) => {
    const cell = list.nodeAt(pointer).item;
    const isLost = list.isCutOff && pointer !== list.rear;
    // The tail's cell may be the new head's too, until the tail has left.
    const isCovered = !!cell && cell !== program.head && sameCell(cell, program.head);
    const isThere = cell && isDrawn(cell, program) && !isCovered && isLost === areLost;
    return isThere ? { cell, name: labelOf(list, pointer) ?? '' } : [];
  });
}

const nodeLabel = (point: Point, name: string) => label(point, 'number', sizeToFit(name.length, SIDE - 9, 17), name);

/** A segment that nothing leads to any more drifts off, the further the nearer it was to the tail. */
function drifting({ cell, name }: { cell: Cell; name: string }, fromHead: number, hasLabel: boolean, during?: Span) {
  const { x, y } = middleOf(cell);
  const way = cell.y > 1 ? -1 : 1;
  const rise = way * Math.min(1.2, 0.45 + fromHead * 0.25) * SIDE;
  const poseOf = (share: number) => `matrix(${movedTo([x, y + rise * share, (fromHead % 2 ? 0.3 : -0.3) * share])})`;
  return svg`<g transform=${poseOf(1)} ${animated([during], (time) => ({ transform: poseOf(progressIn(during, time)) }))}>
    <path class="live lost" d="M0 0${SQUARE}" />${hasLabel ? nodeLabel({ x: 0, y: 0 }, name) : nothing}
  </g>`;
}

/** Each segment wears the number of the slot that holds it. Halfway through a shift, two slots hold the same one. */
function numbers(program: ProgramState, { start, end }: Occupancy): unknown[] {
  const { body } = program;
  if (isLinked(body))
    return nodesDrawn(program, body).map(({ cell, name }) =>
      guard([cell, name], () => nodeLabel(middleOf(cell), name)),
    );
  if (!isInArray(body)) return [];
  const size = sizeToFit(`${numberOf(body, body.slots.length - 1)}`.length, SIDE - 9, 17);
  const labels: unknown[] = [];
  for (let place = start; place < end; place++) {
    const slot = body.slotOf(place);
    const cell = body.slots[slot];
    if (!cell || !isDrawn(cell, program) || (place < end - 1 && cell === body.at(place + 1))) continue;
    const draw = () => label(middleOf(cell), 'number', size, numberOf(body, slot));
    labels[body.slots.length <= MAX_SLOTS_KEPT ? slot : place] = guard([cell, numberOf(body, slot), size], draw);
  }
  return labels;
}

/** The classroom game's screen, drawn as a snake and not as characters. */
export function snakeBoard(frame: GameFrame, hasNumbers: boolean, name: string, drift?: Span): TemplateResult {
  const { program } = frame.game;
  const lost = isLinked(program.body) && program.body.isCutOff ? nodesDrawn(program, program.body, true).reverse() : [];
  const segments = cellsWith('O', program).filter((cell) => !lost.some((each) => sameCell(each.cell, cell)));
  const occupancy = occupancyOf(frame);
  const { cols, rows } = program.screen;
  const path = (look: string, outline: string) => svg`<path class=${look} d=${outline} />`;
  const dots = () => {
    const cells = range(0, cols * rows).map((index) => cellOfIndex(index, cols));
    return path('dots', shapes(cells, 'm-1-1h2v2h-2z'));
  };
  return html`<svg class="snake" viewBox="0 0 ${cols * SIDE} ${rows * SIDE}" role="img" aria-label=${name}>
    ${guard([cols, rows], dots)}
    ${path('live', shapes(segments, SQUARE))}
    ${path('head', shapes(cellsWith('@', program), SQUARE))}
    ${path('joints', joints(program, occupancy))}
    ${path('food', shapes(cellsWith('♦', program), DIAMOND))}
    ${hasNumbers ? numbers(program, occupancy) : nothing}
    ${lost.map((segment, fromHead) => drifting(segment, fromHead, hasNumbers, drift))}
  </svg>`;
}

import { boardCols, type ProgramState } from '../../core/programs/program.js';
import { clamp } from '../../core/structures/bounds.js';
import { type Direction, neighbour, sameCell } from '../../core/structures/cell.js';
import { isLinked, NONE } from '../../core/structures/linked-nodes.js';
import { isInArray } from '../../core/structures/queue.js';
import type { Pointing } from '../../ui/frames/frame.js';

function isSame(a?: Pointing, b?: Pointing): boolean {
  if (!a || !b) return a === b;
  const isSameCell = a.cell === b.cell || sameCell(a.cell, b.cell);
  return a.panel === b.panel && a.by === b.by && a.index === b.index && isSameCell;
}

/** What the pupil is pointing at, in whichever panel. */
export class Highlight {
  #pointing?: Pointing;

  constructor(private onChange: () => void) {}

  /** A slot, or a place in a list, stands for whichever cell it holds now. */
  in({ body }: ProgramState): Pointing | undefined {
    const pointing = this.#pointing;
    if (pointing?.panel !== 'queue' || pointing.index === undefined) return pointing;
    if (isLinked(body)) return { ...pointing, cell: body.nodes[body.order[pointing.index] ?? NONE]?.item };
    return isInArray(body) ? { ...pointing, cell: body.slots[pointing.index] } : pointing;
  }

  point(pointing?: Pointing): void {
    if (isSame(pointing, this.#pointing)) return;
    this.#pointing = pointing;
    this.onChange();
  }

  /** Moves over the board by key, as a mouse would. It starts on the head. */
  inspect(direction: Direction, program: ProgramState): void {
    const from = this.in(program)?.cell;
    const next = from ? neighbour(from, direction) : program.head;
    const x = clamp(next.x, 0, boardCols(program) - 1);
    const y = clamp(next.y, 0, program.screen.rows - 1);
    this.point({ panel: 'board', by: 'key', cell: { x, y } });
  }

  /** A list's cursor stays as the game moves. A resting mouse lets go, so that the panels follow the head again. */
  afterMove(): void {
    const isCursor = this.#pointing?.by === 'key' && this.#pointing.panel !== 'board';
    if (!isCursor) this.point();
  }
}

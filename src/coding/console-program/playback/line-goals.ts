// Where a move by lines comes to an end.
import type { Snapshot } from '../../../runtimes/snapshot.js';
import type { History } from './history.js';

export interface LineGoal {
  direction: 1 | -1;
  /** Asked at the start of each line on the way. */
  isReached(): boolean;
}

export type LineMove = 'runBack' | 'overBack' | 'lineBack' | 'lineOn' | 'overOn' | 'outOn';

export class LineGoals {
  /** Packed places. */
  breakpoints = new Set<number>();

  constructor(
    private history: History,
    private calls: Pick<Snapshot, 'place' | 'depth'>,
  ) {}

  /** A line that goes on after a call has been stopped at already. */
  isAtBreakpoint = (): boolean => !this.history.isReturn && this.breakpoints.has(this.calls.place);

  count(lines: number): LineGoal {
    let left = Math.abs(lines);
    return { direction: lines < 0 ? -1 : 1, isReached: () => --left <= 0 };
  }

  of(move: LineMove): LineGoal {
    const direction = move.endsWith('Back') ? -1 : 1;
    if (move.startsWith('line')) return this.count(direction);
    const { calls, history } = this;
    const { depth } = calls;
    const hasLeft = () => calls.depth < depth;
    const isOver = () => hasLeft() || (calls.depth === depth && !history.isReturn);
    const isDone = { runBack: () => false, outOn: hasLeft }[move as string] ?? isOver;
    return { direction, isReached: () => isDone() || this.isAtBreakpoint() };
  }
}

import type { Timeline } from '../../../../core/engine/timeline.js';
import { type Cell, type Direction, neighbour, sameCell } from '../../../../core/structures/cell.js';
import { at } from '../../../../core/structures/checked.js';
import { itemsOf } from '../../../../core/structures/queue.js';
import type { LabKey } from '../../../../i18n/messages/lab.js';
import type { Coordinates } from '../../../../runtimes/protocol.js';
import { type CallResult, type Grader, value } from '../../grading/grader.js';
import { TestFailure } from '../../grading/test-failure.js';
import { type LabText, text } from '../../grading/text.js';
import type { InteractiveGame, Trial } from '../../grading/trial.js';
import { hint } from '../../hints/hint.js';
import { consoleOf, gamePicture, pointingAt, rowsOf, withChar } from '../../pictures/game.js';

/** What the pupil's code is given, or should leave. */
interface GameView {
  body: Cell[];
  rows: string[];
}

/** One tick as the real game plays it, from the screen that the pupil's code has drawn. */
interface PupilsMove {
  before: GameView;
  after: GameView;
  next: Cell;
  /** What stood at `next` on that screen. */
  met: string;
  isCrash: boolean;
}

interface WrongMove {
  what: LabText;
  cause?: LabKey;
  cell?: Cell;
}

/** The pupil has one character for the whole snake, and one for food that a keyboard has. */
const stateOf = (timeline: Timeline): GameView => ({
  body: itemsOf(timeline.program.body),
  rows: rowsOf(timeline).map((row) => row.replace('@', 'O').replaceAll('♦', '*')),
});

const charAt = (rows: string[], { x, y }: Cell) => rows[y]?.[x] ?? '#';
const pointOf = ({ x, y }: Cell): Coordinates => [x, y];
const entersTail = ({ before, next }: PupilsMove) => sameCell(before.body[0], next);

function crashCause(met: string): LabKey {
  if (met === '#') return 'hintWall';
  return met === 'O' ? 'hintBite' : 'hintOwnCharacter';
}

function verdictFault(grader: Grader, move: PupilsMove, answer: CallResult): WrongMove | undefined {
  const { gave } = answer;
  if (gave === !move.isCrash) return undefined;
  const what = grader.mismatch(answer, !move.isCrash);
  if (typeof gave !== 'boolean') return { what, cause: 'hintAlive' };
  if (move.isCrash) return { what, cause: crashCause(move.met), cell: move.next };
  if (entersTail(move)) return { what, cause: 'hintTailLeaves', cell: move.next };
  return { what, cause: move.met === '*' ? 'hintFoodIsSafe' : undefined, cell: move.next };
}

function bodyFault(grader: Grader, { before, after, next, met }: PupilsMove, body: Cell[]): WrongMove | undefined {
  const head = body.at(-1);
  if (!head || !sameCell(head, next)) {
    const what = text('foundHead', {
      wanted: grader.spell(pointOf(next)),
      gave: grader.spell(head ? pointOf(head) : null),
    });
    return { what, cause: sameCell(head, before.body.at(-1)) ? 'hintEnqueueHead' : 'hintNextCell', cell: next };
  }
  if (body.length === after.body.length && body.every((cell, place) => sameCell(cell, after.body[place])))
    return undefined;
  const extra = body.length - after.body.length;
  if (extra === 0) return { what: text('foundCells') };
  const what = text('foundBody', { wanted: after.body.length, gave: body.length });
  if (met === '*') return { what, cause: extra === -1 ? 'hintGrow' : undefined };
  return { what, cause: extra === 1 ? 'hintDropTail' : undefined };
}

/** Any other character will do for the snake, such as "@" for its head. */
const kindOf = (char: string) => (' *#'.includes(char) ? char : 'O');

function screenFault(move: PupilsMove, rows: string[]): WrongMove | undefined {
  const { before, next, met } = move;
  const tail = at(before.body, 0);
  const wanted = withChar(met === '*' ? before.rows : withChar(before.rows, tail, ' '), next, 'O');
  const cells = wanted.flatMap((row, y) => [...row].map((_, x) => ({ x, y })));
  const cell = [next, tail, ...cells].find((each) => kindOf(charAt(rows, each)) !== kindOf(charAt(wanted, each)));
  if (!cell) return undefined;

  const what = text('foundScreen', { cell, wanted: charAt(wanted, cell), gave: charAt(rows, cell) });
  if (cell === next) return { what, cause: entersTail(move) ? 'hintEraseFirst' : 'hintDrawHead', cell };
  return { what, cause: cell === tail && met !== '*' ? 'hintEraseTail' : undefined, cell };
}

/** The lab places the food. All else on the screen stays as the pupil's code has left it. */
const withFood = (rows: string[], real: string[]) =>
  rows.map((row, y) => [...row].map((char, x) => (charAt(real, { x, y }) === '*' ? '*' : char)).join(''));

/** A game in which the pupil's `tick` makes each move, and the real game says whether it was right. */
export class PupilsGame implements InteractiveGame {
  /** Her screen at each moment. */
  #screens: string[][] = [];

  constructor(
    private grader: Grader,
    private trial: Trial,
    private timeline: Timeline,
  ) {
    trial.isGame = true;
    this.#show(stateOf(timeline).rows, []);
  }

  get isOver(): boolean {
    return this.timeline.hasEnded || this.trial.hasFailed;
  }

  steer(moment: number, direction: Direction): void {
    this.timeline.seek(moment);
    this.timeline.turn(direction);
    this.trial.moments.length = moment + 1;
    this.#screens.length = moment + 1;
  }

  async advance(): Promise<void> {
    const { grader, timeline } = this;
    const move = this.#realMove();
    const { before } = move;
    const { x: dx, y: dy } = neighbour({ x: 0, y: 0 }, timeline.heading);
    const answer = await grader.call({
      name: 'tick',
      args: [
        { kind: 'snake', cells: before.body.map(pointOf) },
        { kind: 'screen', rows: before.rows },
        value(dx),
        value(dy),
      ],
    });
    const [cells, rows] = answer.after as [Coordinates[], string[]];
    const body = cells.map(([x, y]) => ({ x, y }));

    // After a crash, it no longer matters what has become of the snake.
    const fault =
      move.isCrash || answer.gave === false
        ? verdictFault(grader, move, answer)
        : (bodyFault(grader, move, body) ?? screenFault(move, rows) ?? verdictFault(grader, move, answer));
    if (!fault) return this.#show(withFood(rows, move.after.rows), [answer.story]);

    const frame = pointingAt(consoleOf(timeline, rows), fault.cell);
    const picture = () => gamePicture(frame);
    throw new TestFailure(fault.what, {
      hint: fault.cause && hint(fault.cause, { char: move.met }),
      wrongCall: answer.story,
      picture,
    });
  }

  #realMove(): PupilsMove {
    const { timeline } = this;
    const before = { ...stateOf(timeline), rows: at(this.#screens, this.#screens.length - 1) };
    const { head } = timeline.program;
    timeline.step(1);
    const next = neighbour(head, timeline.heading);
    const isCrash = timeline.program.status === 'over';
    return { before, after: stateOf(timeline), next, met: charAt(before.rows, next), isCrash };
  }

  #show(rows: string[], calls: string[]): void {
    this.#screens.push(rows);
    const frame = consoleOf(this.timeline, rows);
    this.trial.show(() => gamePicture(frame), calls);
  }
}

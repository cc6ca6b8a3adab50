import { nothing, svg, type SVGTemplateResult } from 'lit';
import type { GameFrame } from '../../frames/frame.js';
import { boardCols, type ProgramState } from '../../programs/program.js';
import type { Cell } from '../../structures/cell.js';
import { itemAt } from '../../structures/queue.js';
import { stepsOf } from '../../structures/steps.js';

const across = (x: number, program: ProgramState) => `${(x * 100) / boardCols(program)}%`;
const down = (y: number, program: ProgramState) => `${(y * 100) / program.screen.rows}%`;

function outline(cell: Cell | undefined, look: string, program: ProgramState): unknown {
  if (!cell) return nothing;
  return svg`<rect class=${look} x=${across(cell.x, program)} y=${down(cell.y, program)}
    width=${across(1, program)} height=${down(1, program)} />`;
}

/** The front pointer's name stands under the tail, or over it where there is no room. */
function nameTag({ x, y }: Cell, name: string, program: ProgramState): SVGTemplateResult {
  const { screen } = program;
  const isBelow = y === 0 || (y < screen.rows - 1 && screen.charAt(x, y + 1) === ' ');
  return svg`<text x=${across(x + 0.5, program)} y=${down(isBelow ? y + 1 : y, program)}
    dy=${isBelow ? '.95em' : '-.35em'}>${name}</text>`;
}

/** What is drawn over a game's screen: the queue's front, the cell pointed at, and where things went wrong. */
export function marks({ game, steps, pointing }: GameFrame, frontName: string): SVGTemplateResult {
  const { program, fault } = game;
  const { body } = program;
  const tail = body.size > 0 ? itemAt(body, 0) : undefined;
  const [crash] = stepsOf(steps, 'crash');
  return svg`${outline(tail, 'tail', program)}
    ${tail && body.overflow ? nameTag(tail, frontName, program) : nothing}
    ${outline(crash?.cell ?? fault?.cell, 'wrong', program)}
    ${outline(pointing?.cell, 'pointed', program)}`;
}

/** Hides one row now and then. */
export const blinker = (row: number, rows: number): SVGTemplateResult =>
  svg`<rect class="blink" y="${(row * 100) / rows}%" width="100%" height="${100 / rows}%" />`;

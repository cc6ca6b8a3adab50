import { svg, type SVGTemplateResult } from 'lit';
import type { Say } from '../../locales/say.js';
import type { Cell } from '../../structures/cell.js';
import { itemAt } from '../../structures/queue.js';
import { endsOf } from '../shared/pointers.js';
import type { Stage } from '../shared/stage.js';

/** What is drawn over a game's screen: the queue's front, the cell pointed at, and where things went wrong. */
export function marks(stage: Stage, say: Say): SVGTemplateResult {
  const { program, recording, fault } = stage.timeline;
  const { screen, body, traits } = program;
  const cols = screen.cols / (traits.cellWidth ?? 1);
  const across = (x: number) => `${(x * 100) / cols}%`;
  const down = (y: number) => `${(y * 100) / screen.rows}%`;
  const outline = (cell: Cell | undefined, look: string) =>
    cell && svg`<rect class=${look} x=${across(cell.x)} y=${down(cell.y)} width=${across(1)} height=${down(1)} />`;

  const tail = body.size > 0 ? itemAt(body, 0) : undefined;
  const isBelow = tail && (tail.y === 0 || (tail.y < screen.rows - 1 && screen.charAt(tail.x, tail.y + 1) === ' '));
  const tag =
    tail &&
    body.overflow &&
    svg`<text x=${across(tail.x + 0.5)} y=${down(tail.y + (isBelow ? 1 : 0))} dy=${isBelow ? '.95em' : '-.35em'}>${
      endsOf(body, stage.names, say).pk
    }</text>`;

  const crash = recording.steps.find((step) => step.label === 'crash')?.cell;
  return svg`${outline(tail, 'tail')}${tag}${outline(crash ?? fault?.cell, 'wrong')}${outline(stage.pointed, 'pointed')}`;
}

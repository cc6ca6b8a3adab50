import { html, type TemplateResult } from 'lit';
import { search } from '../../engine/pilots.js';
import type { GameFrame } from '../../frames/frame.js';
import { boardCols } from '../../programs/program.js';
import { sameCell } from '../../structures/cell.js';

/** Shades the cells that the pilot's search reaches. The teaching script defines the tag, which then draws in its place. */
export function searchLayer(frame: GameFrame): TemplateResult {
  const { program, heading } = frame.game;
  // The shade lies over the board, and would dull the food.
  const squares = search(program, heading)
    .frontier.filter(({ cell }) => !program.food.some((food) => sameCell(food, cell)))
    .map(({ cell }) => `M${cell.x} ${cell.y}m.1.1h.8v.8h-.8z`);
  return html`<snake-search-marks .frame=${frame}></snake-search-marks>
    <svg class="searched" viewBox="0 0 ${boardCols(program)} ${program.screen.rows}" preserveAspectRatio="none" aria-hidden="true">
      <path d=${squares.join('')} />
    </svg>`;
}

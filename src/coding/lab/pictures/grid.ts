import { html, nothing, svg } from 'lit';
import { range } from '../../../core/structures/bounds.js';
import { cellOfIndex } from '../../../core/structures/cell.js';
import { label, sizeToFit } from '../../../ui/views/array-diagram/lettering.js';
import { heatColour, isDarkHeat } from '../../../ui/views/heat.js';
import { classes } from '../../../ui/views/widgets.js';

const SIDE = 32;
const LARGEST_TEXT = 13;

export interface Square {
  words?: string;
  look?: 'snake' | 'head' | 'food';
  /** How many times its fair chance it has, on a heat map. */
  heat?: number;
  isMarked?: boolean;
  isWrong?: boolean;
}

/** By the character that the game's screen has there. */
export const LOOKS: Record<string, Square['look']> = { O: 'snake', '@': 'head', '♦': 'food' };

export interface Grid {
  cols: number;
  squares: Square[];
  caption: string;
  /** What stands beside each row, if not its number. */
  rowNames?: string[];
}

const middleOf = (x: number, y: number) => ({ x: (x + 0.5) * SIDE, y: (y + 0.5) * SIDE });

function square({ words = '', look, heat, isWrong }: Square, x: number, y: number): unknown {
  const ink = heat === undefined ? undefined : isDarkHeat(heat) && 'on-dark';
  return svg`<g class=${classes(look, heat !== undefined && 'heat', ink, isWrong && 'wrong')}>
    <rect x=${x * SIDE} y=${y * SIDE} width=${SIDE} height=${SIDE} fill=${heat === undefined ? nothing : heatColour(heat)} />
    ${label(middleOf(x, y), 'words', sizeToFit(words.length, SIDE - 4, LARGEST_TEXT), words)}
  </g>`;
}

/** Squares with a word in each, between numbered rows and columns. */
export function gridPicture({ cols, squares, caption, rowNames }: Grid): unknown {
  const rows = squares.length / cols;
  const placed = squares.map((each, index) => ({ each, ...cellOfIndex(index, cols) }));
  const outline = ({ x, y }: { x: number; y: number }) =>
    svg`<rect class="marked" x=${x * SIDE} y=${y * SIDE} width=${SIDE} height=${SIDE} />`;
  const edge = -0.75 * SIDE;
  return html`<figure class="grid">
    <svg viewBox="${edge} ${edge} ${cols * SIDE - edge + 2} ${rows * SIDE - edge + 2}" aria-hidden="true">
      ${placed.map(({ each, x, y }) => square(each, x, y))}
      ${range(0, cols).map((x) => label(middleOf(x, -0.85), 'number', 11, x))}
      ${range(0, rows).map((y) => label(middleOf(-0.9, y), 'number', 11, rowNames?.[y] ?? y))}
      ${placed.filter(({ each }) => each.isMarked).map(outline)}
    </svg>
    <figcaption class="muted">${caption}</figcaption>
  </figure>`;
}

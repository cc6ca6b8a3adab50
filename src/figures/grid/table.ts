import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { range } from '../../core/structures/bounds.js';
import { cellOfIndex } from '../../core/structures/cell.js';
import { at } from '../../core/structures/checked.js';
import { SNAKE } from '../../core/structures/grid-map.js';
import type { Translator } from '../../i18n/translator.js';
import { classes } from '../../ui/views/widgets.js';
import type { Window } from '../../ui/views/windows.js';
import type { GridMemory } from './memory.js';

/** In the order of the map's numbers. */
const CONTENTS = [
  { look: '', key: 'empty' },
  { look: 'food', key: 'food' },
  { look: 'live', key: 'snake' },
] as const;

/** The indices that stand out. */
export interface Highlights {
  head: number;
  touched?: number;
  lit?: number;
  cursor?: number;
}

const edge = (text: unknown) => html`<span class="edge" aria-hidden="true">${text}</span>`;

function spoken(memory: GridMemory, index: number, say: Translator): string {
  const { x, y } = cellOfIndex(index, memory.cols);
  const content = memory.isMap ? say(at(CONTENTS, at(memory.contents, index)).key) : memory.textAt(index);
  return `${index} (${x},${y}): ${content}`;
}

function option(
  memory: GridMemory,
  index: number,
  { head, touched, lit, cursor }: Highlights,
  say: Translator,
): TemplateResult {
  const content = at(memory.contents, index);
  const fill = content === SNAKE && index === head ? 'head' : at(CONTENTS, content).look;
  const look = index === lit ? classes(fill, 'lit') : classes(fill, index === touched && 'written');
  const isCursor = index === cursor;
  const text = memory.textAt(index).replace(' ', '·');
  // A blank, or the right half of a wide character, has no text to name it.
  const name = isCursor || !text ? spoken(memory, index, say) : nothing;
  return html`<span role="option" id=${isCursor ? 'cursor' : nothing} class=${look} data-index=${index}
    aria-selected=${isCursor} aria-label=${name}>${text}</span>`;
}

function line(
  memory: GridMemory,
  row: number,
  { left, cols }: Window,
  highlights: Highlights,
  say: Translator,
): unknown {
  const first = row * memory.cols;
  const start = first + left;
  const inLine = (index?: number) =>
    index !== undefined && index >= start && index < start + cols ? index : undefined;
  const { head, touched, lit, cursor } = highlights;
  // An outline must lie over the next line.
  const hasOutline = (inLine(lit) ?? inLine(touched)) !== undefined;
  const draw = () => html`<div class=${classes('line', hasOutline && 'raised')}>
    ${edge(first)}${range(start, cols).map((index) => option(memory, index, highlights, say))}
  </div>`;

  // A tick changes two or three lines, and the rest are left alone.
  const elements = [memory.elements, memory.contents].map((array) => array.subarray(start, start + cols).join());
  return guard([first, start, say, memory.isMap, ...elements, ...[head, touched, lit, cursor].map(inLine)], draw);
}

/** A line starts with the index of its row's first cell, and a column with what to add to that. */
export function table(memory: GridMemory, window: Window, highlights: Highlights, say: Translator): TemplateResult {
  const { left, top, cols, rows } = window;
  const heading = () => html`<div class="line">${edge('+')}${range(left, cols).map(edge)}</div>`;
  const lines = range(top, rows).map((row) => line(memory, row, window, highlights, say));
  return html`${guard([left, cols], heading)}${lines}`;
}

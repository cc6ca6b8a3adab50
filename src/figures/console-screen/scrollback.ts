// A screen that is only printed on, as real text in a box of its own. It can be scrolled, selected and copied.
import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { range } from '../../core/structures/bounds.js';
import { RIGHT_HALF, type ScreenState, SPACE } from '../../core/structures/text-screen.js';
import { cssValues } from '../../ui/views/css-values.js';
import { cssForegroundOf } from './palette.js';

const GREY_ON_BLACK = 0x07;

interface Run {
  text: string;
  attr: number;
  isWide: boolean;
}

/** A row's stretches of one colour, without the blanks at its end. A wide character is a run of its own. */
function runsIn(row: Uint32Array): Run[] {
  const runs: Run[] = [];
  const length = row.findLastIndex((cell) => cell >> 8 !== SPACE || (cell & 0xf0) !== 0) + 1;
  row.subarray(0, length).forEach((cell, x) => {
    if (cell >> 8 === RIGHT_HALF) return;
    const run = {
      text: String.fromCodePoint(cell >> 8),
      attr: cell & 0xff,
      isWide: (row[x + 1] ?? cell) >> 8 === RIGHT_HALF,
    };
    const last = runs.at(-1);
    if (last?.attr === run.attr && !last.isWide && !run.isWide) last.text += run.text;
    else runs.push(run);
  });
  return runs;
}

function runView({ text, attr, isWide }: Run): unknown {
  if (attr === GREY_ON_BLACK && !isWide) return text;
  const colours = { '--ink': cssForegroundOf(attr), '--paper': cssForegroundOf(attr >> 4) };
  return html`<span class=${isWide ? 'wide' : ''} ${cssValues(colours)}>${text}</span>`;
}

function rowsOf({ cells, cols, rows }: ScreenState): unknown[] {
  const all = range(0, rows).map((y) => runsIn(cells.subarray(y * cols, (y + 1) * cols)));
  const used = all.slice(0, all.findLastIndex(({ length }) => length > 0) + 1);
  return used.map((runs) =>
    guard([JSON.stringify(runs)], () => html`<div>${runs.length > 0 ? runs.map(runView) : html`<br />`}</div>`),
  );
}

export const scrollback = (screen: ScreenState, label: string): TemplateResult =>
  html`<div class="monitor" part="monitor">
    <div class="scrollback" translate="no" tabindex="0" role="group" aria-label=${label}>${guard([screen], () => rowsOf(screen))}</div>
  </div>`;

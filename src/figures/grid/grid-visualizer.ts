import { html, nothing, type PropertyValues, svg, type TemplateResult } from 'lit';
import { cellOfIndex } from '../../core/structures/cell.js';
import { stepsOf } from '../../core/structures/steps.js';
import { Explorer } from '../../ui/controllers/explorer.js';
import { define } from '../../ui/elements/define.js';
import { VisualizerElement } from '../../ui/elements/visualizer-element.js';
import { type GameFrame, hasGame } from '../../ui/frames/frame.js';
import { theme } from '../../ui/styles/theme.js';
import { cssValues } from '../../ui/views/css-values.js';
import { overview } from '../../ui/views/overview.js';
import type { Window } from '../../ui/views/windows.js';
import { blank, type GridMemory, memoryOf } from './memory.js';
import { styles } from './styles.js';
import { type Highlights, table } from './table.js';
import { follow } from './window.js';

interface GridView {
  frame: GameFrame;
  memory: GridMemory;
  highlights: Highlights;
  /** The index that the formula works out. */
  focus: number;
}

/** The formula is about what is pointed at; or else the cell that the map was last used for; or else the head. */
function gridView(frame: GameFrame, memory: GridMemory): GridView {
  const { game, steps, pointing } = frame;
  const touch = stepsOf(steps, 'map.read', 'map.write').findLast(({ topic }) => game.line > 0 || topic === 'head');
  const lit = pointing?.panel === 'grid' ? pointing.index : pointing?.cell && memory.indexOf(pointing.cell);
  const head = memory.indexOf(game.program.head);
  const focus = lit ?? (touch ? memory.indexOf(touch.cell) : head);
  const last = memory.contents.length - 1;
  return { frame, memory, highlights: { head, lit, touched: touch?.index }, focus: Math.min(last, focus) };
}

function formula({ memory, focus }: GridView, hasValues: boolean): TemplateResult {
  const { cols, isMap } = memory;
  const { x, y } = cellOfIndex(focus, cols);
  const element = isMap ? `map[${focus}] = ${memory.textAt(focus)}` : `[${focus}] = '${memory.textAt(focus)}'`;
  const sum = `y×${cols}+x = ${y}×${cols}+${x}`;
  return html`<code translate="no">${sum} → <b>${hasValues ? element : focus}</b></code>`;
}

/** The whole of a large grid in small, with a box round the part on display. */
function miniature({ cols, rows, contents }: GridMemory, window: Window): unknown {
  if (window.cols === cols && window.rows === rows) return nothing;
  const box = svg`<rect x=${window.left} y=${window.top} width=${window.cols} height=${window.rows} />`;
  return overview(cols, contents, box);
}

/**
 * A game's board as the one-dimensional array that it really is, with the index formula.
 *
 * @tag grid-visualizer
 * @fires {CustomEvent<{ message: string }>} snake-error - An attribute is bad.
 * @csspart panel - The whole panel.
 * @csspart error - The message about a bad attribute.
 */
export class GridVisualizer extends VisualizerElement {
  static override styles = [theme, styles];

  #explorer = new Explorer(this, 'grid', (pointing) => this.follower.send({ type: 'point', pointing }));
  #view?: GridView;
  #window: Window = { left: 0, top: 0, cols: 0, rows: 0 };

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const { frame } = this.follower;
    this.#view = hasGame(frame) ? gridView(frame, memoryOf(frame.game, this.say)) : undefined;
    if (!this.#view) return;

    const { memory, focus } = this.#view;
    // A table must not move from under the mouse.
    const isHeld = frame?.pointing?.panel === 'grid' && frame.pointing.by === 'pointer';
    this.#window = follow(this.#window, isHeld ? undefined : cellOfIndex(focus, memory.cols), memory);
  }

  protected override render(): TemplateResult {
    const view = this.#view;
    if (!view) return this.themed(nothing);

    const { say, shown } = this;
    const { highlights, focus, frame } = view;
    const hasValues = shown.includes('values');
    const memory = hasValues ? view.memory : blank(view.memory);
    const { cols, contents, cellOf } = memory;
    const label = say(memory.isMap ? 'grid' : 'screenAsGrid');
    const array = { label, count: contents.length, start: focus, rowLength: cols, cellOf, isRunning: frame.isRunning };
    const touched = hasValues && shown.includes('pointers') ? highlights.touched : undefined;
    const lines = table(memory, this.#window, { ...highlights, touched, cursor: this.#explorer.cursorIn(array) }, say);
    const sizes = { '--lines': this.#window.rows + 1, '--margin': contents.length > 999 ? '3em' : '2.2em' };

    return this.themed(html`<div class="panel" part="panel">
      <div class="heading">
        <b>${label}</b>${shown.includes('formulas') ? formula(view, hasValues) : nothing}${this.tools()}
      </div>
      <div class="both" translate="no" ${cssValues(sizes)}>
        ${this.#explorer.list(array, 'cells', lines)}${miniature(memory, this.#window)}
      </div>
    </div>`);
  }
}

define('grid-visualizer', GridVisualizer);

declare global {
  interface HTMLElementTagNameMap {
    'grid-visualizer': GridVisualizer;
  }
}

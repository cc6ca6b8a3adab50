import { css, html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Program } from '../../programs/program.js';
import { cellOfIndex, sameCell, type Cell } from '../../structures/cell.js';
import { EMPTY, FOOD, SNAKE } from '../../structures/grid-map.js';
import { Explorer } from '../shared/explorer.js';
import { paintOverview } from '../shared/overview.js';
import { PanelElement } from '../shared/panel-element.js';
import { stripStyles } from '../shared/strip.js';
import { theme } from '../shared/theme.js';

const MOST_COLS = 20;
const MOST_ROWS = 10;
const WINDOW_COLS = 12;
const CONTENTS = ['empty', 'food', 'snake'] as const;

const styles = css`
  .heading { height: 1.3em; white-space: nowrap; }
  .heading b { overflow: hidden; text-overflow: ellipsis; }
  .both { flex: 1 1 auto; display: flex; align-items: center; gap: 0.5em; height: 11em; min-height: 0; }
  .cells { flex: 1; align-self: stretch; contain: size layout; font: 0.85em / 1 var(--mono); text-align: center; }
  /* A browser keeps the layout and the painting of an isolated row until something in it changes. */
  .line { display: flex; height: calc(100% / var(--lines)); isolation: isolate; }
  .line:has(.lit, .written) { position: relative; z-index: 1; }
  .line > * { flex: 1; min-width: 0; align-content: unsafe center; white-space: nowrap; color: var(--muted); }
  .line > :first-child { flex: 0 0 calc(var(--margin) / 0.85); }
  .line > [role] { border: solid var(--line); border-width: 0 1px 1px 0; }
  .line > :is(.live, .head, .food) { color: var(--text); }
  .line > .edge { font-size: 0.85em; letter-spacing: -0.06em; }
  .written { outline: 2px solid var(--text); outline-offset: -1px; }
  .map { position: relative; width: 27%; }
  .overview { width: 100%; max-height: 10em; }
  .window { position: absolute; outline: 2px solid var(--text); }
  @container (width < 28em) {
    .heading { flex-direction: column; align-items: start; gap: 0; height: 2.6em; font-size: 0.95em; }
    .map { width: 20%; }
    .cells { font-size: 0.8em; }
  }
`;

/** The array that a program looks its cells up in: its map, or for want of one the screen's memory. */
function arrayOf(program: Program) {
  const { map, screen, food, traits } = program;
  const scale = traits.cellWidth ?? 1;
  const cellOf = (index: number): Cell => cellOfIndex(Math.floor(index / scale), screen.cols / scale);
  return {
    scale,
    cellOf,
    textAt: (index: number) =>
      map ? String(map.cells[index]) : screen.cellAt(index % screen.cols, cellOf(index).y).char,
    contentAt(index: number): number {
      if (map) return map.cells[index]!;
      if (screen.cells[index]! >> 8 === 32) return EMPTY;
      return food.some((cell) => sameCell(cell, cellOf(index))) ? FOOD : SNAKE;
    },
  };
}

/** Where a window starts. It stays put until `focus` nears its edge, because a moving table cannot be read. */
function follow(start: number, focus: number, shown: number, all: number): number {
  const wanted = focus > start && focus < start + shown - 1 ? start : focus - (shown >> 1);
  return Math.max(0, Math.min(all - shown, wanted));
}

/**
 * A game's board as the one-dimensional array that it really is, with the index formula.
 *
 * @tag grid-visualizer
 * @fires {CustomEvent<{ message: string }>} snake-error - An attribute is bad.
 * @csspart panel - The whole panel.
 * @csspart error - The message about a bad attribute.
 */
export class GridVisualizer extends PanelElement {
  static override styles = [theme, stripStyles, styles];

  #explorer = new Explorer(this, () => this.stage);
  #window = { left: 0, top: 0, cols: 0, rows: 0 };

  /** @internal */
  protected content(): unknown {
    const { stage, say } = this;
    if (!stage) return nothing;
    const explorer = this.#explorer;
    const { program, recording, line } = stage.timeline;
    const { cols, rows } = program.screen;
    const { scale, cellOf, textAt, contentAt } = arrayOf(program);
    const indexOf = (cell?: Cell) => cell && cell.y * cols + cell.x * scale;

    const touch = recording.steps.findLast(
      ({ label, topic }) => label.startsWith('map.') && (line > 0 || topic === 'head'),
    );
    const lit = explorer.index ?? indexOf(stage.pointed);
    const head = indexOf(program.head);
    const focus = Math.min(cols * rows - 1, lit ?? indexOf(touch?.cell) ?? head!);
    const { x, y } = cellOfIndex(focus, cols);

    const view = this.#window;
    view.cols = cols > MOST_COLS ? WINDOW_COLS : cols;
    view.rows = Math.min(rows, MOST_ROWS);
    const isHeld = explorer.hovered !== undefined;
    view.left = follow(view.left, isHeld ? view.left + 1 : x, view.cols, cols);
    view.top = follow(view.top, isHeld ? view.top + 1 : y, view.rows, rows);

    const edge = (text: unknown) => html`<span class="edge" aria-hidden="true">${text}</span>`;
    const option = (index: number) => {
      const content = contentAt(index);
      const text = textAt(index);
      const isCursor = index === explorer.cursor;
      const fill = content === SNAKE && index === head ? 'head' : ['', 'food', 'live'][content];
      const look = `${fill} ${index === lit ? 'lit' : index === touch?.index ? 'written' : ''}`;
      const label = isCursor
        ? `${index} (${index % cols},${cellOf(index).y}): ${program.map ? say(CONTENTS[content]!) : text}`
        : nothing;
      return guard(
        [index, text, look, label],
        () => html`<span
        role="option" id=${isCursor ? 'cursor' : nothing} class=${look} data-index=${index} aria-selected=${isCursor} aria-label=${label}
      >${text.trim() || '·'}</span>`,
      );
    };
    const across = Array.from({ length: view.cols }, (_, col) => view.left + col);
    const tableRow = (label: unknown, cells: unknown[]) => html`<div class="line">${edge(label)}${cells}</div>`;
    const table = [tableRow('+', across.map(edge))];
    for (let row = view.top; row < view.top + view.rows; row++) {
      table.push(
        tableRow(
          row * cols,
          across.map((col) => option(row * cols + col)),
        ),
      );
    }

    const title = say(program.map ? 'grid' : 'screenAsGrid');
    const value = program.map ? textAt(focus) : `'${textAt(focus)}'`;
    return html`<div class="panel" part="panel">
      <div class="heading">
        <b>${title}</b><code>y×${cols}+x = ${y}×${cols}+${x} → <b>${program.map ? 'map' : ''}[${focus}] = ${value}</b></code>
      </div>
      <div class="both">
        ${explorer.list({ label: title, count: cols * rows, start: focus, rowLength: cols, cellOf }, 'cells', table)}
        ${
          view.cols < cols || view.rows < rows
            ? html`<div class="map" aria-hidden="true"><div class="window"></div><canvas class="overview"></canvas></div>`
            : nothing
        }
      </div>
    </div>`;
  }

  protected override updated(): void {
    super.updated();
    const program = this.stage?.timeline.program;
    if (!program) return;
    const find = (selector: string) => this.renderRoot.querySelector<HTMLCanvasElement>(selector);
    const { cols, rows } = program.screen;
    const view = this.#window;
    // Set through the object model, because a strict CSP refuses style attributes.
    find('.cells')!.style.cssText = `--lines: ${view.rows + 1}; --margin: ${cols * rows > 999 ? 3 : 2.2}em`;
    Object.assign(find('.window')?.style ?? {}, {
      left: `${(view.left * 100) / cols}%`,
      top: `${(view.top * 100) / rows}%`,
      width: `${(view.cols * 100) / cols}%`,
      height: `${(view.rows * 100) / rows}%`,
    });
    paintOverview(find('canvas'), cols, rows, arrayOf(program).contentAt);
  }
}

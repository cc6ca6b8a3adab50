import { html, nothing } from 'lit';
import type { PictureContext } from './grading/trial.js';
import type { RunViewer } from './run-viewer.js';

/** The trials that have a score, with a row for each seed and a column for each pilot. A score opens its game. */
export function scoreTable(viewer: RunViewer, look: PictureContext): unknown {
  if (!viewer.trial?.standing) return nothing;

  const { t } = look;
  const games = viewer.trials.flatMap((trial) => {
    const { standing } = trial;
    return standing ? { trial, score: standing.score, row: standing.row(t), column: standing.column(look) } : [];
  });
  const rows = [...new Set(games.map(({ row }) => row))];
  const columns = [...new Set(games.map(({ column }) => column))];
  const totalOf = (name: string) => games.reduce((sum, { column, score }) => sum + (column === name ? score : 0), 0);
  const cell = ({ trial, score, row, column }: (typeof games)[number]) => html`<td>
    <button aria-label="${column}, ${row}: ${score}" aria-pressed=${trial === viewer.trial}
      @click=${() => viewer.watch(trial)}>${score}</button>
  </td>`;
  const line = (name: string) =>
    html`<tr><th scope="row">${name}</th>${games.filter(({ row }) => row === name).map(cell)}</tr>`;

  return html`<table class="scores">
    <caption class="muted">${t('scoreTable')}</caption>
    <thead><tr><td></td>${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${rows.map(line)}</tbody>
    <tfoot><tr><th scope="row">${t('scoreTotal')}</th>${columns.map((name) => html`<td>${totalOf(name)}</td>`)}</tr></tfoot>
  </table>`;
}

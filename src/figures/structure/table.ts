import { html, type TemplateResult } from 'lit';
import { GAP, windowsAround } from '../../ui/views/windows.js';

const MAX_ROWS = 64;

interface Table {
  label: string;
  headings: string[];
  count: number;
  /** How many rows it may have, and those that must be among them. */
  room?: number;
  anchors: (number | undefined)[];
  cellsAt(index: number): unknown[];
}

const row = ([first, ...rest]: unknown[]) =>
  html`<tr><th scope="row">${first}</th>${rest.map((cell) => html`<td>${cell}</td>`)}</tr>`;

/** A structure for screen readers, which read a table better than a row of boxes. */
export function table({ label, headings, count, room = MAX_ROWS, anchors, cellsAt }: Table): TemplateResult {
  const rows = windowsAround(count, anchors, room).map((index) =>
    row(index === GAP ? headings.map(() => '…') : cellsAt(index)),
  );
  return html`<div class="unseen"><table aria-label=${label}>
    <thead><tr>${headings.map((heading) => html`<th>${heading}</th>`)}</tr></thead>
    <tbody>${rows}</tbody>
  </table></div>`;
}

import { html, type TemplateResult } from 'lit';
import { GAP, windowsAround } from '../../ui/views/windows.js';

const MAX_ROWS = 64;

interface Table {
  label: string;
  headings: string[];
  count: number;
  /** The rows that must be there, if there are too many for all. */
  anchors: (number | undefined)[];
  cellsAt(index: number): unknown[];
}

const row = ([first, ...rest]: unknown[]) =>
  html`<tr><th scope="row">${first}</th>${rest.map((cell) => html`<td>${cell}</td>`)}</tr>`;

/** A structure for screen readers, which read a table better than a row of boxes. */
export function table({ label, headings, count, anchors, cellsAt }: Table): TemplateResult {
  const rows = windowsAround(count, anchors, MAX_ROWS).map((index) =>
    row(index === GAP ? headings.map(() => '…') : cellsAt(index)),
  );
  return html`<div class="unseen"><table aria-label=${label}>
    <thead><tr>${headings.map((heading) => html`<th>${heading}</th>`)}</tr></thead>
    <tbody>${rows}</tbody>
  </table></div>`;
}

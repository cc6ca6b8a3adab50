import { html, svg, type TemplateResult } from 'lit';
import { FOOD, SNAKE } from '../../core/structures/grid-map.js';

/** A rectangle for each run of one content. A run ends with its row. */
function runsOf(content: number, cols: number, contents: Uint8Array | Uint32Array | Int16Array): string {
  let path = '';
  for (let start = contents.indexOf(content); start >= 0;) {
    let end = start + 1;
    while (end % cols > 0 && contents[end] === content) end++;
    path += `M${start % cols} ${Math.floor(start / cols)}h${end - start}v1h${start - end}z`;
    start = contents.indexOf(content, end);
  }
  return path;
}

/** A whole array in small, from the map's number for each element. `over` is drawn on it, one unit to an element. */
export function overview(
  cols: number,
  contents: Uint8Array | Uint32Array | Int16Array,
  over?: unknown,
): TemplateResult {
  const runs = (content: number, colour: string) =>
    svg`<path fill="var(--${colour})" d=${runsOf(content, cols, contents)} />`;
  return html`<svg class="overview" viewBox="0 0 ${cols} ${contents.length / cols}" preserveAspectRatio="none"
    aria-hidden="true">${runs(SNAKE, 'right')}${runs(FOOD, 'alarm')}${over}</svg>`;
}

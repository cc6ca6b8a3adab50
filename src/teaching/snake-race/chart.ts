import { html, svg, type TemplateResult } from 'lit';
import type { Point } from './race.js';

const HEIGHT = 240;
const MARGIN = { left: 48, right: 16, top: 10, bottom: 26 };

/** About five round numbers from 0 that reach `most`. */
function scaleTo(most: number): number[] {
  const rough = Math.max(1, most / 5);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((factor) => factor * power >= rough)!;
  return Array.from({ length: Math.max(1, Math.ceil(most / step)) + 1 }, (_, place) => place * step);
}

/** A line for each lane, drawn at its real size so that its numbers stay readable on a phone. */
export function chart(lanes: Point[][], longest: number, width: number, label: string): TemplateResult {
  const costs = scaleTo(lanes.flat().reduce((most, { cost }) => Math.max(most, cost), 0));
  const lengths = scaleTo(longest).filter((length) => length <= longest);
  const across = (length: number) => MARGIN.left + (length / longest) * (width - MARGIN.left - MARGIN.right);
  const down = (cost: number) =>
    HEIGHT - MARGIN.bottom - (cost / costs.at(-1)!) * (HEIGHT - MARGIN.bottom - MARGIN.top);
  return html`<svg class="chart" width="100%" height=${HEIGHT} role="img" aria-label=${label}>
    ${costs.map(
      (cost) => svg`<path class="rule" d="M${across(0)} ${down(cost)}H${across(longest)}" />
      <text x=${MARGIN.left - 6} y=${down(cost) + 4} text-anchor="end">${cost}</text>`,
    )}
    ${lengths.map((length) => svg`<text x=${across(length)} y=${HEIGHT - 6} text-anchor="middle">${length}</text>`)}
    ${lanes.map(
      (points, lane) =>
        svg`<polyline class="lane${lane}" points=${points.map(({ length, cost }) => `${across(length).toFixed(1)},${down(cost).toFixed(1)}`).join(' ')} />`,
    )}
  </svg>`;
}

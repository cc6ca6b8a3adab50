import { html, svg, type TemplateResult } from 'lit';

const HEIGHT = 240;
const MARGIN = { left: 48, right: 16, top: 10, bottom: 26 };

export interface ChartPoint {
  length: number;
  cost: number;
}

/** About five round numbers from 0 that reach `most`. */
function scaleTo(most: number): number[] {
  const rough = Math.max(1, most / 5);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const steps = Math.max(1, Math.ceil(most / step));
  return Array.from({ length: steps + 1 }, (_, place) => place * step);
}

/** A sample of a lane's line, for a legend. */
export const chartKey = (lane: number): TemplateResult =>
  html`<svg class="key" aria-hidden="true"><polyline class="lane${lane}" points="0,6 40,6" /></svg>`;

/** A line for each lane, drawn at its real size so that its numbers stay readable on a phone. */
export function chart(lanes: ChartPoint[][], longest: number, width: number, label: string): TemplateResult {
  const costs = scaleTo(lanes.flat().reduce((most, { cost }) => Math.max(most, cost), 0));
  const lengths = scaleTo(longest).filter((length) => length <= longest);
  const highest = Math.max(...costs);
  const across = (length: number) => MARGIN.left + (length / longest) * (width - MARGIN.left - MARGIN.right);
  const down = (cost: number) => HEIGHT - MARGIN.bottom - (cost / highest) * (HEIGHT - MARGIN.bottom - MARGIN.top);

  const rule = (cost: number) => svg`<path class="rule" d="M${across(0)} ${down(cost)}H${across(longest)}" />
    <text x=${MARGIN.left - 6} y=${down(cost) + 4} text-anchor="end">${cost}</text>`;
  const notch = (length: number) =>
    svg`<text x=${across(length)} y=${HEIGHT - 6} text-anchor="middle">${length}</text>`;
  const corner = ({ length, cost }: ChartPoint) => `${across(length).toFixed(1)},${down(cost).toFixed(1)}`;
  const line = (points: ChartPoint[], lane: number) =>
    svg`<polyline class="lane${lane}" points=${points.map(corner).join(' ')} />`;

  return html`<svg class="chart" viewBox="0 0 ${width} ${HEIGHT}" width="100%" height="${HEIGHT / 16}em"
    role="img" aria-label=${label}>
    ${costs.map(rule)}${lengths.map(notch)}${lanes.map(line)}
  </svg>`;
}

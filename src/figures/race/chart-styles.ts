import { css } from 'lit';

export const chartStyles = css`
  .chart text {
    font: 13px var(--mono);
    fill: var(--muted);
  }
  .chart .rule {
    stroke: var(--line);
  }
  .key {
    width: 2.4em;
    height: 0.8em;
    margin-right: 0.3em;
  }
  /* Dashes tell the lanes apart as well as colours do. */
  polyline {
    fill: none;
    stroke-width: 3;
    stroke-linejoin: round;
  }
  .lane0 {
    stroke: var(--pk);
  }
  .lane1 {
    stroke: var(--kk);
    stroke-dasharray: 9 4;
  }
  .lane2 {
    stroke: var(--lit);
    stroke-dasharray: 2 4;
  }
  .lane3 {
    stroke: var(--text);
    stroke-dasharray: 10 4 2 4;
  }
  @media (forced-colors: active) {
    :is(.chart, .key) polyline {
      stroke: CanvasText;
    }
  }
`;

import { css } from 'lit';

export const styles = css`
  .panel { gap: 0.6em; padding: 0.7em; }
  .lanes { display: grid; grid-template-columns: repeat(auto-fit, minmax(8em, 17em)); justify-content: center; gap: 0.6em; }
  .lanes > * { display: grid; align-content: start; min-width: 0; overflow-wrap: anywhere; }
  .key { width: 2.4em; height: 0.8em; margin-right: 0.3em; }
  .scrubber { flex: 1 1 14em; display: flex; align-items: center; gap: 0.4em; }
  .scrubber input { flex: 1; min-width: 0; min-height: 24px; accent-color: var(--text); }
  .count { min-width: 9ch; text-align: right; }
  select { max-width: 100%; }
  text { font: 13px var(--mono); fill: var(--muted); }
  .rule { stroke: var(--line); }
  .axis { margin-top: -0.6em; text-align: center; }
  /* Dashes tell the lanes apart as well as colours do. */
  polyline { fill: none; stroke-width: 3; stroke-linejoin: round; }
  .lane0 { stroke: var(--pk); }
  .lane1 { stroke: var(--kk); stroke-dasharray: 9 4; }
  .lane2 { stroke: var(--lit); stroke-dasharray: 2 4; }
  .lane3 { stroke: var(--text); stroke-dasharray: 10 4 2 4; }
  @container (width < 40em) {
    .lanes { grid-template-columns: 1fr 1fr; font-size: 0.85em; }
    .key { display: block; margin-top: 0.3em; }
    .row > :is(button, select) { flex-grow: 1; }
  }
  @media (forced-colors: active) { text { fill: CanvasText; } .panel polyline { stroke: CanvasText; } }
`;

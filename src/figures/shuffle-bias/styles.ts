import { css } from 'lit';

export const styles = css`
  .root {
    --wide: 56;
    --tall: 45;
  }
  .panel {
    justify-content: space-between;
    gap: 0.6em;
    padding: 0.7em;
  }
  .heading > b {
    flex: 1;
  }
  .one {
    display: grid;
    justify-items: center;
    gap: 0.3em;
    padding: 0.8em 0;
  }
  .one:not(:last-child) {
    border-bottom: 1px solid var(--line);
  }
  .cards {
    width: min(100%, 20em);
  }
  .uncounted .cards {
    width: min(100%, 34em);
  }
  .mat {
    fill: var(--line);
  }
  .card path {
    stroke: var(--muted);
  }
  .card .trim {
    fill: none;
    stroke: #fff;
    stroke-width: 1.5;
  }
  /* A card is pale in both themes. */
  .card .value {
    fill: #1b2230;
    font-weight: 700;
  }
  .flyer {
    filter: drop-shadow(0 2px 3px #0006);
  }
  .index {
    fill: var(--muted);
  }
  .marker {
    fill: currentColor;
  }
  .one .row {
    justify-content: center;
  }
  .caption {
    min-height: 2.6em;
    text-align: center;
  }
  .scrolls {
    max-height: 26em;
    overflow: auto;
  }
  table {
    width: 100%;
    table-layout: fixed;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0.2em 0.4em;
    text-align: left;
    vertical-align: top;
  }
  thead th {
    position: sticky;
    top: 0;
    background: var(--panel);
  }
  thead th:first-child {
    width: 6em;
  }
  code.rule {
    display: block;
    font-size: 0.9em;
    font-weight: 400;
    color: var(--kk);
  }
  code.rule span {
    white-space: nowrap;
  }
  .verdict {
    display: block;
    font-weight: 400;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  .bar {
    display: block;
    width: 100%;
    height: 1.1em;
  }
  .bar rect {
    fill: var(--kk);
  }
  .bar line {
    stroke: var(--text);
    stroke-width: 2;
  }
  .maps {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(11em, 1fr));
    gap: 1em;
  }
  figure {
    display: grid;
    grid-template-rows: 1fr auto auto;
    gap: 0.2em;
    margin: 0;
  }
  /* The maps stay level when one caption takes two lines. */
  @supports (grid-template-rows: subgrid) {
    figure {
      grid-row: span 3;
      grid-template-rows: subgrid;
    }
  }
  canvas {
    width: 100%;
    max-width: 18em;
    border: 1px solid var(--muted);
    image-rendering: pixelated;
  }
  @container (width < 34em) {
    table {
      table-layout: auto;
      font-size: 0.8em;
    }
    code.rule {
      word-spacing: -0.4em;
    }
    th,
    td {
      padding: 0.2em;
    }
    thead th {
      width: 28%;
    }
    thead th:first-child {
      width: 0;
    }
  }
  @media (forced-colors: active) {
    .bar rect {
      fill: Highlight;
    }
    .bar line {
      stroke: CanvasText;
    }
  }
`;

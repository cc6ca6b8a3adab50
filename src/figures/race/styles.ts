import { css } from 'lit';

export const styles = css`
  .root {
    --wide: 56;
    --tall: 43;
  }
  .panel {
    justify-content: center;
    gap: 0.6em;
    padding: 0.7em;
  }
  .lanes {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8em, 17em));
    justify-content: center;
    gap: 0.6em;
  }
  .lanes > * {
    display: grid;
    align-content: start;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .count {
    min-width: 9ch;
  }
  select {
    max-width: 100%;
  }
  .few {
    justify-content: center;
  }
  .few .tools {
    margin-left: 0;
  }
  .charted {
    font-weight: 600;
  }
  .chart {
    display: block;
  }
  .axis {
    margin-top: -0.6em;
    text-align: center;
  }
  @container (width < 40em) {
    .lanes {
      grid-template-columns: 1fr 1fr;
      font-size: 0.85em;
    }
    .key {
      display: block;
      margin-top: 0.3em;
    }
    .row > :is(button, select) {
      flex-grow: 1;
    }
  }
`;

import { css } from 'lit';

export const styles = css`
  .root {
    --tall: 16;
    --wide: 40;
  }
  .panel {
    justify-content: space-around;
    gap: 0.2em;
  }
  .heading {
    flex-wrap: wrap;
  }
  .heading > span {
    flex: 1;
    white-space: nowrap;
  }
  .overview {
    width: 100%;
    height: 0.6em;
  }
  .pick {
    color: var(--alarm);
    font-weight: 700;
  }
  .written:not(.lit) > :first-child {
    stroke: var(--alarm);
  }
  .legend {
    justify-content: center;
    gap: 0 1em;
    font-size: 0.85em;
  }
  .swatch {
    display: inline-block;
    width: 1.3em;
    height: 0.8em;
    background: var(--fill);
    border: 1px solid var(--muted);
  }
  .caption {
    text-align: center;
  }
  @container (width < 42em) {
    .heading,
    .caption {
      font-size: 0.85em;
    }
    .caption {
      min-height: 2.6em;
    }
  }
  @container (width < 28em) {
    .heading > span {
      flex-basis: 100%;
    }
    .legend {
      min-height: 2.6em;
    }
  }
`;

import { css } from 'lit';

export const styles = css`
  .panel {
    justify-content: space-between;
    gap: 0.15em;
    min-height: 12.5em;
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
    height: 0.7em;
  }
  .arc {
    display: block;
    width: 100%;
    height: 0.9em;
    margin-bottom: -0.2em;
    overflow: visible;
  }
  .arc path {
    fill: none;
    stroke: var(--alarm);
    stroke-width: 2.5;
    vector-effect: non-scaling-stroke;
  }
  .deck > * {
    max-width: none;
  }
  .box.written:not(.lit) {
    outline-color: var(--alarm);
  }
  .box.food {
    border-radius: 1em;
  }
  .below b {
    color: var(--alarm);
  }
  .legend {
    justify-content: center;
    gap: 0 1em;
    font-size: 0.85em;
  }
  .legend .box {
    display: inline-block;
    width: 1.3em;
    height: 0.9em;
    vertical-align: -0.1em;
  }
  .caption {
    min-height: 1.3em;
    text-align: center;
  }
  @container (width < 40em) {
    .panel {
      font-size: 0.9em;
    }
    .caption {
      min-height: 2.6em;
    }
  }
  @container (width < 28em) {
    .heading > span {
      flex-basis: 100%;
    }
    .strip {
      font-size: 0.85em;
    }
    .caption {
      min-height: 3.9em;
    }
  }
`;

import { css } from 'lit';

export const scrubberStyles = css`
  .scrubber {
    flex: 99 1 10em;
    display: flex;
    align-items: center;
    gap: 0.4em;
  }
  .track {
    position: relative;
    flex: 1;
    display: flex;
    height: 2.4em;
  }
  .track input {
    position: relative;
    width: 100%;
    margin: 0;
  }
  .track svg {
    position: absolute;
    left: 8px;
    width: calc(100% - 16px);
    height: 100%;
    overflow: visible;
  }
  .track path {
    stroke-width: 7;
    vector-effect: non-scaling-stroke;
  }
  .meals {
    stroke: var(--alarm);
    stroke-linecap: round;
  }
  .wraps {
    stroke: var(--kk);
    stroke-linecap: square;
  }
  .count {
    min-width: 7ch;
    text-align: right;
  }
  .count.long {
    min-width: 13ch;
  }
`;

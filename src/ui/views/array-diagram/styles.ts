import { css } from 'lit';

/** Every state has a shape as well as a colour, so it survives printing and forced colours. */
export const arrayDiagramStyles = css`
  .diagram {
    display: block;
    width: 100%;
    overflow: visible;
  }
  /* A bent diagram fills whatever box it is given. */
  .bent {
    contain: size layout;
  }
  .bent .diagram {
    position: absolute;
    height: 100%;
  }
  .slot > :first-child {
    fill: var(--fill, var(--panel));
    stroke: var(--muted);
    stroke-linejoin: round;
  }
  :is(.live, .head, .food) > :first-child {
    stroke: var(--text);
    stroke-width: 1.5;
  }
  .stale > :first-child {
    stroke-dasharray: 1 2;
  }
  .written > :first-child {
    stroke: var(--kk);
    stroke-width: 3;
  }
  .read > :first-child {
    stroke: var(--pk);
    stroke-width: 2.5;
    stroke-dasharray: 5 3;
  }
  .lit > :first-child {
    stroke: var(--lit);
    stroke-width: 4.5;
  }
  .stale .value {
    fill: var(--muted);
    text-decoration: line-through;
  }
  .index {
    fill: var(--muted);
    font-weight: 400;
  }
  .stored code {
    display: block;
    font-size: 1.3em;
  }
  .stored b {
    padding: 0 0.5em;
    border: 1.5px solid;
  }
  .gap {
    fill: var(--surface);
  }
  .marker {
    fill: currentColor;
  }
  .trail {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
    stroke-dasharray: 4 3;
  }
  .eraser {
    stroke: var(--panel);
    stroke-width: 3.5;
  }
  .marker,
  .cover,
  .flyer {
    pointer-events: none;
  }
`;

import { css } from 'lit';
import { controlStyles } from './controls.js';
import { palette } from './palette.js';

const boxes = css`
  :host {
    display: block;
    min-width: 0;
  }
  :host([hidden]) {
    display: none;
  }
  *,
  ::before {
    box-sizing: border-box;
  }

  .root {
    container-type: inline-size;
    height: 100%;
  }
  /* A figure says how many ems it needs each way, and the type is as large as the screen allows. */
  :host(:fullscreen) .outer {
    font-size: max(16px, min(100vw / var(--wide, 44), 100vh / var(--tall, 30)));
    overflow: auto;
    background: var(--surface);
  }
  .gauge {
    position: absolute;
    inset: 0 0.7em auto;
    height: 1em;
    pointer-events: none;
  }
  /* A container has no width of its own. This asks a flex, grid or table parent for all that it can spare. */
  .spacer {
    display: grid;
    grid-template-columns: minmax(0, 1280px);
  }
  .veiled,
  .veiled-panels > :not(.line),
  .veiled-panels > .line > :not(.unveiled) {
    filter: blur(1em) grayscale(1);
    opacity: 0.4;
    clip-path: inset(0);
  }

  p {
    margin: 0;
  }
  code,
  .mono {
    font-family: var(--mono);
  }
  .pk {
    color: var(--pk);
    font-weight: 700;
  }
  .kk {
    color: var(--kk);
    font-weight: 700;
  }
  .muted {
    color: var(--muted);
  }
  .live {
    --fill: var(--body);
  }
  .head {
    --fill: var(--head);
  }
  .food {
    --fill: var(--food);
  }
  .live,
  .head,
  .food {
    font-weight: 700;
  }
  svg {
    font-family: var(--mono);
    text-anchor: middle;
    fill: var(--text);
  }
  .overview {
    display: block;
    background: var(--surface);
    border: 1px solid var(--line);
  }
  .unseen {
    position: absolute;
    margin: -1px;
    width: 1px;
    height: 1px;
    overflow: hidden;
    white-space: nowrap;
    clip-path: inset(50%);
  }
  :focus-visible {
    outline: 3px solid var(--kk);
    outline-offset: 1px;
  }

  .panel {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.3em;
    height: 100%;
    break-inside: avoid;
    padding: 0.45em 0.7em;
    background: var(--panel);
    border: 1px solid var(--line);
    border-radius: 0.6em;
  }
  :host(:fullscreen) .panel {
    height: auto;
    min-height: 100%;
  }
  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.2em 0.6em;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.35em;
  }
  .note,
  .error {
    padding: 0.3em 0.7em;
    border: 1px solid var(--line);
    border-radius: 0.6em;
    background: var(--note);
  }
  .error {
    margin-bottom: 0.5em;
    border: 2px solid var(--alarm);
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
`;

/** What every element shares. */
export const theme = [palette, boxes, controlStyles];

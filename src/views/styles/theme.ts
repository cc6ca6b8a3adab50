import { css } from 'lit';

// Two palettes, because the oldest browsers that we serve have no light-dark().
const LIGHT = css`
  color-scheme: light;
  --surface: var(--snake-surface, #f3f5f9);
  --panel: var(--snake-panel, #fff);
  --text: var(--snake-text, #1b2230);
  --muted: var(--snake-muted, #515a6b);
  --line: var(--snake-line, #c6ccd8);
  --pk: var(--snake-pk, #9c4200);
  --kk: var(--snake-kk, #0b57c9);
  --body: var(--snake-body, #a3e3b5);
  --head: var(--snake-head, #ffdb58);
  --food: var(--snake-food, #ffb8c8);
  --alarm: #b3123c;
  --right: #1a7f37;
  --literal: #11662f;
  --lit: #8a1fd1;
  --note: #fff7dc;
  --field: #131b5e;
  --field-text: #fff;
  --field-pk: #ffb066;
`;

const DARK = css`
  color-scheme: dark;
  --surface: var(--snake-surface, #12151c);
  --panel: var(--snake-panel, #1c212b);
  --text: var(--snake-text, #eef1f6);
  --muted: var(--snake-muted, #aeb7c7);
  --line: var(--snake-line, #454e60);
  --pk: var(--snake-pk, #ffb066);
  --kk: var(--snake-kk, #8fbcff);
  --body: var(--snake-body, #216b3e);
  --head: var(--snake-head, #7d6300);
  --food: var(--snake-food, #962b4b);
  --alarm: #ff8fa8;
  --right: #56d364;
  --literal: #8fdca6;
  --lit: #e0a8ff;
  --note: #2c2a1e;
  --field: #0a0e2c;
`;

/** For a black-and-white printer. Shapes and weights tell apart what colours did. */
const BLACK = css`
  --panel: #fff;
  --field: #fff;
  --note: #fff;
  --food: #fff;
  --body: #e4e4e4;
  --surface: #e4e4e4;
  --head: #b4b4b4;
  --line: #999;
  --right: #999;
  --muted: #555;
  --text: #000;
  --pk: #000;
  --kk: #000;
  --field-text: #000;
  --field-pk: #000;
  --alarm: #000;
  --lit: #000;
`;

/** One colour per concept, in text, code and picture alike; and the boxes that every element shares. */
export const theme = css`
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

  /* Nothing is inherited from the page but our own custom properties. */
  .outer {
    all: initial;
    display: block;
    visibility: inherit;
    direction: ltr;
    ${LIGHT}
    --mono: ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace;
    font: 16px / 1.3 var(--snake-font, system-ui, sans-serif);
    color: var(--text);
  }
  /* Paper is always light. */
  @media screen {
    .outer.dark {
      ${DARK}
    }
  }
  @media screen and (prefers-color-scheme: dark) {
    .outer.auto {
      ${DARK}
    }
  }

  .root.root.paper {
    ${LIGHT}
    height: auto;
    color: var(--text);
  }
  .root.root.inBlack {
    ${BLACK}
  }
  /* A browser leaves the colours of SVG alone. */
  @media (forced-colors: active) {
    .root.outer:not(.paper) {
      --panel: Canvas;
      --field: Canvas;
      --body: Canvas;
      --head: Canvas;
      --food: Canvas;
      --text: CanvasText;
      --muted: CanvasText;
      --field-text: CanvasText;
      --field-pk: CanvasText;
      --lit: Highlight;
    }
    .marker.marker {
      color: CanvasText;
    }
  }

  .root {
    container-type: inline-size;
    height: 100%;
  }
  /* A figure says how many ems it needs each way, and the type is as large as the wall allows. */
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
    padding: 0.45em 0.7em;
    background: var(--panel);
    border: 1px solid var(--line);
    border-radius: 0.6em;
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

  button,
  select,
  textarea,
  input:not([type='range']) {
    min-height: 2.4em;
    padding: 0 0.6em;
    font: inherit;
    color: inherit;
    background: var(--panel);
    border: 1px solid var(--muted);
    border-radius: 0.45em;
  }
  button {
    border-color: var(--line);
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
    min-width: 2.4em;
    white-space: nowrap;
    cursor: pointer;
    touch-action: manipulation;
  }
  button:hover {
    background: var(--surface);
  }
  button.main {
    color: var(--panel);
    background: var(--text);
    font-weight: 600;
  }
  button[aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
  .heading button,
  .tools button {
    min-height: max(24px, 1.7em);
  }
  .tools {
    display: flex;
    margin-left: auto;
  }
  .tools > button,
  .tools .toggle {
    min-width: 2em;
    padding: 0;
    border-color: transparent;
    color: var(--muted);
  }
  input[type='range'] {
    min-height: 24px;
    accent-color: var(--text);
  }

  .menu {
    position: relative;
    display: grid;
  }
  .items {
    position: absolute;
    top: 100%;
    right: 0;
    z-index: 3;
    display: grid;
    gap: 0.3em;
    padding: 0.4em;
    color: var(--text);
    background: var(--panel);
    border: 1px solid var(--line);
    border-radius: 0.7em;
    box-shadow: 0 0.2em 1em #0004;
  }
  .upwards .items {
    inset: auto 0 100% auto;
  }
  [aria-expanded='false'] + .items,
  .paper .controls.controls {
    display: none;
  }
  @media print {
    .controls.controls,
    .root :is(button, select, [type='range']) {
      display: none;
    }
  }
  .icon {
    width: 1.1em;
    height: 1.1em;
    flex: none;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linejoin: round;
    stroke-linecap: round;
  }
`;

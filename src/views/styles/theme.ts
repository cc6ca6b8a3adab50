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
  --body: var(--snake-body, #bfe8c8);
  --head: var(--snake-head, #ffe066);
  --food: var(--snake-food, #ffd0da);
  --alarm: #b3123c;
  --right: #1a7f37;
  --literal: #11662f;
  --lit: #8a1fd1;
  --note: #fff7dc;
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
  --body: var(--snake-body, #1f5434);
  --head: var(--snake-head, #665200);
  --food: var(--snake-food, #6e2238);
  --alarm: #ff8fa8;
  --right: #56d364;
  --literal: #8fdca6;
  --lit: #e0a8ff;
  --note: #2c2a1e;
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

  .root {
    container-type: inline-size;
    height: 100%;
  }
  /* A container has no width of its own. This asks a flex, grid or table parent for all that it can spare. */
  .spacer {
    display: grid;
    grid-template-columns: minmax(0, 1280px);
  }
  .veiled,
  .veiled-panels > :not(.unveiled) {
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
  .heading button {
    min-height: max(24px, 1.7em);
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

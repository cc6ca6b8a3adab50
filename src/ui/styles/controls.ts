import { css } from 'lit';

/** Buttons, lists and menus. Whatever has the class `controls` is left off paper. */
export const controlStyles = css`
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
  @media not (forced-colors: active) {
    button.main {
      color: var(--panel);
      background: var(--text);
      font-weight: 600;
    }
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
    margin-left: auto;
  }
  .items {
    position: absolute;
    top: 100%;
    right: 0;
    z-index: 3;
    width: max-content;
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

import { css } from 'lit';

export const variablesStyles = css`
  .tree {
    max-height: 24em;
    padding: 0.2em 0.6em 0.5em;
    overflow: auto;
    font-size: 0.875em;
    background: var(--surface);
    border-radius: 0.45em;
  }
  .scope {
    margin-top: 0.4em;
  }
  .leaf,
  button.branch {
    display: flex;
    justify-content: start;
    align-items: center;
    gap: 0.8em;
    width: 100%;
    min-height: 24px;
    padding: 0 0 0 1.1em;
    font-family: var(--mono);
    white-space: nowrap;
    background: none;
    border: 0;
  }
  button.branch::before {
    content: '';
    flex: none;
    width: 0.5em;
    height: 0.6em;
    margin: 0 -0.3em 0 -1em;
    background: var(--muted);
    clip-path: polygon(0 0, 100% 50%, 0 100%);
  }
  button.branch[aria-expanded='true']::before {
    rotate: 90deg;
  }
  .name {
    font-weight: 600;
  }
  .name .muted {
    font-weight: 400;
  }
  .value {
    padding: 0 0.25em;
    overflow: hidden;
    text-overflow: ellipsis;
    border-radius: 0.25em;
  }
  .parts {
    margin-left: 1.1em;
  }
  .cells {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(2.8em, 1fr));
    gap: 2px;
    margin: 0.2em 0;
  }
  .cell {
    display: grid;
    text-align: center;
    overflow-wrap: anywhere;
    background: var(--panel);
    border-radius: 0.25em;
  }
  .cell small {
    font-size: 0.75em;
    color: var(--muted);
  }
  .changed,
  .changed small {
    color: var(--text);
    font-weight: 700;
    background: var(--head);
  }
  @media (forced-colors: active) {
    .changed {
      outline: 1px solid;
    }
  }
`;

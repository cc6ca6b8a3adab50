import { css } from 'lit';

export const styles = css`
  .panel {
    height: auto;
    padding: 0.8em;
  }
  .stack {
    display: flex;
    flex-direction: column;
    gap: 0.7em;
  }
  /* An empty live region must stay in the page, but needs no gap. */
  [role='status']:empty {
    position: absolute;
  }
  p,
  li {
    overflow-wrap: anywhere;
  }
  .top {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3em 1em;
  }
  .title {
    font-size: 1.2em;
  }
  snake-pupil {
    flex: 1 1 13em;
  }
  label:not(.row) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2em;
  }
  .name {
    max-width: 22em;
  }
  .scopes {
    column-gap: 1.4em;
  }
  .scopes input[type='radio'] {
    width: 1.2em;
    min-height: 1.5em;
    margin: 0;
    accent-color: var(--text);
  }
  .panel input[type='file'] {
    padding: 0.4em 0;
    border: 0;
  }
  .row button {
    white-space: normal;
  }
  ul {
    margin: 0;
    padding: 0.3em 0.7em;
    list-style: none;
    background: var(--surface);
    border-radius: 0.6em;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 1em;
    padding: 0.2em 0;
  }
  textarea {
    padding: 0.4em;
    font: 0.85em var(--mono);
    word-break: break-all;
    resize: vertical;
  }
  details {
    padding-top: 0.4em;
    border-top: 1px solid var(--line);
  }
  summary {
    padding: 0.3em 0;
    cursor: pointer;
    font-weight: 600;
  }
`;

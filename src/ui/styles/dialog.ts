import { css } from 'lit';

/** The dialogs for sharing, copying and the keys. */
export const dialogStyles = css`
  dialog {
    width: min(34em, 94vw);
    max-width: none;
    padding: 0;
    border: 0;
    color: inherit;
    background: none;
  }
  dialog::backdrop {
    background: #0008;
  }
  dialog .panel {
    gap: 0.6em;
    padding: 1em;
  }
  .field {
    display: flex;
    align-items: end;
    gap: 0.4em;
  }
  .field label {
    flex: 1;
  }
  textarea {
    display: block;
    width: 100%;
    font: 0.85em var(--mono);
    padding: 0.4em;
    word-break: break-all;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.4em 1em;
    margin: 0;
  }
  dd {
    margin: 0;
  }
  kbd {
    font: 700 1em var(--mono);
    white-space: pre-wrap;
  }
`;

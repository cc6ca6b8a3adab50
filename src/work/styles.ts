import { css } from 'lit';

/** A note that asks something, with its buttons. */
export const choiceStyles = css`
  .note.choice {
    display: grid;
    gap: 0.4em;
    padding-block: 0.6em;
  }
  .note + .note {
    margin-top: 0.5em;
  }
  .choice button {
    white-space: normal;
  }
`;

import { css } from 'lit';

export const styles = css`
  .row > * {
    flex: 1 1 auto;
  }
  .listing {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: auto;
    font-size: 0.9em;
    border-block: 1px solid var(--line);
  }
  /* Not wrapped: in Python, indentation has a meaning. */
  .listing div {
    min-height: 1.3em;
    min-width: max-content;
    padding-left: 0.2em;
    white-space: pre;
    border-left: 0.35em solid transparent;
  }
  .listing .ran {
    border-color: var(--muted);
  }
  /* The lit line must be seen whole. It hangs far in, so that its second half is not taken for a line. */
  .listing .current {
    min-width: 0;
    padding-left: 8.2em;
    text-indent: -8em;
    white-space: pre-wrap;
    border-color: var(--text);
    background: var(--note);
    outline: 2px solid var(--text);
    outline-offset: -2px;
  }
  .faulty {
    color: var(--alarm);
  }
  .faulty::after {
    content: ' ✗';
    font-weight: 700;
  }
  .keyword {
    font-weight: 700;
  }
  .values {
    min-height: 2.6em;
  }
  .note {
    font-size: 0.9em;
  }
  @media (forced-colors: active) {
    .listing div:not(.ran, .current) {
      border-color: Canvas;
    }
  }
`;

import { css } from 'lit';

export const styles = css`
  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.8em;
    padding: 0.7em;
  }
  .writing,
  .results {
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    position: relative;
    min-width: 0;
  }
  .gauge {
    inset-inline: 0;
  }
  .results > [role='status'] {
    display: grid;
    gap: 0.5em;
  }
  .results > [role='status']:empty {
    margin-bottom: -0.5em;
  }
  #keys {
    font-size: 0.85em;
  }
  .writing button.main {
    min-width: 7em;
  }
  select {
    max-width: 100%;
  }
  progress {
    flex: 1 1 4em;
    min-width: 0;
    min-height: 24px;
    accent-color: var(--text);
  }

  .editor {
    height: 32em;
    font-size: 0.9375em;
    border: 1px solid var(--muted);
    border-radius: 0.45em;
    overflow: hidden;
  }
  .editor:focus-within {
    outline: 3px solid var(--kk);
    outline-offset: 1px;
  }
  .editor .cm-editor {
    height: 100%;
  }
  .editor .cm-editor.cm-focused {
    outline: none;
  }
  .editor .cm-editor .cm-scroller {
    font-family: var(--mono);
    overflow: auto;
  }
  .editor .cm-editor .cm-content {
    caret-color: var(--text);
  }
  .editor .cm-editor .cm-gutters {
    color: var(--muted);
    background: var(--surface);
    border-color: var(--line);
  }
  .faulty {
    background: var(--note);
    outline: 2px solid var(--alarm);
    outline-offset: -2px;
  }
  .tok-keyword {
    color: var(--lit);
  }
  .tok-comment {
    color: var(--muted);
    font-style: italic;
  }
  .tok-number,
  .tok-string,
  .tok-bool {
    color: var(--literal);
  }
  .tok-definition,
  .tok-className {
    font-weight: 700;
  }

  .verdict {
    display: grid;
    gap: 0.3em;
    padding: 0.5em 0.7em;
    border: 2px solid var(--line);
    border-radius: 0.6em;
    overflow-wrap: anywhere;
  }
  .verdict.passed {
    background: var(--body);
    border-color: transparent;
  }
  .verdict.failed {
    background: var(--note);
    border-color: var(--alarm);
  }
  :is(.passed, .failed) > :first-child {
    font-weight: 600;
  }
  .waiting {
    flex: 1;
    display: grid;
    place-items: center;
    padding: 1.5em;
    text-align: center;
    border: 1px dashed var(--line);
    border-radius: 0.6em;
  }
  .scene {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
  }
  .scene .game {
    flex: 5 1 12em;
    max-width: 22em;
  }
  .own {
    flex: 4 1 10em;
    max-width: 16em;
  }
  .own.bent {
    aspect-ratio: 1;
  }
  .array {
    flex: 0 0 100%;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .array .heading {
    flex-wrap: wrap;
  }
  .fields,
  .calls {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    gap: 0.2em 1em;
    overflow-wrap: anywhere;
  }
  .calls {
    min-height: 2.8em;
    font-size: 0.9em;
  }
  .wrong {
    color: var(--alarm);
    font-weight: 700;
  }
  .printout {
    max-height: 9em;
    padding: 0.3em 0.6em;
    overflow: auto;
    font-size: 0.9em;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    background: var(--surface);
    border-radius: 0.45em;
  }

  @container (width >= 54em) {
    .panel {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
  @container (width < 28em) {
    .editor {
      font-size: 0.8125em;
    }
  }
  @media print {
    .editor {
      height: auto;
    }
  }
`;

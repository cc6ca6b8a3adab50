import { css } from 'lit';

/** The editor, the bar of a language that is loading, and the box that tells how a run went. */
export const editorStyles = css`
  #keys {
    font-size: 0.85em;
  }
  .loading {
    flex: 1;
    display: flex;
    align-items: center;
    gap: 0.5em;
  }
  progress {
    flex: 1 1 4em;
    min-width: 0;
    min-height: 24px;
    accent-color: var(--text);
  }

  /* It starts with room for six lines more than it is given, and grows with the code. */
  .editor {
    --tallest: 32em;
    min-height: min(var(--tallest), (var(--lines) + 6) * 1.4em);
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
    min-height: inherit;
    max-height: var(--tallest);
  }
  .editor .cm-editor.cm-focused {
    outline: none;
  }
  .editor .cm-editor .cm-scroller {
    flex: 1 1 auto;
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
  .editor .has-breakpoints .cm-lineNumbers .cm-gutterElement {
    position: relative;
    padding-left: 1.2em;
    cursor: pointer;
  }
  .has-breakpoints .cm-gutterElement:is(.breakpoint, :hover)::before {
    content: '';
    position: absolute;
    left: 0.25em;
    top: 0.35em;
    border: 0.35em solid var(--alarm);
    border-radius: 50%;
  }
  .cm-gutterElement:not(.breakpoint)::before {
    opacity: 0.3;
  }
  .faulty {
    background: var(--note);
    outline: 2px solid var(--alarm);
    outline-offset: -2px;
  }
  .current {
    background: var(--body);
  }
  .culprit {
    background: var(--food);
    box-shadow: 0 2px var(--alarm);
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
    color: var(--right);
  }
  /* The syntax colours are too faint on that background. */
  .culprit,
  .culprit * {
    color: var(--text);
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
  :is(.passed, .failed, .stale) > :first-child {
    font-weight: 600;
  }

  @container (width < 28em) {
    .editor {
      font-size: 0.8125em;
    }
  }
  @media print {
    .editor {
      --tallest: 999em;
    }
  }
`;

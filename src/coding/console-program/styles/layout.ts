import { css } from 'lit';

export const layoutStyles = css`
  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 0.8em;
    padding: 0.7em;
  }
  .column,
  .structures,
  .variables {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
  }
  .row:empty {
    display: none;
  }
  .top > [role='status']:empty {
    margin-top: -0.5em;
  }
  .files select {
    flex: 1 1 7em;
    width: 7em;
  }
  .settings {
    gap: 0.35em 0.8em;
    font-size: 0.875em;
  }
  .settings label {
    display: flex;
    align-items: center;
    gap: 0.4em;
    min-width: 0;
    white-space: nowrap;
  }
  .settings select {
    min-width: 0;
    max-width: 14em;
    text-overflow: ellipsis;
  }
  .running button.main {
    min-width: 7em;
  }
  .running label.check {
    display: flex;
    align-items: center;
    gap: 0.3em;
    margin-left: auto;
    font-size: 0.875em;
  }
  .check input[type='checkbox'] {
    width: 24px;
    min-height: 24px;
    accent-color: var(--text);
  }
  .editor {
    --tallest: 22em;
    min-height: var(--tallest);
    font-size: 0.875em;
  }
  .lines {
    flex: 1 1 32em;
  }
  .lines .word {
    display: inline;
  }
  .structures queue-visualizer {
    --ring-height: 11.5em;
  }
  .lines .scrubber {
    flex: 1 1 9em;
  }
  .structures {
    gap: 0.2em;
  }
  .structures > :is(.hint, details),
  .breaks,
  .warnings {
    font-size: 0.875em;
  }
  .structures summary {
    min-height: 24px;
    cursor: pointer;
  }
  .structures .settings {
    font-size: 1em;
  }
  .verdict.warnings {
    background: var(--note);
  }
  .verdict.failed > :first-child {
    font-weight: inherit;
  }
  .top .verdict {
    max-height: 12em;
    overflow: auto;
  }
  button.place {
    min-height: 24px;
    padding: 0;
    font-weight: 600;
    text-align: start;
    text-decoration: underline;
    overflow-wrap: anywhere;
    white-space: normal;
    background: none;
    border: 0;
  }
  .legacy {
    font-size: 0.875em;
  }
  .legacy summary {
    min-height: 24px;
    cursor: pointer;
  }

  @container (width >= 54em) {
    /* The editor is in sight. */
    .panel .source {
      display: none;
    }
    .panel {
      grid-template-areas: 'top top' 'writing watching' 'variables watching' 'bottom bottom';
      grid-template-columns: repeat(2, minmax(0, 1fr));
      grid-template-rows: auto auto 1fr auto;
      gap: 0 0.8em;
    }
    .panel > :not(.top, .bottom) {
      margin-top: 0.6em;
    }
    .large {
      grid-template-columns: minmax(0, 1fr) minmax(0, 2fr);
    }
    .large console-screen {
      height: min(26em, 42vh);
    }
    .top {
      grid-area: top;
    }
    .writing {
      grid-area: writing;
    }
    .watching {
      grid-area: watching;
    }
    .variables {
      grid-area: variables;
    }
    .bottom {
      grid-area: bottom;
    }
  }

  /* A third column: for the variables, and for a game, whose screen is tall, the picture too. */
  @container (width >= 68em) {
    .has-run:not(.large) {
      grid-template-areas: 'top top top' 'writing watching variables' 'writing watching variables' 'bottom bottom bottom';
      grid-template-columns: minmax(0, 5fr) minmax(0, 5fr) minmax(0, 2.6fr);
    }
    .has-run.game:not(.large) {
      grid-template-areas: 'top top top' 'writing playing structures' 'writing playing variables' 'bottom bottom bottom';
      grid-template-columns: minmax(0, 4.6fr) minmax(0, 4.2fr) minmax(0, 3.8fr);
    }
    .game:not(.large) .watching {
      display: contents;
    }
    .game:not(.large) .watching > * {
      margin-top: 0.6em;
    }
    .game:not(.large) .playing {
      grid-area: playing;
    }
    .game:not(.large) .structures {
      grid-area: structures;
    }
    .has-run .editor {
      --tallest: 28em;
    }
    .has-run:not(.game) .tree {
      max-height: 31em;
    }
  }
`;

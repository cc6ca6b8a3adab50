import { css } from 'lit';

const layout = css`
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
    flex: 1 1 4em;
    width: 4em;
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
      grid-template-columns: minmax(0, 4fr) minmax(0, 4.6fr) minmax(0, 4fr);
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

const screen = css`
  .console {
    position: relative;
    color: #fff;
    background: #000;
    border-radius: 0.6em;
    forced-color-adjust: none;
  }
  .console:focus-within {
    outline: 3px solid var(--kk);
    outline-offset: 1px;
  }
  .steered {
    touch-action: none;
  }
  .typing {
    position: absolute;
    left: 0.5em;
    bottom: 0.5em;
    width: 1px;
    height: 1.2em;
    min-height: 0;
    padding: 0;
    font-size: 16px;
    border: 0;
    opacity: 0;
    resize: none;
    pointer-events: none;
  }
  .has-run:not(.game) console-screen {
    height: 9.5em;
  }
  console-screen {
    height: min(20em, 62cqw);
    margin: 0 0.3em 0.3em;
  }
  .title {
    display: flex;
    justify-content: space-between;
    gap: 1em;
    height: 1.9em;
    padding: 0.3em 0.7em;
    overflow: hidden;
    font-size: 0.8em;
    color: #ccc;
    white-space: nowrap;
  }
  .title b {
    color: #ffdb58;
  }
  .console:focus-within .prompt {
    visibility: hidden;
  }
  .waiting {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    padding: 1.5em;
    color: #ccc;
    text-align: center;
  }
  .panel.has-run .console:fullscreen console-screen {
    height: calc(100% - 2em);
  }
  .under {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 0.5em;
  }
  .viewing {
    margin-left: auto;
  }
  .standing {
    flex: 1 1 14em;
    min-width: 0;
    min-height: 2.6em;
    align-content: center;
    grid-template-columns: minmax(0, 1fr);
    font-size: 0.875em;
  }
  .keypad {
    display: grid;
    gap: 0.35em;
  }
  .keypad input {
    flex: 1;
    width: 4em;
  }
  @media not (any-pointer: coarse) {
    .keypad {
      display: none;
    }
  }
  @media (pointer: coarse) {
    .prompt {
      display: none;
    }
  }
`;

const variables = css`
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

export const styles = [layout, screen, variables];

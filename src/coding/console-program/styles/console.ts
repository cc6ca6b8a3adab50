import { css } from 'lit';

export const consoleStyles = css`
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
  .source {
    display: block;
    height: 1.4em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: pre;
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

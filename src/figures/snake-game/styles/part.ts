import { css } from 'lit';

/** The screen, the tabs and the sentence, as they are on a phone. */
export const partStyles = css`
  progress {
    position: absolute;
    inset: -0.2em 0 auto;
    width: 100%;
    height: 1em;
  }

  .screen {
    break-inside: avoid;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .board {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    border-radius: 0.6em;
    touch-action: pan-y pinch-zoom;
    user-select: none;
  }
  /* The pointer's tag would mean nothing without the queue. */
  .untagged {
    --tag: none;
  }
  .steering {
    touch-action: none;
  }
  .choices {
    position: absolute;
    inset: auto 0 2.4em;
    justify-content: center;
    pointer-events: none;
  }
  .choices button {
    min-height: 2em;
    pointer-events: auto;
  }

  .tabs {
    display: flex;
    gap: 0.35em;
  }
  .tabs button {
    flex: 1 1 auto;
    min-height: 2.2em;
    padding: 0;
    font-size: 0.85em;
    white-space: normal;
    color: var(--muted);
    background: none;
    border-width: 0;
    border-radius: 0;
  }
  .tabs [aria-pressed='true'] {
    color: var(--text);
    border-bottom: 3px solid;
  }

  .narration {
    display: flex;
    align-items: center;
    min-height: var(--story);
    padding: 0 0.3em;
  }
  .narration span {
    font-size: 0.95em;
  }
  .narration .long {
    font-size: 0.8em;
  }
  .fault {
    display: block;
    color: var(--alarm);
  }

  snake-code-panel {
    height: 32em;
  }
`;

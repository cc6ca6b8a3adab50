import { css } from 'lit';

/** The screen, the pad, the sentence and the settings, as they are on a phone. */
export const partStyles = css`
  progress {
    position: absolute;
    inset: -0.2em 0 auto;
    width: 100%;
    height: 1em;
  }

  .screen {
    display: flex;
    flex-direction: column;
    gap: 0.35em;
    max-height: max(20em, 85vh);
  }
  .board {
    position: relative;
    flex: 1 1 auto;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    border-radius: 0.6em;
    touch-action: pan-y pinch-zoom;
    user-select: none;
  }
  /* The pointer's tag would mean nothing without the queue. */
  .frame:not(.has-queue) {
    --tag: none;
  }
  .steering {
    touch-action: none;
  }
  .choices {
    position: absolute;
    inset: auto 0 4%;
    justify-content: center;
    pointer-events: none;
  }
  .choices button {
    min-height: 2em;
    pointer-events: auto;
  }
  .pad {
    display: flex;
    gap: 0.35em;
  }
  .pad button {
    flex: 1;
    height: 3em;
  }

  .narration {
    display: flex;
    align-items: center;
    min-height: 8.6em;
  }
  .explains .narration {
    min-height: 13.7em;
  }
  .fault {
    display: block;
    color: var(--alarm);
  }

  .settings,
  .settings > * {
    flex: 1 1 auto;
  }
  snake-code-panel {
    height: 38em;
  }
`;

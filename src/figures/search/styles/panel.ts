import { css } from 'lit';

export const panelStyles = css`
  .heading {
    flex-wrap: wrap;
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 0.8em;
    margin: 0;
    padding: 0;
    font-size: 0.9em;
  }
  .legend li {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }
  .legend svg {
    width: 1.4em;
    border-radius: 0.25em;
    background: #131b5e;
    forced-color-adjust: none;
    print-color-adjust: exact;
  }

  @container (width < 480px) {
    .legend {
      column-gap: 0.6em;
      font-size: 0.8em;
    }
  }

  /* As tall as a band, even when there is no search. */
  .queue {
    height: 5.2em;
    overflow: hidden;
  }
  .band > g:first-of-type {
    transform: translateX(var(--slide));
  }
  .slot.waiting {
    --fill: var(--waiting);
  }
  .slot.current {
    --fill: var(--current);
  }
  .slot .value {
    fill: var(--ink);
    font-weight: 700;
  }
  .slot.current:not(.lit) > :first-child {
    stroke: var(--text);
    stroke-width: 3;
    stroke-dasharray: 5 3;
  }
  .unused {
    opacity: 0.35;
  }
  .unused .index {
    display: none;
  }
`;

/** These join the game's own styles. The board gives up some height, so that it stays in view with the panel. */
export const roomInGame = css`
  .frame .screen {
    max-height: max(14em, 100vh - 20em);
  }
  /* On a wall, it takes whatever the rest leaves. */
  @container (width >= 760px) {
    :host(:fullscreen) .frame:not(.stacked) .screen {
      min-height: 14em;
      max-height: none;
      contain: size;
    }
  }
  @container (width < 760px) {
    .tabs.tabs,
    .line > :not(.screen, snake-code-panel, snake-cost-panel) {
      order: 0;
    }
    snake-search-panel {
      order: -1;
    }
  }
`;

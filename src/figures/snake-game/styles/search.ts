import { css } from 'lit';

/** The board gives up some height, so that it stays in view with the search's panel. */
export const searchLayoutStyles = css`
  .searching.frame .screen {
    max-height: max(14em, 100vh - 20em);
  }
  /* In full screen, it takes whatever the rest leaves. */
  @container (width >= 760px) {
    :host(:fullscreen) .searching:not(.stacked) .screen {
      min-height: 14em;
      max-height: none;
      contain: size;
    }
  }
  @container (width < 760px) {
    .searching .tabs,
    .searching .line > :not(.screen, snake-code-panel, snake-cost-panel) {
      order: 0;
    }
    snake-search-panel {
      order: -1;
    }
  }
`;

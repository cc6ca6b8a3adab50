import { css } from 'lit';

export const panelStyles = css`
  .heading {
    flex-wrap: wrap;
  }
  /* As tall as a diagram, even when there is no search. */
  .queue {
    height: 5.2em;
    overflow: hidden;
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

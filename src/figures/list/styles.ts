import { css } from 'lit';

/** They add to an array's. */
export const listStyles = css`
  .has-nodes .top {
    flex: none;
  }
  .has-nodes .array {
    margin-block: auto;
  }
  /* An operation on a list takes more sentences, and the buttons under them must not move. */
  .has-nodes .story {
    min-height: 3.9em;
  }
  @container (width < 28em) {
    .has-nodes .story {
      min-height: 6.5em;
    }
  }
  .slot.link > :first-child {
    stroke: var(--text);
  }
  .null {
    stroke: var(--text);
  }
  .dummy {
    --fill: var(--surface);
  }
  .dummy .value {
    fill: var(--muted);
  }
  :is(.loose, .lost) > :first-child {
    stroke: var(--text);
    stroke-width: 1.5;
    stroke-dasharray: 4 3;
  }
  .slot.lost > :first-child {
    stroke: var(--alarm);
    stroke-width: 2;
  }
  .index.tag {
    fill: var(--text);
    font-weight: 700;
  }
  .arrow {
    color: var(--text);
    fill: currentColor;
    pointer-events: none;
  }
  .arrow.shaft {
    stroke: currentColor;
    stroke-width: 1.8;
  }
  .arrow.detour {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
  }
  .arrow.prev {
    color: var(--muted);
  }
  .arrow.of-free {
    color: var(--kk);
  }
  /* A name stays legible where an arrow passes behind it. */
  .has-nodes .name {
    stroke: var(--panel);
    stroke-width: 4;
    stroke-linejoin: round;
    paint-order: stroke;
  }
  .local {
    color: var(--text);
    font-style: italic;
  }
`;

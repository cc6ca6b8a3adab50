import { css } from 'lit';

export const styles = css`
  .root {
    --tall: 16;
    --wide: 32;
  }
  .heading {
    height: 1.7em;
    white-space: nowrap;
  }
  .heading > b {
    flex: 1;
  }
  .both {
    flex: 1 1 auto;
    display: flex;
    align-items: center;
    gap: 0.5em;
    height: 10.4em;
    min-height: 0;
  }
  .cells {
    flex: 1;
    align-self: stretch;
    contain: size layout;
    font: 0.85em / 1 var(--mono);
    text-align: center;
  }
  /* A browser keeps the layout and the painting of a contained line until something in it changes. */
  .line {
    display: flex;
    height: calc(100% / var(--lines));
    contain: size layout;
    will-change: var(--layer);
  }
  .line.raised {
    position: relative;
    z-index: 1;
  }
  .line > * {
    flex: 1;
    min-width: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    white-space: nowrap;
    color: var(--muted);
  }
  .line > :first-child {
    flex: 0 0 calc(var(--margin) / 0.85);
  }
  .line > [role] {
    border: solid var(--line);
    border-width: 0 1px 1px 0;
    background: var(--fill);
  }
  .line > :is(.live, .head, .food) {
    color: var(--text);
  }
  .line > .edge {
    font-size: 0.85em;
    letter-spacing: -0.06em;
  }
  .written {
    outline: 2px solid var(--text);
    outline-offset: -1px;
  }
  .lit {
    position: relative;
    outline: 4px double var(--lit);
    outline-offset: -1px;
  }
  .overview {
    width: 27%;
    max-height: 100%;
  }
  .overview rect {
    fill: none;
    stroke: var(--text);
    stroke-width: 0.8;
  }
  @container (width < 32em) {
    .heading {
      flex-wrap: wrap;
      gap: 0;
      height: 3.1em;
      font-size: 0.85em;
    }
    .heading code {
      order: 1;
      width: 100%;
    }
    .overview {
      width: 20%;
    }
    .cells {
      font-size: 0.8em;
    }
  }
`;

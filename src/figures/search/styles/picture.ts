import { css } from 'lit';

/** One colour for each state, on the board, in the legend and in the queue. A board is dark in both themes. */
export const searchStyles = css`
  .search,
  .queue {
    --waiting: #7fdcff;
    --current: #fff;
    --taken: #39449b;
    --route: #ffb8c8;
    --link: #8f99ee;
    --ink: #10142e;
  }
  .inBlack .search {
    --waiting: #fff;
    --taken: #e4e4e4;
    --route: #b4b4b4;
    --link: #555;
    --ink: #000;
  }
  .search .waiting {
    fill: var(--waiting);
    stroke: var(--ink);
  }
  .search .current {
    fill: var(--current);
    stroke: var(--ink);
    stroke-width: 2;
  }
  .search .taken {
    fill: var(--taken);
  }
  .search .route {
    fill: none;
    stroke: var(--route);
    stroke-width: 23;
    stroke-linejoin: round;
  }
  .links {
    stroke: var(--link);
    stroke-width: 3;
  }
  .search .hollow {
    fill: none;
    stroke-width: 3;
  }
  .search .waiting.hollow {
    stroke: var(--waiting);
  }
  .search .current.hollow,
  .inBlack .search .waiting.hollow {
    stroke: currentColor;
  }
  .order {
    fill: var(--ink);
    font-weight: 700;
  }
  .root:not(.inBlack) .on-dark {
    fill: #d5daff;
    font-weight: 400;
  }

  .slot.waiting {
    --fill: var(--waiting);
  }
  .slot.current {
    --fill: var(--current);
  }
  .queue .slot .value {
    fill: var(--ink);
    font-weight: 700;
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
`;

import { css } from 'lit';

/** One colour for each state, on the board, in the legend and in the queue. A board is dark in both themes. */
export const lookStyles = css`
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
`;

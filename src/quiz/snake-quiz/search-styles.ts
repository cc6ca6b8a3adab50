import { css } from 'lit';

/** The board under a search's marks. Unlike a console, it takes the page's theme, and may be printed. */
export const searchBoardStyles = css`
  .sheet .board.search {
    max-height: 12em;
  }
  .search.search :is(.head, .segment, .food) {
    stroke: var(--text);
    stroke-linejoin: round;
  }
  .search :is(.skin, .flesh, .eyes) {
    fill: none;
    stroke: var(--text);
    stroke-width: 1.6;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .search .skin {
    stroke-width: 18;
  }
  .search .flesh {
    stroke: var(--body);
    stroke-width: 15.5;
  }
  .search .head {
    fill: var(--head);
  }
  .search .segment {
    fill: var(--body);
  }
  .search .food {
    fill: var(--food);
  }
  .board.search .order {
    fill: var(--ink);
    font-size: 12.5px;
    dominant-baseline: auto;
  }
  .board.search .on-piece {
    fill: currentColor;
  }
  .board.search .hollow {
    stroke: var(--text);
    stroke-width: 1.5;
  }
  .figure .legend {
    justify-content: center;
  }
  .figure .legend svg {
    background: none;
  }
`;

import { css } from 'lit';
import { lookStyles } from './looks.js';

/** These join the console's own styles, in its shadow root. */
export const markStyles = css`
  ${lookStyles}
  /* The shading gives way, and so does the tail's tag, which would lie on a cell's number. */
  .searched,
  .tag {
    display: none;
  }
  .search {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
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
`;

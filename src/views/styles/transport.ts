import { css } from 'lit';
import { scrubberStyles } from './scrubber.js';

export const transportStyles = css`
  ${scrubberStyles}
  .transport {
    flex: 1 1 auto;
    flex-wrap: nowrap;
  }
  .transport button {
    flex: 1 1 auto;
  }
  .stack {
    display: grid;
  }
  .stack > * {
    grid-area: 1 / 1;
  }
  .spare {
    visibility: hidden;
  }
  @container (width < 380px) {
    .word {
      display: none;
    }
  }
`;

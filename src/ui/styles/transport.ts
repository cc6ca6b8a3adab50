import { css } from 'lit';
import { scrubberStyles } from './scrubber.js';

const buttons = css`
  .transport > :is(button, select) {
    flex: 1 1 auto;
  }
  .pad button {
    flex: 1;
    height: var(--pad-height, 2.9em);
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
  @container (width < 480px) {
    .word {
      display: none;
    }
  }
`;

export const transportStyles = [scrubberStyles, buttons];

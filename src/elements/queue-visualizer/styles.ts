import { css } from 'lit';

export const styles = css`
  .heading {
    height: 1.5em;
    white-space: nowrap;
  }
  .top {
    flex: 1 1 auto;
    min-height: 0;
    height: 15em;
    contain: size layout;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 2fr) minmax(0, 3fr);
    gap: 0 0.8em;
  }
  .ring {
    grid-row: span 2;
  }
  .flat .top {
    grid-template-columns: 1fr;
    height: 7em;
  }
  .flat .pointers {
    grid-auto-flow: column;
  }
  .pointers {
    align-self: center;
    display: grid;
    gap: 0.3em;
  }
  .pointer code {
    display: block;
    font-size: 1.35em;
    line-height: 1.15;
  }
  .sums p {
    min-height: 1.3em;
  }
  .sums .mono {
    font-size: 1.1em;
    white-space: nowrap;
  }
  .numbers {
    padding-left: 1.2em;
    font-weight: 700;
  }
  .wrap {
    padding: 0 0.2em;
    border-radius: 0.2em;
    outline: 2px solid var(--head);
    background: var(--note);
  }
  .strip {
    flex: none;
  }
  .flat .strip {
    justify-content: start;
    align-content: start;
    height: 9.3em;
  }
  .strip.folded > * {
    flex: 0 0 12.5%;
  }
  .note {
    min-height: 3.3em;
  }
  .entry {
    width: 4em;
  }
  .entry::placeholder {
    color: var(--muted);
  }

  @container (width < 40em) {
    .panel {
      font-size: 0.9em;
    }
    .sums .mono {
      font-size: 1em;
    }
  }
  @container (width < 28em) {
    .heading {
      flex-direction: column;
      align-items: start;
      gap: 0;
      height: 2.8em;
    }
    .top {
      height: 18.5em;
      grid-template-columns: minmax(0, 5fr) minmax(0, 4fr);
    }
    .flat .top {
      grid-template-columns: 1fr;
      height: 9.5em;
    }
    .ring {
      grid-row: auto;
    }
    .strip {
      min-height: 9.1em;
      align-content: center;
    }
    .sums {
      grid-column: 1 / -1;
    }
    .pointer .muted {
      font-size: 0.9em;
    }
    .note {
      min-height: 4.6em;
    }
  }
`;

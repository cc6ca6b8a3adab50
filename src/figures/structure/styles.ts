import { css } from 'lit';

export const styles = css`
  .panel {
    justify-content: center;
  }
  .heading {
    height: 1.7em;
  }
  .heading > b {
    flex: 1;
  }
  .top {
    flex: 1 1 auto;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 1em;
  }
  /* On a phone, a game shows the array alone until the rest is asked for. */
  .has-array > :is(.heading, .top) {
    display: var(--extras, flex);
  }
  .bent {
    flex: 1 1 auto;
    min-height: var(--ring-height, 15em);
  }
  .ring {
    flex: 1 1 14em;
  }
  .panel:not(.has-formulas) .bent {
    min-height: min(19em, 90cqw);
  }
  :host(:fullscreen) .panel:not(.has-ring, .has-bend, .has-formulas) {
    font-size: min(2.9vw, 7vh);
  }
  .facts {
    flex: 1 1 19em;
    display: grid;
    align-content: center;
    gap: 0.4em;
    min-width: 0;
  }
  .pointer code {
    display: block;
    font-size: 1.3em;
    line-height: 1.15;
  }
  .sums p {
    min-height: 1.3em;
  }
  /* Why n is added takes more room than what % means. */
  .sums p.explains {
    min-height: 2.6em;
  }
  .of-stack {
    align-items: center;
    margin-bottom: 0.4em;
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
  .slider {
    display: flex;
    justify-content: center;
    align-items: center;
    gap: 0.6em;
    white-space: nowrap;
  }
  .slider input {
    flex: 0 1 16em;
    min-width: 0;
    height: 2.4em;
  }
  .story {
    min-height: 2.6em;
  }
  .refusal {
    min-height: 1.3em;
    font-weight: 600;
    text-align: center;
  }
  .panel > .stored {
    text-align: center;
  }
  .foot > .controls {
    flex: auto;
  }
  .foot:empty,
  .paper :is(.foot, .refusal) {
    display: none;
  }
  .entry {
    width: 4em;
  }
  .entry::placeholder {
    color: var(--muted);
  }

  .found [data-index] {
    cursor: pointer;
  }
  .panel.found .heading {
    height: auto;
    min-height: 1.7em;
  }
  .found .heading code {
    font-weight: 400;
  }
  .found:not(.has-ring) .top {
    flex: none;
  }
  .panel.found:not(.has-ring) .facts {
    grid-template-columns: repeat(auto-fit, minmax(9em, 1fr));
    align-items: start;
  }
  .panel.found .facts {
    flex-basis: 11em;
  }
  .found .refusal,
  .found .sums:not(.has-ring *) {
    display: none;
  }

  /* With no ring beside them, the two pointers and their sums stand in a line. */
  @container (width >= 38em) {
    .panel:not(.has-ring) .facts {
      grid-template-columns: 1fr 1fr;
    }
    .panel:not(.has-ring) .sums {
      grid-column: 1 / -1;
    }
  }
  @container (width < 38em) {
    .heading {
      height: 2.6em;
      font-size: 0.85em;
    }
    .facts {
      flex-basis: 18em;
      font-size: 0.8em;
    }
    .sums .muted {
      min-height: 2.6em;
    }
    .sums p.explains {
      min-height: 3.9em;
    }
    .ring {
      flex-basis: 10em;
    }
  }
  @container (width < 28em) {
    .story {
      min-height: 3.9em;
    }
    .refusal {
      min-height: 2.6em;
      font-size: 0.85em;
    }
  }
`;

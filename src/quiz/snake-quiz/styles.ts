import { css } from 'lit';

export const styles = css`
  .root {
    position: relative;
  }
  .quiz {
    gap: 0.6em;
    padding: 0.8em;
    height: auto;
  }
  /* An empty live region must stay in the page, but needs no gap. */
  .quiz > [role='status']:empty {
    position: absolute;
  }
  .marks {
    letter-spacing: 0.15em;
  }
  .prompt {
    font-size: 1.1em;
    outline: none;
  }
  .figure {
    display: grid;
    gap: 0.3em;
  }
  .pair {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    align-items: center;
    gap: 0 2em;
  }
  .pair .bent {
    width: 15.5em;
    height: 15.5em;
  }
  .board {
    width: 100%;
    max-width: 26em;
    max-height: 19em;
    margin: auto;
  }
  .pair .board {
    max-width: 19em;
    margin: 0;
  }
  .figure .stored {
    text-align: center;
  }
  .pointable {
    cursor: pointer;
  }

  .row input {
    width: 7em;
  }
  .quiz .row button {
    white-space: normal;
  }
  .working {
    display: block;
    margin-top: 0.2em;
  }
  .right {
    border-left: 0.4em solid var(--right);
  }
  .wrong {
    border-left: 0.4em solid var(--alarm);
  }

  .revisit {
    display: grid;
    gap: 0.4em;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .revisit li {
    justify-content: space-between;
    padding: 0.4em 0.7em;
    background: var(--surface);
    border-radius: 0.6em;
  }
  .revisit p {
    flex: 1 1 14em;
  }
  .revisit a {
    color: var(--kk);
  }
  .revisit small {
    display: block;
    font-size: 0.9em;
  }

  .rules {
    margin-bottom: 0.6em;
  }
  .sheet {
    display: grid;
    gap: 0.6em;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .sheet .prompt {
    font-size: 1em;
  }
  .sheet .pair .bent {
    width: 11em;
    height: 11em;
  }
  .sheet .board {
    max-height: 9.5em;
  }
  .blank {
    display: inline-block;
    width: 12em;
    border-bottom: 1px solid;
  }
  @media print {
    .rules {
      font-size: 10pt;
      break-after: avoid;
    }
    .sheet {
      display: block;
      font-size: 10pt;
    }
    .sheet .quiz {
      margin-bottom: 0.5em;
    }
  }
`;

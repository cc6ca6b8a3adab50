import { css } from 'lit';

export const traceStyles = css`
  .trace {
    width: 100%;
    max-width: 38em;
    margin-inline: auto;
    border-collapse: collapse;
    text-align: center;
  }
  .trace :is(th, td) {
    height: 2.2em;
    padding: 0.1em 0.3em;
    border: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  .trace td {
    width: 17%;
    font-family: var(--mono);
  }
  .trace.of-list td:last-child {
    width: 45%;
  }
  .trace.of-table td {
    width: 13%;
  }
  .trace th:first-child {
    text-align: left;
  }
  .trace tbody th {
    font-weight: 400;
  }
  .trace thead {
    border-bottom: 2px solid var(--muted);
  }
  .trace td input:not([type]) {
    width: 100%;
    padding: 0;
    text-align: center;
  }
  .trace .shown {
    outline: 2px solid var(--text);
    background: var(--note);
  }
  .sign {
    color: var(--right);
  }
  .is-wrong .sign,
  .is-wrong s {
    color: var(--alarm);
  }
  .is-carried s {
    color: var(--muted);
  }
  .stepper {
    justify-content: center;
  }
  .verdict ul {
    margin: 0.3em 0;
    padding-left: 1.2em;
  }
  .sheet .trace :is(th, td) {
    border-color: var(--muted);
  }
  @container (width < 28em) {
    .trace {
      font-size: 0.85em;
    }
    .trace :is(th, td) {
      padding: 0.1em;
    }
    .trace td {
      width: 15%;
    }
    .trace.of-table thead {
      font-size: 0.85em;
    }
    /* A phone zooms in on smaller type. */
    .trace td input:not([type]) {
      font-size: 16px;
    }
  }
`;

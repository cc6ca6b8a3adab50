import { css } from 'lit';

export const styles = css`
  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.8em;
    padding: 0.7em;
  }
  .task {
    grid-column: 1 / -1;
    max-width: 62em;
    line-height: 1.45;
  }
  .task code {
    padding: 0 0.2em;
    font-size: 0.9em;
    background: var(--surface);
    border-radius: 0.25em;
  }
  .writing,
  .results,
  .playing {
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    position: relative;
    min-width: 0;
  }
  .gauge {
    inset-inline: 0;
  }
  .results > [role='status'] {
    display: grid;
    gap: 0.5em;
  }
  .results > [role='status']:empty {
    margin-bottom: -0.5em;
  }
  .writing button.main {
    min-width: 7em;
  }
  select {
    max-width: 100%;
  }
  .waiting {
    flex: 1;
    display: grid;
    place-items: center;
    padding: 1.5em;
    text-align: center;
    border: 1px dashed var(--line);
    border-radius: 0.6em;
  }
  .steered {
    touch-action: none;
    border-radius: 0.6em;
  }
  @media not (any-pointer: coarse) {
    .pad {
      display: none;
    }
  }
  .scores {
    flex: 1 1 12em;
    max-width: 20em;
    text-align: center;
    font-variant-numeric: tabular-nums;
    border-spacing: 0.15em;
  }
  .scores caption {
    caption-side: bottom;
    font-size: 0.85em;
  }
  .scores th {
    font-size: 0.85em;
  }
  .scores [scope='row'] {
    text-align: left;
    white-space: nowrap;
  }
  .scores tfoot {
    font-weight: 700;
  }
  .scores button {
    width: 100%;
    min-height: max(24px, 1.9em);
  }
  .scores [aria-pressed='true'] {
    border: 2px solid var(--text);
    font-weight: 700;
  }
  .calls {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    gap: 0.2em 1em;
    overflow-wrap: anywhere;
    min-height: 2.8em;
    font-size: 0.9em;
  }
  .calls .wrong {
    color: var(--alarm);
    font-weight: 700;
  }
  .stepper {
    grid-column: 1 / -1;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4em;
    outline: none;
  }
  .stepper .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5em;
    overflow-wrap: anywhere;
  }
  .printout {
    max-height: 9em;
    padding: 0.3em 0.6em;
    overflow: auto;
    font-size: 0.9em;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    background: var(--surface);
    border-radius: 0.45em;
  }

  @container (width >= 54em) {
    .panel {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
`;

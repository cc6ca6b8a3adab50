import { css } from 'lit';

export const styles = css`
  .who {
    display: flex;
    align-items: center;
    flex-wrap: wrap;
    justify-content: end;
    gap: 0.2em 0.6em;
    font-size: 0.9em;
  }
  .who bdi {
    font-weight: 600;
  }
  .who button {
    flex: none;
    min-height: 2em;
  }
  bdi {
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  .field {
    flex-wrap: wrap;
  }
  .field label {
    flex-basis: 10em;
  }
  input {
    display: block;
    width: 100%;
  }
  .row button {
    white-space: normal;
  }
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35em;
    margin: 0;
    padding: 0;
  }
  ul:empty {
    display: none;
  }
  li {
    display: flex;
    gap: 0.35em;
  }
  li > button:not(.pupil) {
    flex: none;
  }
  .pupil {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 1em;
    min-width: 0;
    text-align: start;
    white-space: normal;
  }
  p[tabindex] {
    outline: none;
  }
  .pupil[aria-current='true'] {
    border: 2px solid var(--text);
    font-weight: 600;
  }
  .pupil .muted {
    font-size: 0.9em;
    font-weight: 400;
  }
`;

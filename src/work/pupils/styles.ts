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
    overflow: hidden;
    font-weight: 600;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  .who button {
    flex: none;
    min-height: 2em;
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
    margin-top: 0.3em;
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
    align-items: center;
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
    padding-block: 0.3em;
    overflow-wrap: anywhere;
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

import { css } from 'lit';

export const pictureStyles = css`
  .scene {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.5em 1em;
  }
  .scene .game {
    flex: 5 1 12em;
    max-width: 22em;
  }
  .own {
    flex: 4 1 10em;
    max-width: 16em;
  }
  .own.bent {
    aspect-ratio: 1;
  }
  .array {
    flex: 0 0 100%;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .array .heading {
    flex-wrap: wrap;
  }
  .fields {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 1em;
  }

  .grid {
    flex: 5 1 12em;
    max-width: 22em;
    margin: 0;
  }
  .grid svg {
    display: block;
    width: 100%;
    max-height: 13em;
  }
  .grid figcaption {
    font-size: 0.85em;
    text-align: center;
  }
  .grid rect {
    stroke: var(--line);
  }
  .grid g:not(.heat) rect {
    fill: var(--fill, var(--panel));
  }
  .grid .snake {
    --fill: var(--body);
  }
  .grid .number {
    fill: var(--muted);
  }
  .grid .wrong {
    font-weight: 700;
  }
  .grid .wrong:not(.snake, .head, .food) {
    fill: var(--alarm);
  }
  /* The shades are the same in both themes. */
  .grid .heat {
    fill: #000;
  }
  .grid .on-dark {
    fill: #fff;
  }
  .grid .marked {
    fill: none;
    stroke: var(--lit);
    stroke-width: 3;
  }

  .cards {
    display: grid;
    gap: 0.2em;
  }
  .cards p {
    display: flex;
    gap: 0.25em;
    margin-bottom: 0.4em;
  }
  .cards code {
    padding: 0.35em 0.25em;
    border: 1px solid var(--muted);
    border-radius: 0.3em;
  }
`;

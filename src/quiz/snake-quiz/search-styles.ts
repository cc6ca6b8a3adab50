import { css } from 'lit';

export const searchStyles = css`
  .figure {
    --waiting: #7fdcff;
    --ink: #10142e;
  }
  .sheet .board.hunt {
    max-height: 12em;
  }
  .hunt.hunt :is(.head, .segment, .food, .taken, .waiting, .move) {
    stroke: var(--text);
    stroke-linejoin: round;
  }
  .hunt :is(.skin, .flesh, .route, .eyes, .cross) {
    fill: none;
    stroke: var(--text);
    stroke-width: 1.6;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .hunt .skin {
    stroke-width: 18;
  }
  .hunt .flesh {
    stroke: var(--body);
    stroke-width: 15.5;
  }
  .hunt .route {
    stroke: var(--kk);
    stroke-width: 3;
  }
  .hunt .head {
    fill: var(--head);
  }
  .hunt .segment {
    fill: var(--body);
  }
  .hunt .food {
    fill: var(--food);
  }
  .hunt.hunt .taken {
    fill: var(--line);
    stroke: none;
  }
  .hunt :is(.waiting, .move) {
    fill: var(--waiting);
  }
  .hunt .stressed .waiting {
    stroke-width: 3;
  }
  /* These lie on a colour that is pale in both themes. */
  .hunt :is(.waiting, .move) + text,
  .waits .value {
    fill: var(--ink);
  }
  .hunt .move + text {
    font-size: 11px;
  }
  .hunt .move.last + text {
    fill: currentColor;
  }
  .waits {
    --fill: var(--waiting);
    font-weight: 700;
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.2em 0.9em;
    font-size: 0.9em;
  }
  .legend span {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }
  .legend svg {
    width: 1.4em;
  }
  @media (forced-colors: active) {
    .hunt.hunt .taken {
      fill: Canvas;
      stroke: CanvasText;
    }
  }
`;

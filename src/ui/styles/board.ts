import { css } from 'lit';

export const boardStyles = css`
  .board > :not(.field) {
    pointer-events: none;
  }
  .board rect {
    fill: none;
  }
  .board .field {
    fill: var(--panel);
  }
  .board.pointable .field {
    cursor: pointer;
  }
  .board .snake {
    fill: var(--body);
  }
  .board .head {
    fill: var(--head);
  }
  .board .food {
    fill: var(--food);
  }
  .board .wall {
    fill: var(--line);
  }
  .board text {
    font: 700 14px var(--mono);
    fill: currentColor;
    text-anchor: middle;
    dominant-baseline: central;
  }
  .board .index {
    font-size: 12px;
    font-weight: 400;
    fill: var(--muted);
  }
  .board .small {
    font-size: 10px;
  }
  .board .lines {
    stroke: var(--muted);
    stroke-width: 0.5;
  }
  .board .marked {
    stroke: var(--kk);
    stroke-width: 3;
  }
  .board .chosen {
    stroke: var(--lit);
    stroke-width: 3;
    stroke-dasharray: 5 2;
  }
  @media (forced-colors: active) {
    .board {
      color: CanvasText;
    }
  }
`;

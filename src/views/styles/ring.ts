import { css } from 'lit';

export const ringStyles = css`
  .ring {
    position: relative;
  }
  .ring svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    contain: size layout;
  }
  .ring path {
    fill: var(--surface);
    stroke: var(--muted);
    stroke-width: 0.5;
  }
  .ring .live path,
  .ring .head path {
    fill: var(--body);
    stroke: var(--text);
    stroke-width: 1;
  }
  .ring .head path {
    fill: var(--head);
  }
  .ring .written path {
    stroke: var(--kk);
    stroke-width: 3;
  }
  .ring .read path {
    stroke: var(--pk);
    stroke-width: 2.5;
    stroke-dasharray: 4 2;
  }
  .ring .lit {
    outline: none;
  }
  .ring .lit path {
    stroke: var(--lit);
    stroke-width: 4;
  }
  .ring .pk path,
  .ring .kk path {
    fill: currentColor;
    stroke: none;
  }
  .ring text {
    font: 700 14px var(--mono);
    fill: currentColor;
    text-anchor: middle;
    dominant-baseline: central;
  }
  .ring .stale .item {
    font-weight: 400;
    text-decoration: line-through;
  }
  .ring .index {
    font-size: 12px;
    font-weight: 400;
  }
  .ring .small {
    font-size: 10px;
  }
  @media (forced-colors: active) {
    .ring svg,
    .ring .pk,
    .ring .kk {
      color: CanvasText;
    }
    .ring path {
      fill: Canvas;
      stroke: GrayText;
    }
    .ring .live path,
    .ring .head path {
      fill: Canvas;
      stroke: CanvasText;
      stroke-width: 2;
    }
  }
`;

import { css } from 'lit';

export const styles = css`
  .root {
    display: flex;
    flex-direction: column;
  }
  .monitor {
    flex: 1 1 auto;
    min-height: 0;
    display: flex;
    flex-direction: column;
    overflow: hidden;
    background: #000;
    border: 2px solid #000;
    border-radius: 0.6em;
    forced-color-adjust: none;
    print-color-adjust: exact;
  }
  .room {
    position: relative;
    flex: 1 1 auto;
    min-height: 0;
  }
  .gauge {
    position: absolute;
    inset: 0;
  }
  .glass {
    position: absolute;
    inset: 0;
    width: fit-content;
    height: fit-content;
    margin: auto;
  }
  canvas {
    display: block;
    image-rendering: pixelated;
  }
  /* Paper is laid out with no chance to repaint, so the picture is scaled instead. */
  @media print {
    .glass {
      width: 100%;
      height: auto;
      min-height: 0;
      max-height: 100%;
      aspect-ratio: inherit;
    }
    canvas {
      width: 100% !important;
      height: 100% !important;
    }
  }

  .unframed {
    background: #00a;
  }
  .unframed .room {
    margin: 0.8em;
  }
  .unframed canvas {
    outline: 0.35em double #ff5;
    outline-offset: 0.15em;
  }
  .status {
    display: flex;
    justify-content: space-around;
    gap: 1em;
    padding: 0.1em 0.5em;
    white-space: nowrap;
    font: 700 min(1.1em, 4.2cqw) / 1.3 var(--mono);
    color: #000;
    background: #aaa;
  }

  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    pointer-events: none;
  }
  rect {
    fill: none;
    stroke-width: 2;
  }
  .tail,
  text {
    display: var(--tag);
  }
  .tail {
    stroke: #ff9a3c;
    stroke-dasharray: 4 3;
  }
  .wrong {
    fill: #f008;
    stroke: #f55;
    stroke-width: 3;
  }
  .pointed {
    stroke: #e879ff;
    stroke-width: 4;
  }
  text {
    font: 700 0.9em var(--mono);
    text-anchor: middle;
    fill: #ffb066;
    stroke: #000;
    stroke-width: 3;
    paint-order: stroke;
  }

  /* It stops by itself: endless blinking fails WCAG 2.2.2. */
  .blink {
    fill: #000;
    opacity: 0;
  }
  @media (prefers-reduced-motion: no-preference) {
    .blink {
      animation: blink 1.2s step-end 4;
    }
  }
  @keyframes blink {
    60% {
      opacity: 1;
    }
  }
`;

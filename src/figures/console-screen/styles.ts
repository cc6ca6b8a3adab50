import { css } from 'lit';

export const styles = css`
  .root {
    display: flex;
    flex-direction: column;
  }
  .monitor {
    position: relative;
    flex: 1 1 auto;
    min-height: 0;
    display: flex;
    flex-direction: column;
    color: #fff;
    background: #000;
    border-radius: 0.6em;
    forced-color-adjust: none;
    print-color-adjust: exact;
    --field-pk: #ffb066;
    --ground: #000;
  }
  .scrollback {
    flex: 1 1 18em;
    min-height: 0;
    height: 18em;
    padding: 0.2em 0.5em;
    overflow: auto;
    font: 0.875em / 1.25 var(--mono);
    color: #ccc;
    color-scheme: dark;
    white-space: pre;
    cursor: text;
  }
  .scrollback span {
    color: var(--ink);
    background: var(--paper);
  }
  .scrollback .wide {
    display: inline-block;
    width: 2ch;
  }
  .unframed {
    background: #00a;
  }
  .drawn,
  .inBlack .monitor {
    color: var(--field-text);
    background: var(--field);
    --ground: var(--field);
    --field-pk: inherit;
  }
  .room {
    position: relative;
    flex: 1 1 auto;
    min-height: 0;
    margin: 2px;
    aspect-ratio: var(--shape);
    container-type: size;
  }
  .unframed .room {
    margin: 0.6em 0.6em 0.1em;
  }
  .close-up {
    overflow: clip;
  }
  .gauge {
    inset: 0;
    height: auto;
  }
  /* The point that is --x of the way across the glass lies that far across the room. */
  .glass {
    position: absolute;
    left: calc(var(--x) * 100%);
    top: calc(var(--y) * 100%);
    width: max-content;
    transform: translate(calc(var(--x) * -100%), calc(var(--y) * -100%));
  }
  /* Where a program draws no wall, the edge must still be seen. */
  .in-play .glass {
    outline: 2px solid var(--field-line);
  }
  canvas {
    display: block;
    image-rendering: pixelated;
  }
  :is(.drawn, .paper) .glass {
    width: calc(var(--zoom) * min(100cqw, 100cqh * var(--shape)));
    aspect-ratio: var(--shape);
  }
  :is(.drawn, .paper) canvas {
    display: none;
  }
  /* Paper is laid out with no chance to repaint, so the picture is scaled instead. */
  @media print {
    .glass {
      width: min(100cqw, 100cqh * var(--shape));
      aspect-ratio: var(--shape);
    }
    canvas {
      position: absolute;
      width: 100% !important;
      height: 100% !important;
    }
  }

  .status {
    display: flex;
    align-items: center;
    gap: 1em;
    min-height: 1.8em;
    padding: 0 0.4em 0 0.9em;
    white-space: nowrap;
    font-size: min(1em, 4.4cqw);
  }
  .corner {
    position: absolute;
    inset: 0.3em 0.3em auto auto;
    border-radius: 0.45em;
    background: #000;
    opacity: 0;
  }
  .monitor:hover .corner,
  .corner:focus-within {
    opacity: 1;
  }
  .status > button,
  .monitor .tools > button,
  .monitor .toggle {
    min-height: 24px;
    color: inherit;
    background: none;
  }
  .status > [aria-pressed='true'] {
    color: #000;
    background: #fff;
  }

  .glass > svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .cells text {
    font-size: 10px;
    white-space: pre;
  }
  .dots {
    fill: var(--field-line);
  }
  .search {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  /* The tail's tag would lie on a cell's number. */
  .searching .tag {
    display: none;
  }
  .joints {
    stroke: var(--body);
    stroke-width: 14;
  }
  .snake :is(.live, .head, .food) {
    fill: var(--fill);
    stroke: var(--text);
    stroke-width: 1.2;
  }
  .snake .head {
    stroke-width: 2.5;
  }
  .snake .lost {
    stroke: #f55;
    stroke-width: 2.5;
    stroke-dasharray: 4 3;
  }
  .inBlack .snake .lost {
    stroke: #000;
  }
  .number {
    font-weight: 700;
  }

  .marks {
    pointer-events: none;
  }
  .marks rect {
    fill: none;
  }
  .tail,
  .tag {
    display: var(--tag);
  }
  .tail {
    stroke: var(--field-pk);
    stroke-width: 2;
    stroke-dasharray: 4 3;
  }
  .marks .wrong {
    fill: #f008;
    stroke: #f55;
    stroke-width: 3;
  }
  .pointed {
    stroke: #e879ff;
    stroke-width: 4;
  }
  .inBlack .marks rect {
    fill: none;
    stroke: #000;
  }
  .tag {
    font: 700 0.9em var(--mono);
    fill: var(--field-pk);
    stroke: var(--ground);
    stroke-width: 3;
    paint-order: stroke;
  }

  /* It stops by itself: endless blinking fails WCAG 2.2.2. */
  .marks .blink {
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

import { css } from 'lit';

/** Where the parts stand at each width. It comes last, to override their sizes. */
export const layoutStyles = css`
  :host(:fullscreen) {
    overflow: auto;
  }
  :host(:fullscreen) .root {
    display: grid;
    background: var(--surface);
  }
  :host(:fullscreen) .frame {
    margin-block: auto;
  }

  /* Sizes are in em and heights are fixed, so the whole widget scales up for a projector and never jumps. */
  .frame {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 0.45em;
    padding: 0.45em;
    outline: none;
    font-size: clamp(15px, min(1.266cqw, 2.23vh), 40px);
    background: var(--surface);
    border-radius: 0.8em;
  }
  .frame > * {
    flex: 1 1 100%;
    min-width: 0;
    isolation: isolate;
    will-change: var(--layer);
  }
  /* In play each part gets a layer of its own, so that a change in one leaves the painting of the rest alone. */
  .running {
    --layer: opacity;
  }

  @container (width >= 480px) {
    .narration {
      min-height: 5.9em;
    }
    .explains .narration {
      min-height: 9.8em;
    }
  }
  @container (width >= 760px) {
    .frame > .screen {
      order: -3;
      flex-basis: 37%;
    }
    :is(.has-queue, .has-grid, .has-deck, .has-code) > .screen {
      height: 22.2em;
    }
    .frame > queue-visualizer {
      order: -2;
      flex-basis: 58%;
      height: 22.2em;
    }
    .frame > .narration {
      order: -1;
      min-height: 3.35em;
    }
    .explains > .narration {
      min-height: 4.65em;
    }
    .frame > grid-visualizer {
      order: 1;
      flex-basis: 37%;
      height: 13.6em;
    }
    .frame > deck-visualizer {
      order: 2;
      flex-basis: 58%;
      height: 13.6em;
    }
    .frame.explains > :is(grid-visualizer, deck-visualizer) {
      font-size: 0.9em;
    }
    .frame > snake-cost-panel {
      order: 3;
      flex-basis: 30%;
    }
    .frame > snake-code-panel {
      order: 4;
      flex-basis: 58%;
    }
    /* With no queue, the next panel takes its place beside the screen. */
    .frame.has-screen:not(.has-queue) > grid-visualizer,
    .frame.has-screen:not(.has-queue, .has-grid) > deck-visualizer {
      order: -2;
      flex-basis: 45%;
      height: auto;
    }
    @media not (any-pointer: coarse) {
      .pad {
        display: none;
      }
    }
  }
  @container (width >= 1100px) {
    .broad > .screen {
      flex-basis: 52%;
    }
    .broad > queue-visualizer {
      flex-basis: 45%;
    }
  }
  /* With room to spare, the code stands beside everything else. */
  @container (width >= 1150px) {
    .frame.has-code:is(.has-screen, .has-queue) {
      min-height: 36em;
      padding-right: 31%;
      align-content: start;
      font-size: clamp(14px, min(1.15cqw, 2.05vh), 40px);
    }
    :is(.has-screen, .has-queue) > snake-code-panel {
      position: absolute;
      inset: 0.45em 0.45em 0.45em 69.5%;
      height: auto;
      max-height: max(35em, 96vh);
    }
  }
  @media print {
    .controls,
    .pad {
      display: none;
    }
    .frame {
      break-inside: avoid;
    }
  }
`;

import { css } from 'lit';

/** Where the parts stand at each width. It comes last, to override their sizes. */
export const layoutStyles = css`
  /* Sizes are in em and do not depend on the tick, so the whole widget scales up for a projector and never jumps. */
  .frame {
    --story: 5.3em;
    --pad-height: 2.9em;
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.35em;
    padding: 0.4em;
    outline: none;
    font-size: clamp(15px, min(1.266cqw, 2.23vh), 40px);
    background: var(--surface);
    border-radius: 0.8em;
  }
  /* The story of a planted bug is longer. */
  .explains {
    --story: 8.4em;
  }
  .frame > :not(.line),
  .line > * {
    min-width: 0;
    will-change: var(--layer);
  }
  /* In play each part gets a layer of its own, so that a change in one leaves the painting of the rest alone. */
  .running {
    --layer: opacity;
  }
  /* An open menu, or a cell in flight, lies over its neighbours. */
  .frame > .transport,
  .line > :focus-within:not(.screen) {
    position: relative;
    z-index: 2;
  }
  .screen {
    max-height: max(14em, 100vh - 10em);
  }
  :host(:fullscreen) .frame {
    min-height: 100%;
    border-radius: 0;
  }

  /* However wide it is, a phone on its side has no room for the full layout. */
  @media (max-height: 480px) and (pointer: coarse) {
    .root {
      max-width: 759px;
      margin: auto;
    }
  }

  /* One column, in which the structures take turns between the board and the controls. */
  @container (width < 760px) {
    .line {
      display: contents;
    }
    .screen,
    .tabs,
    :is(queue-visualizer, deck-visualizer, grid-visualizer) {
      order: -1;
    }
    snake-code-panel,
    snake-cost-panel {
      order: 1;
    }
    .has-structure .screen {
      max-height: max(11em, 100svh - 23.1em - var(--story));
    }
    /* The ring is the tallest picture, and must end above the buttons. */
    .tab-ring .screen {
      max-height: max(11em, 100svh - 30.4em);
    }
    /* Paper has no tabs. */
    @media screen {
      .frame:not(.tab-queue, .tab-ring) queue-visualizer,
      .frame:not(.tab-deck) deck-visualizer,
      .frame:not(.tab-grid) grid-visualizer {
        display: none;
      }
      .folds.tab-queue {
        --extras: none;
      }
    }
    /* The step buttons stay in view for as long as any panel that they change is. */
    .frame > .transport,
    .pad-sticks > .pad {
      position: sticky;
      z-index: 2;
      background: var(--surface);
      border-radius: 0.45em;
      box-shadow: 0 0 0 0.35em var(--surface);
    }
    .frame > .transport {
      inset: 0;
      z-index: 3;
    }
    /* The pad keeps the foot of the screen, however tall the chosen tab is. */
    .pad-sticks > .pad {
      bottom: 0.3em;
    }
    .pad-sticks > .transport {
      bottom: calc(var(--pad-height) + 0.65em);
    }
    .scrubber,
    .menu {
      order: 1;
    }
    .word {
      display: none;
    }
    .track {
      height: 1.7em;
    }
    /* A phone on its side: the board and the pad on the left, and the rest on the right. */
    @media screen and (max-height: 480px) and (min-width: 540px) {
      .has-screen {
        min-height: 22em;
        padding-left: 45%;
      }
      .has-screen :is(.screen, .pad) {
        position: absolute;
        left: 0.4em;
        width: calc(45% - 0.8em);
      }
      .frame.has-screen .screen {
        height: 17.9em;
        max-height: none;
      }
      .has-screen .pad {
        top: 18.7em;
        bottom: auto;
      }
      .has-screen > .transport {
        bottom: 0;
      }
    }
  }

  @container (width >= 480px) {
    .frame {
      --story: 4em;
    }
    .explains {
      --story: 6.4em;
    }
  }
  @container (width >= 760px) {
    .line {
      flex: 1 1 auto;
      display: flex;
      flex-wrap: wrap;
      gap: 0.4em;
    }
    .line > * {
      flex: 1 1 55%;
    }
    .line > :is(.screen, grid-visualizer, snake-cost-panel) {
      flex-basis: 40%;
    }
    .broad .first > * {
      flex-basis: 48%;
    }
    /* Beside a panel, the screen is as tall as that panel. */
    .has-structure:not(.stacked) .screen {
      min-height: 20em;
      max-height: none;
      contain: size;
    }
    .stacked .first > * {
      flex-basis: 100%;
    }
    .stacked .screen {
      max-height: max(14em, 100vh - 15em);
    }
    .tabs {
      display: none;
    }
    .frame {
      --story: 2.7em;
    }
    .explains {
      --story: 4em;
    }
    .narration.narration span {
      font-size: 1em;
    }
    @media not (any-pointer: coarse) {
      .frame:not(.own-controls) .pad {
        display: none;
      }
    }
    :host(:fullscreen) .frame {
      font-size: max(15px, min(1.6vw, 2.9vh));
    }
    :host(:fullscreen) :is(.two-lines, .code-apart).frame {
      font-size: max(14px, min(1.266vw, 2.2vh));
    }
  }
  /* With room to spare, the code stands beside everything else. */
  @container (width >= 1150px) {
    .frame.code-apart {
      min-height: 32em;
      padding-right: 31%;
      font-size: clamp(14px, min(1.15cqw, 2.05vh), 40px);
    }
    .code-apart > snake-code-panel {
      position: absolute;
      inset: 0.4em 0.4em 0.4em 69.4%;
      height: auto;
      max-height: max(35em, 96vh);
    }
  }
`;

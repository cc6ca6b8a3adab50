import { css } from 'lit';

export const toolStyles = css`
  /* Its rows flow on from the buttons before it. */
  .structure-tools {
    display: contents;
  }
  .wide {
    flex-wrap: nowrap;
    width: 100%;
  }
  .wide > input {
    flex: none;
    width: 1.2em;
  }
  .warning {
    display: block;
  }
  .singles,
  .singles + div {
    justify-content: center;
    width: 100%;
    margin-block: 0.3em;
  }
  .singles button {
    padding-inline: 1em;
    font-weight: 600;
  }
  /* The sentence stands between a centred picture and centred buttons. */
  .has-singles .story {
    text-align: center;
  }
  /* All three keep to one line on a phone. */
  @container (width < 28em) {
    .singles button {
      min-height: 2.75em;
      padding-inline: 0.5em;
      font-size: 0.875em;
    }
  }
  snake-code-panel {
    height: 24em;
  }

  /* Full screen needs room for one more row of buttons, and for their answer. */
  :host(:fullscreen) .outer {
    --tall: 35;
  }
  /* The code stands beside the picture, so that a class sees a line and its effect at once. */
  @media (min-width: 1000px) {
    :host(:fullscreen) .outer.has-code {
      --wide: 72;
      --tall: 38;
      box-sizing: border-box;
      padding-right: 40vw;
    }
    :host(:fullscreen) .outer.has-code .panel {
      font-size: 1em;
    }
    :host(:fullscreen) snake-code-panel {
      position: fixed;
      inset: 0 0 0 auto;
      width: 40vw;
      height: 100vh;
    }
  }
`;

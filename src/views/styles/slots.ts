import { css } from 'lit';

/** Every state has a shape as well as a colour, so it survives printing and forced colours. */
export const slotStyles = css`
  .strip {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    min-height: 4.4em;
    font-family: var(--mono);
    text-align: center;
  }
  .slot,
  .gap {
    flex: 1 1 0;
    min-width: 0;
    max-width: 4.5em;
  }
  button.slot {
    display: block;
    min-width: 0;
    padding: 0;
    border: 0;
    background: none;
  }
  .gap {
    padding-top: 1.4em;
  }
  .slot small {
    display: block;
    height: 1.35em;
    font-size: 0.85em;
    color: var(--muted);
  }
  .box {
    display: block;
    height: 2em;
    margin: 0 1px;
    overflow: clip;
    line-height: calc(2em - 2px);
    letter-spacing: -0.06em;
    white-space: nowrap;
    text-overflow: ellipsis;
    border: 1px solid var(--muted);
    border-radius: 0.25em;
  }
  .box.long {
    font-size: 0.8em;
    height: 2.5em;
    line-height: calc(2.5em - 2px);
  }
  .below {
    display: flex;
    justify-content: center;
    height: 1.3em;
    font-size: 0.9em;
    white-space: nowrap;
  }
  .live,
  .head,
  .food {
    font-weight: 700;
  }
  .live {
    background: var(--body);
  }
  .head {
    background: var(--head);
  }
  .food {
    background: var(--food);
  }
  @media print, (forced-colors: active) {
    .box.live {
      border-width: 1px 1px 4px;
    }
  }
  .box.stale {
    color: var(--muted);
    text-decoration: line-through;
    border-style: dotted;
  }
  .box.written,
  .box.read {
    outline: 3px solid var(--kk);
    outline-offset: -2px;
  }
  .box.read {
    outline: 3px dashed var(--pk);
  }
  .lit,
  .box.lit {
    position: relative;
    outline: 4px double var(--lit);
    outline-offset: -1px;
  }
  .overview {
    display: block;
    image-rendering: pixelated;
    border: 1px solid var(--muted);
  }
`;

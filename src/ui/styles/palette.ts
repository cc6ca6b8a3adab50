import { css } from 'lit';

// Two palettes, because the oldest browsers that we serve have no light-dark().
const LIGHT = css`
  color-scheme: light;
  --surface: var(--snake-surface, #f3f5f9);
  --panel: var(--snake-panel, #fff);
  --text: var(--snake-text, #1b2230);
  --muted: var(--snake-muted, #515a6b);
  --line: var(--snake-line, #c6ccd8);
  --pk: var(--snake-pk, #9c4200);
  --kk: var(--snake-kk, #0b57c9);
  --body: var(--snake-body, #a3e3b5);
  --head: var(--snake-head, #ffdb58);
  --food: var(--snake-food, #ffb8c8);
  --alarm: #b3123c;
  --right: #1a7f37;
  --lit: #8a1fd1;
  --note: #fff7dc;
  --field: #131b5e;
  --field-line: #6f7be0;
  --field-text: #fff;
  --field-pk: #ffb066;
`;

const DARK = css`
  color-scheme: dark;
  --surface: var(--snake-surface, #12151c);
  --panel: var(--snake-panel, #1c212b);
  --text: var(--snake-text, #eef1f6);
  --muted: var(--snake-muted, #aeb7c7);
  --line: var(--snake-line, #454e60);
  --pk: var(--snake-pk, #ffb066);
  --kk: var(--snake-kk, #8fbcff);
  --body: var(--snake-body, #216b3e);
  --head: var(--snake-head, #7d6300);
  --food: var(--snake-food, #962b4b);
  --alarm: #ff8fa8;
  --right: #56d364;
  --lit: #e0a8ff;
  --note: #2c2a1e;
  --field: #0a0e2c;
`;

/** For a black-and-white printer. Shapes and weights tell apart what colours did. */
const BLACK = css`
  --panel: #fff;
  --field: #fff;
  --note: #fff;
  --body: #e4e4e4;
  --surface: #e4e4e4;
  --head: #b4b4b4;
  --food: #b4b4b4;
  --line: #999;
  --right: #999;
  --muted: #555;
  --text: #000;
  --pk: #000;
  --kk: #000;
  --field-line: #555;
  --field-text: #000;
  --field-pk: #000;
  --alarm: #000;
  --lit: #000;
`;

/** One colour per concept, in text, code and picture alike. */
export const palette = css`
  /* Nothing is inherited from the page but our own custom properties. */
  .outer {
    all: initial;
    display: block;
    visibility: inherit;
    direction: ltr;
    ${LIGHT}
    --mono: ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace;
    font: 16px / 1.3 var(--snake-font, system-ui, sans-serif);
    color: var(--text);
  }
  .theme-probe {
    transition: color 1ms;
    animation: displayed 1ms;
  }
  @keyframes displayed {
    to {
      opacity: 0;
    }
  }
  /* Paper is always light. */
  @media screen {
    .outer.dark {
      ${DARK}
    }
  }
  @media screen and (prefers-color-scheme: dark) {
    .outer.auto {
      ${DARK}
    }
  }

  .root.root.paper {
    ${LIGHT}
    height: auto;
    color: var(--text);
  }
  .root.root.inBlack {
    ${BLACK}
  }
  /* A browser leaves the colours of SVG alone. */
  @media (forced-colors: active) {
    .root.outer:not(.paper) {
      --panel: Canvas;
      --field: Canvas;
      --body: Canvas;
      --head: Canvas;
      --food: Canvas;
      --text: CanvasText;
      --muted: CanvasText;
      --field-text: CanvasText;
      --field-pk: CanvasText;
      --lit: Highlight;
    }
    .marker.marker {
      color: CanvasText;
    }
  }
`;

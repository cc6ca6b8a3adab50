import { css, html, nothing, type TemplateResult } from 'lit';
import { textOf } from '../../locales/say.js';
import type { Explorer } from './explorer.js';
import { GAP } from './windows.js';

/** One element of an array, as a box with its index above and its pointers below. */
export interface Box {
  value: unknown;
  /** Class names: one of live, head, food, stale; and any of written, read, lit. */
  look: string;
  /** The same in words, for screen readers. */
  state: string;
  below?: unknown;
}

export const pointerMark = (name: string, colour: 'pk' | 'kk'): TemplateResult => html`<b class=${colour}>▲${name}</b>`;

export function boxes(shown: number[], explorer: Explorer, boxAt: (index: number) => Box): TemplateResult[] {
  return shown.map((index) => {
    if (index === GAP) return html`<div class="gap" aria-hidden="true">…</div>`;
    const { value, look, state, below } = boxAt(index);
    const text = textOf(value).replace(/^\((\d+,\d+)\)$/, '$1');
    const isCursor = index === explorer.cursor;
    return html`<div
      class="slot"
      role="option"
      id=${isCursor ? 'cursor' : nothing}
      aria-selected=${isCursor}
      data-index=${index}
    >
      <small>${index}</small>
      <span class="box ${look} ${text.length > 4 ? 'long' : ''} ${index === explorer.index ? 'lit' : ''}">${text}</span>
      <span class="below" aria-hidden="true">${below}</span>
      <span class="unseen">${state}</span>
    </div>`;
  });
}

/** Every state has a shape as well as a colour, so it survives printing and forced colours. */
export const stripStyles = css`
  .strip { min-height: 4.4em; display: flex; flex-wrap: wrap; justify-content: center; font-family: var(--mono); text-align: center; }
  .slot, .gap { flex: 1 1 0; min-width: 0; max-width: 4.5em; }
  .gap { padding-top: 1.4em; }
  .slot small { display: block; height: 1.35em; font-size: 0.85em; color: var(--muted); }
  .box {
    display: block; height: 2em; margin: 0 1px; overflow: clip; line-height: calc(2em - 2px); letter-spacing: -0.06em;
    white-space: nowrap; text-overflow: ellipsis; border: 1px solid var(--muted); border-radius: 0.25em;
  }
  .box.long { font-size: 0.8em; height: 2.5em; line-height: calc(2.5em - 2px); }
  .below { display: flex; justify-content: center; height: 1.3em; font-size: 0.9em; white-space: nowrap; }
  .live, .head, .food { font-weight: 700; }
  .live { background: var(--body); }
  .head { background: var(--head); }
  .food { background: var(--food); }
  @media print, (forced-colors: active) { .box.live { border-width: 1px 1px 4px; } }
  .box.stale { color: var(--muted); text-decoration: line-through; border-style: dotted; }
  .box.written, .box.read { outline: 3px solid var(--kk); outline-offset: -2px; }
  .box.read { outline: 3px dashed var(--pk); }
  .lit, .box.lit { position: relative; outline: 4px double var(--lit); outline-offset: -1px; }
  .overview { display: block; image-rendering: pixelated; border: 1px solid var(--muted); }
`;

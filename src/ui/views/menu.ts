import { html, type TemplateResult } from 'lit';
import { present } from '../../core/structures/checked.js';
import { icon, type IconName } from './icons.js';

/** A menu opens upwards only where there is this much room, in pixels. */
const ROOM_ABOVE = 260;

/** Keeps a menu open until a button in it is pressed, or Escape; or until the focus or a finger goes elsewhere. */
function open({ currentTarget: toggle }: { currentTarget: HTMLElement }): void {
  const menu = present(toggle.parentElement);
  const whileOpen = new AbortController();
  const closeIf = (root: Node, type: string, isDone: (event: Event) => unknown) => {
    const close = (event: Event) => {
      if (!isDone(event)) return;
      // A second press of the toggle must not open it again.
      if (event.composedPath().includes(toggle)) event.stopPropagation();
      if (menu.matches(':focus-within')) toggle.focus();
      toggle.setAttribute('aria-expanded', 'false');
      whileOpen.abort();
    };
    root.addEventListener(type, close, { signal: whileOpen.signal, capture: true });
  };
  const isOutside = (event: Event) => !event.composedPath().includes(menu);

  toggle.setAttribute('aria-expanded', 'true');
  menu.classList.toggle('upwards', toggle.getBoundingClientRect().top > ROOM_ABOVE);
  closeIf(menu, 'click', ({ target }) => (target as Element).closest('button'));
  closeIf(document, 'keydown', (event) => (event as KeyboardEvent).key === 'Escape');
  closeIf(document, 'pointerdown', isOutside);
  // A move of the focus within one shadow tree is not seen outside it.
  for (const root of [document, menu.getRootNode()]) closeIf(root, 'focusin', isOutside);
}

/** A button that opens a sheet of rarer controls. */
export const menu = (label: string, sign: IconName, controls: unknown): TemplateResult =>
  html`<div class="menu">
    <button class="toggle" aria-label=${label} title=${label} aria-expanded="false"
      @click=${open}>${icon(sign)}</button>
    <div class="items">${controls}</div>
  </div>`;

import { html, type TemplateResult } from 'lit';

interface ButtonLook {
  /** What stands on the button, if not its label. */
  content?: unknown;
  isIdle?: boolean;
}

/** A button that keeps the keyboard's focus when it has nothing to do, which a `disabled` one would drop. */
export function button(label: string, act: (event: MouseEvent) => void, look: ButtonLook = {}): TemplateResult {
  const { content = label, isIdle = false } = look;
  const onClick = isIdle ? undefined : act;
  return html`<button aria-label=${label} title=${label} aria-disabled=${isIdle} @click=${onClick}>${content}</button>`;
}

/** For a click that changes what lies under the pointer: the second half of a double click is not another choice. */
export const firstClickOnly =
  (act: (event: MouseEvent) => void) =>
  (event: MouseEvent): void => {
    if (event.detail <= 1) act(event);
  };

interface List<T> {
  label: string;
  values: readonly T[];
  chosen: T;
  nameOf(value: T, place: number): string;
  /** `list` is the element, from which a request can be sent. */
  choose(value: T, list: HTMLSelectElement): void;
}

/** A drop-down list. */
export function select<T>({ label, values, chosen, nameOf, choose }: List<T>): TemplateResult {
  const onChange = ({ target }: { target: HTMLSelectElement }) => {
    const value = values[target.selectedIndex];
    // The list goes back to what was drawn, so that only a redraw ever changes it.
    target.selectedIndex = values.indexOf(chosen);
    if (value !== undefined) choose(value, target);
  };
  const option = (value: T, place: number) =>
    html`<option .selected=${value === chosen}>${nameOf(value, place)}</option>`;
  return html`<select aria-label=${label} title=${label} @change=${onChange}>${values.map(option)}</select>`;
}

/** The class names among these that apply. */
export const classes = (...names: (string | false | undefined)[]): string => names.filter(Boolean).join(' ');

/** The `data-index` of the slot, sector or cell that an event happened in. */
export function indexUnder({ target }: Event): number | undefined {
  const index = target instanceof Element ? target.closest('[data-index]')?.getAttribute('data-index') : undefined;
  return index ? Number(index) : undefined;
}

/** Takes a key for ourselves. Slide decks ignore `preventDefault`, so the key must not reach them at all. */
export function consume(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Where an event began, even if that is inside a shadow root. */
export function originOf(event: Event): Element | undefined {
  const [origin] = event.composedPath();
  return origin instanceof Element ? origin : undefined;
}

export const isShortcut = (event: KeyboardEvent): boolean => event.ctrlKey || event.metaKey || event.altKey;

/** Whether the focused control has its own use for this key. */
export function belongsToControl(event: KeyboardEvent): boolean {
  const control = originOf(event);
  if (!control || event.key === 'Tab') return false;
  if (control.closest('dialog, select, textarea, [contenteditable], input:not([type=range])')) return true;
  if (control.matches('input, .scrolls')) return /^(Arrow|Home|End|Page)/.test(event.key);
  return control.matches('button, summary, a') && /^( |Enter)$/.test(event.key);
}

/** Enter in a text field. While a Chinese character is being composed, Enter belongs to that. */
export const isEnter = (event: KeyboardEvent): boolean => event.key === 'Enter' && !event.isComposing;

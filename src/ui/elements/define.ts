import { isBrowserTooOld } from './browser-check.js';
import { unsupportedBrowserElement } from './unsupported-browser.js';

/** Registers a tag once, so that a page may load the script twice. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (customElements.get(tag)) return;
  customElements.define(tag, isBrowserTooOld() ? unsupportedBrowserElement() : element);
}

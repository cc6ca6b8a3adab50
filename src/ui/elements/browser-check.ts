/** Asks for the newest features that the elements need. A browser that has them has the older ones too. */
export function isBrowserTooOld(): boolean {
  // A server, or a test's imitation of a browser, lays nothing out.
  if (typeof CSS === 'undefined' || !CSS.supports) return false;

  const hasContainerQueries = CSS.supports('container-type', 'inline-size');
  const hasSharedStyleSheets = 'adoptedStyleSheets' in Document.prototype;
  return !hasContainerQueries || !hasSharedStyleSheets;
}

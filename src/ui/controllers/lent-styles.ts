import type { CSSResult } from 'lit';
import { whileConnected, type Host } from './connection.js';

/** Adds styles to the shadow root that the host stands in, for as long as it stands there. */
export function lendStyles(host: Host, { styleSheet }: CSSResult): void {
  whileConnected(host, (signal) => {
    if (!styleSheet) return;
    const root = host.getRootNode() as ShadowRoot;
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, styleSheet];
    signal.addEventListener('abort', () => {
      root.adoptedStyleSheets = root.adoptedStyleSheets.filter((sheet) => sheet !== styleSheet);
    });
  });
}

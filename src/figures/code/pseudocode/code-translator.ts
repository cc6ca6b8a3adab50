import { ReactiveElement } from 'lit';
import { translations } from './translations.js';

/**
 * Hands the pseudocode's translations to the code panel that it stands in, and shows nothing itself. The panel draws
 * this tag whether it is defined or not, so the two scripts may load in either order.
 */
export class CodeTranslator extends ReactiveElement {
  protected override firstUpdated(): void {
    const root = this.getRootNode();
    if (root instanceof ShadowRoot) Object.assign(root.host, { translations });
  }
}

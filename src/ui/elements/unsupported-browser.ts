import { gameMessages } from '../../i18n/messages/game.js';
import { resolveLanguage } from '../../i18n/registry.js';

/** This runs where Lit cannot. */
function sentenceFor(element: Element): HTMLElement {
  const language = resolveLanguage(element.closest('[lang]')?.getAttribute('lang') ?? 'en');
  const paragraph = document.createElement('p');
  paragraph.lang = language;
  paragraph.textContent = gameMessages(language)('tooOld');
  return paragraph;
}

/** An element that only says that the browser is too old. Each tag needs a class of its own. */
export function unsupportedBrowserElement(): CustomElementConstructor {
  return class extends HTMLElement {
    connectedCallback(): void {
      if (!this.shadowRoot) this.attachShadow({ mode: 'open' }).append(sentenceFor(this));
    }
  };
}

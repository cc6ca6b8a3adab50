import { resolveLanguage } from '../../i18n/languages.js';
import { gameVoices } from '../../i18n/voices.js';

/** This runs where Lit cannot. */
function sentenceFor(element: Element): HTMLElement {
  const language = resolveLanguage(element.closest('[lang]')?.getAttribute('lang') ?? 'en');
  const paragraph = document.createElement('p');
  paragraph.lang = language;
  paragraph.textContent = gameVoices[language]('tooOld');
  return paragraph;
}

/** An element that only says that the browser is too old. Each tag needs a class of its own. */
export function standIn(): CustomElementConstructor {
  return class extends HTMLElement {
    connectedCallback(): void {
      if (!this.shadowRoot) this.attachShadow({ mode: 'open' }).append(sentenceFor(this));
    }
  };
}

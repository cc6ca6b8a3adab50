import { LANGUAGES, resolveLanguage, type Language } from '../../locales/languages.js';
import { disconnectOn, whileConnected, type Host } from './connection.js';

/** The host, then each element whose shadow tree it lies in. */
function* hostsOf(element?: Element): Generator<Element> {
  for (; element; element = (element.getRootNode() as Partial<ShadowRoot>).host) yield element;
}

/** Follows the nearest `lang`, through shadow roots, as it changes. */
export class LocaleController {
  #language?: Language;

  constructor(private host: Host) {
    whileConnected(host, (signal) => {
      const refresh = () => {
        const before = this.#language;
        this.#language = this.#lookUp();
        if (this.#language !== before) host.requestUpdate();
      };
      const observer = disconnectOn(signal, new MutationObserver(refresh));
      for (const element of hostsOf(host)) {
        observer.observe(element.getRootNode(), { attributeFilter: ['lang'], subtree: true });
      }
      refresh();
    });
  }

  get language(): Language {
    return this.#language ?? this.#lookUp();
  }

  get strings() {
    return LANGUAGES[this.language];
  }

  #lookUp(): Language {
    for (const element of hostsOf(this.host)) {
      const tag = element.closest('[lang]:not([lang=""])')?.getAttribute('lang');
      if (tag) return resolveLanguage(tag);
    }
    return 'en';
  }
}

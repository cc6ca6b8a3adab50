import { MutationController } from '@lit-labs/observers/mutation-controller.js';
import { resolveLanguage, type Language } from '../i18n/languages.js';
import { whileConnected, type Host } from './connection.js';

/** The host, then each element whose shadow tree it lies in. */
function* hostsOf(element: Element): Generator<Element> {
  yield element;
  const root = element.getRootNode();
  if (root instanceof ShadowRoot) yield* hostsOf(root.host);
}

function inheritedTag(host: Element): string {
  for (const element of hostsOf(host)) {
    const tag = element.closest('[lang]:not([lang=""])')?.getAttribute('lang');
    if (tag) return tag;
  }
  return 'en';
}

/** Follows the nearest `lang`, through shadow roots, as it changes. */
export class Locale {
  /** Forgotten whenever a `lang` above the host changes, or the host moves. */
  #language?: Language;

  /** `ownTag` is the host's own `lang`, or what stands in for it. */
  constructor(
    private host: Host,
    private ownTag: () => unknown,
  ) {
    const changes = new MutationController(host, {
      target: null,
      config: { attributeFilter: ['lang'], subtree: true },
      skipInitial: true,
      callback: () => this.forget(),
    });
    whileConnected(host, () => {
      this.forget();
      for (const element of hostsOf(host)) changes.observe(element.getRootNode() as Element);
    });
  }

  get language(): Language {
    if (!this.host.isConnected) return this.#lookUp();
    this.#language ??= this.#lookUp();
    return this.#language;
  }

  forget(): void {
    this.#language = undefined;
    this.host.requestUpdate();
  }

  #lookUp(): Language {
    return resolveLanguage(String(this.ownTag() || inheritedTag(this.host)));
  }
}

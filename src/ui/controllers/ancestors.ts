import { type Host, watchTree, whileConnected } from './connection.js';

const INHERITED = ['lang', 'data-snake-pointers', 'data-snake-convention'] as const;
type Inherited = (typeof INHERITED)[number];

/** The host, then each element whose shadow tree it lies in. */
function* hostsOf(element: Element): Generator<Element> {
  yield element;
  const root = element.getRootNode();
  if (root instanceof ShadowRoot) yield* hostsOf(root.host);
}

function nearest(name: Inherited, host: Element): string | undefined {
  for (const element of hostsOf(host)) {
    const value = element.closest(`[${name}]:not([${name}=""])`)?.getAttribute(name);
    if (value) return value;
  }
  return undefined;
}

/** Follows the attributes that an element inherits, through shadow roots, as they change. */
export class Ancestors {
  /** Forgotten whenever one of them changes, or the host moves. */
  #known = new Map<Inherited, string | undefined>();

  constructor(private host: Host) {
    const forget = () => {
      this.#known.clear();
      host.requestUpdate();
    };
    whileConnected(host, (signal) => {
      forget();
      for (const element of hostsOf(host)) {
        watchTree(element.getRootNode(), { attributeFilter: [...INHERITED] }, signal, forget);
      }
    });
  }

  get(name: Inherited): string | undefined {
    if (!this.host.isConnected || !this.#known.has(name)) this.#known.set(name, nearest(name, this.host));
    return this.#known.get(name);
  }
}

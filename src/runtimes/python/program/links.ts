// Python declares no types, so which fields lead from node to node, and which variables hold nodes, has to be learnt.
import type { PythonHeap, Slot } from './heap.js';

const LINK_NAME = /^_*(p_?)?(next|nxt|prev|previous|link|left|right|[lr]child)_?(node|ptr|pointer|ref|val|child)?$/i;
/** As in `node = node.next`. */
const WALK = /(?<![\p{L}\d_.])([\p{L}\d_.]+) *= *\1\.([\p{L}\d_]+) *$/gmu;

export class NodeTypes {
  #walked: Set<string>;
  /** By class. */
  #links = new Map<string, string[]>();
  /** The fields that have held a number, each after its class. */
  #indexes = new Set<string>();
  /** The class of the nodes that a variable has held, by its owner and its name. */
  #held = new Map<string, string>();

  constructor(
    private heap: PythonHeap,
    code: string,
  ) {
    this.#walked = new Set(Array.from(code.matchAll(WALK), ([, , field = '']) => field));
  }

  /** It grows as more is learnt. */
  linksOf(type: string): string[] {
    const links = this.#links.get(type) ?? [];
    this.#links.set(type, links);
    return links;
  }

  /** The class of the node in a variable or, while that holds None, of the nodes that it holds at other times. */
  typeIn(slot: Slot): string | undefined {
    const { heap } = this;
    const word = heap.wordAt(slot.address);
    const kind = heap.kindOf(word);
    const key = `${slot.owner} ${slot.name}`;
    if (kind === 'none') return this.#held.get(key);
    if (kind !== 'object' || this.#learn(word).length === 0) return undefined;
    if (slot.owner) this.#held.set(key, heap.typeOf(word));
    return heap.typeOf(word);
  }

  #learn(object: number): string[] {
    const { heap } = this;
    const type = heap.typeOf(object);
    const links = this.linksOf(type);
    for (const { name, address } of heap.fieldsOf(object)) {
      const word = heap.wordAt(address);
      const kind = heap.kindOf(word);
      const isNamed = LINK_NAME.test(name) || this.#walked.has(name);
      const isLink = kind === 'object' ? heap.typeOf(word) === type : kind === 'none' && isNamed;
      // In a list that lies in an array, None ends the list and any other link is an index.
      if (kind === 'integer') this.#indexes.add(`${type} ${name}`);
      const isIndex = this.#indexes.has(`${type} ${name}`) && kind !== 'object';
      if (isIndex && links.includes(name)) links.splice(links.indexOf(name), 1);
      if (isLink && !isIndex && !links.includes(name)) links.push(name);
    }
    return links;
  }
}

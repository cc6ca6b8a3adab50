import { LinkedNodes, NONE } from '../../../core/structures/linked-nodes.js';
import { Log } from '../../../core/structures/log.js';
import type { Storage } from '../../../core/structures/queue.js';
import type { FoundMoment } from '../../../ui/frames/frame.js';
import { queueFrame } from '../../../ui/frames/make-frame.js';
import type { FoundList, FoundNode } from '../found.js';
import { itemOf } from '../items.js';
import { type FrameContext, listWords, shortName } from './words.js';

/** A node that is not in the list is drawn just before the one that it leads to, so that its arrow is short. */
function inDrawingOrder({ nodes, links }: FoundList): FoundNode[] {
  const order = nodes.filter(({ state }) => state === 'linked');
  for (const each of nodes.slice(order.length).reverse()) {
    const next = each.state === 'freed' ? undefined : each.node.follow(links.next)?.address;
    const target = order.findIndex(({ node }) => node.address === next);
    const from = order.findIndex(
      ({ node, state }) => state === 'linked' && node.follow(links.next)?.address === each.node.address,
    );
    order.splice(target >= 0 ? target : from + 1 || order.length, 0, each);
  }
  return order;
}

/** A program's nodes, as the figures take them. */
class ProgramNodes extends LinkedNodes<unknown> {
  readonly storage: Storage = { name: 'list' };
  readonly drawn: FoundNode[];
  #hasLastDummy: boolean;
  #places: Map<number | undefined, number>;

  constructor(found: FoundList) {
    const { links, dummies, pointers } = found;
    super(new Log(), { isDouble: !!links.prev, hasSentinel: dummies > 0 });
    const last = dummies > 1 ? found.nodes.findLast(({ state }) => state === 'linked') : undefined;
    this.#hasLastDummy = !!last;
    this.drawn = inDrawingOrder(found);
    this.#places = new Map(this.drawn.map(({ node }, place) => [node.address, place]));
    this.order = [...this.drawn.keys()];
    this.nodes = this.drawn.map(({ node, state }, serial) => ({
      get item() {
        return itemOf(node.payload());
      },
      next: this.placeOf(node.follow(links.next)?.address),
      prev: this.placeOf(links.prev ? node.follow(links.prev)?.address : undefined),
      serial,
      isLastDummy: node === last?.node,
      fate: state === 'lost' || state === 'freed' ? state : undefined,
    }));
    const [front, rear] = ['front', 'rear'].map((role) => pointers.find((each) => each.role === role));
    this.front = this.placeOf((front ?? found.nodes[0]?.node)?.address);
    this.rear = this.placeOf(rear?.address);
  }

  override get unreachable(): number[] {
    return this.order.filter((place) => this.drawn[place]?.state !== 'linked');
  }

  override get size(): number {
    return super.size - Number(this.#hasLastDummy);
  }

  placeOf(address?: number): number {
    return this.#places.get(address) ?? NONE;
  }
}

export function listFrame(found: FoundList, context: FrameContext): FoundMoment {
  const list = new ProgramNodes(found);
  const nameOf = (role: string) => shortName(found.pointers.find((each) => each.role === role)?.path ?? '');
  const others = found.pointers.filter(({ role }) => !role);
  return {
    ...queueFrame(list),
    kind: 'found',
    names: { pk: nameOf('front'), kk: nameOf('rear') },
    others: others.map(({ path, address }) => ({ name: shortName(path), pointer: list.placeOf(address) })),
    isSettled: found.isSettled,
    words: listWords(found, list.size, context),
    spansAt(place) {
      const { node } = list.drawn[place] ?? {};
      const links = Object.values(found.links).map((link) => ({ address: node?.addressOf(link) ?? 0, size: 1 }));
      return node ? [...node.payload(), ...links] : [];
    },
  };
}

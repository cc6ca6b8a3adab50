import { LinkedNodes, NONE } from '../../../core/structures/linked-nodes.js';
import { Log } from '../../../core/structures/log.js';
import type { Storage } from '../../../core/structures/queue.js';
import type { ProgramNode } from '../../../runtimes/snapshot.js';
import type { FoundMoment } from '../../../ui/frames/frame.js';
import { queueFrame } from '../../../ui/frames/make-frame.js';
import type { FoundList, FoundNode } from '../found.js';
import { itemOf } from '../items.js';
import { type FrameContext, listWords, shortName } from './words.js';

const FATES = ['lost', 'freed'] as const;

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
  /** In the order of `nodes`. A table's free slots are among them. */
  readonly all: ProgramNode[];
  #drawn: FoundNode[];
  #hasLastDummy: boolean;
  #places: Map<number | undefined, number>;

  constructor(found: FoundList) {
    const { links, dummies, pointers, nullText, table } = found;
    const slots = table && { capacity: table.slots.length, base: table.base };
    super(new Log(), { isDouble: !!links.prev, hasSentinel: dummies > 0, nullText, table: slots });
    const last = dummies > 1 ? found.nodes.findLast(({ state }) => state === 'linked') : undefined;
    this.#hasLastDummy = !!last;
    this.#drawn = inDrawingOrder(found);
    this.all = (table?.slots ?? this.#drawn).map(({ node }) => node);
    this.#places = new Map(this.all.map(({ address }, place) => [address, place]));
    this.order = this.#drawn.map(({ node }) => this.placeOf(node.address));
    const states = new Map(found.nodes.map(({ node, state }) => [node, state]));
    this.nodes = this.all.map((node, serial) => ({
      get item() {
        return itemOf(node.payload());
      },
      next: this.placeOf(node.follow(links.next)?.address),
      prev: this.placeOf(links.prev ? node.follow(links.prev)?.address : undefined),
      nextText: table?.slots[serial]?.link,
      serial,
      isLastDummy: node === last?.node,
      fate: FATES.find((fate) => fate === states.get(node)),
    }));
    const [front, rear, free] = ['front', 'rear', 'free'].map((role) => pointers.find((each) => each.role === role));
    this.free = this.placeOf(free?.address);
    this.front = this.placeOf((front ?? found.nodes[0]?.node)?.address);
    this.rear = this.placeOf(rear?.address);
  }

  override get unreachable(): number[] {
    return this.#drawn.flatMap(({ state }, place) => (state === 'linked' ? [] : place));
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
    names: { pk: nameOf('front'), kk: nameOf(found.table ? 'free' : 'rear') },
    others: others.map(({ path, address }) => ({ name: shortName(path), pointer: list.placeOf(address) })),
    isSettled: found.isSettled,
    words: listWords(found, list.size, context),
    spansAt(place) {
      const node = list.all[place];
      const links = Object.values(found.links).map((link) => ({ address: node?.addressOf(link) ?? 0, size: 1 }));
      return node ? [...node.payload(), ...links] : [];
    },
  };
}

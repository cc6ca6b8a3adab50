import { range } from '../structures/bounds.js';
import type { Cell } from '../structures/cell.js';
import { CountedRing } from '../structures/counted-ring.js';
import { SNAKE } from '../structures/grid-map.js';
import { LinkedQueue } from '../structures/linked-queue.js';
import { RingQueue } from '../structures/ring-queue.js';
import { Classroom, DEFAULT_CAPACITY } from './classroom.js';
import type { Setup } from './program.js';

// Mistakes that pupils really make. Each replaces a method, and nothing else knows of it.

class RingWithoutModulo extends RingQueue<Cell> {
  override after(slot: number): number {
    return slot + 1;
  }
}

class CountedRingWithoutModulo extends CountedRing<Cell> {
  override after(slot: number): number {
    return slot + 1;
  }
}

class RingWithNegativeSize extends RingQueue<Cell> {
  override get size(): number {
    return this.kk - this.pk;
  }
}

/** Its front moves before the old node is noted, so the wrong one is freed. */
class QueueWithEarlyPointer extends LinkedQueue<Cell> {
  protected override removeFront(): void {
    this.do('list.front', { from: this.front, to: this.nodeAt(this.front).next });
    this.do('list.old', { node: this.front, place: 1 });
    this.do('list.delete', { node: this.front });
  }

  /** The freed node keeps its place, since the front still points there. */
  protected override drop(): void {}

  override get unreachable(): number[] {
    if (this.isCutOff) return range(0, this.order.length);
    return this.front === this.order[0] ? super.unreachable : [0];
  }
}

class SwappedIndex extends Classroom {
  protected override markHead(cell: Cell): void {
    this.map.set(cell, SNAKE, cell.x * this.map.cols + cell.y);
  }
}

class FoodWithoutLooking extends Classroom {
  protected override mayHoldFood(): boolean {
    return true;
  }
}

/** The classroom game, with the set-up's bug planted in it. */
export function buildClassroom(setup: Setup): Classroom {
  const { bug, structure, capacity = DEFAULT_CAPACITY, overflow } = setup;
  if (bug === 'swapped-index') return new SwappedIndex(setup);
  if (bug === 'food-on-snake') return new FoodWithoutLooking(setup);
  if (bug === 'none') return new Classroom(setup);
  if (bug === 'early-pointer') return new Classroom(setup, (log) => new QueueWithEarlyPointer(log));
  if (bug === 'negative-size') return new Classroom(setup, (log) => new RingWithNegativeSize(capacity, overflow, log));
  const Ring = structure === 'ring' ? RingWithoutModulo : CountedRingWithoutModulo;
  return new Classroom(setup, (log) => new Ring(capacity, overflow, log));
}

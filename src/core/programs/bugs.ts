import type { Cell } from '../structures/cell.js';
import { CountedRing } from '../structures/counted-ring.js';
import { SNAKE } from '../structures/grid-map.js';
import { RingQueue } from '../structures/ring-queue.js';
import { Classroom } from './classroom.js';
import type { Setup } from './program.js';

// Mistakes that pupils really make. Each replaces one method, and nothing else knows of it.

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
  const { bug, structure } = setup;
  if (bug === 'swapped-index') return new SwappedIndex(setup);
  if (bug === 'food-on-snake') return new FoodWithoutLooking(setup);
  if (bug === 'none') return new Classroom(setup);
  if (bug === 'negative-size') return new Classroom(setup, RingWithNegativeSize);
  return new Classroom(setup, structure === 'ring' ? RingWithoutModulo : CountedRingWithoutModulo);
}

import type { Timeline } from '../../engine/timeline.js';
import { sameCell, type Cell } from '../../structures/cell.js';
import type { TextScreen } from '../../structures/text-screen.js';
import type { PointerNames } from './pointers.js';

/** A screen that stands in for the game's. */
export interface MenuView {
  screen: TextScreen;
  aspect: number;
  blinkingRow?: number;
}

/** What a game shows to its panels. Its owner writes it; panels read it, and may only ask to point at a cell. */
export class Stage {
  timeline!: Timeline;
  names?: PointerNames;
  tickMs?: number;
  menu?: MenuView;
  /** Whether the clock is ticking at this moment. */
  isRunning = false;
  /** The cell that lights up in every panel. */
  pointed?: Cell;
  #watchers = new Set<() => void>();

  watch(watcher: () => void): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  changed(): void {
    for (const watcher of this.#watchers) watcher();
  }

  point(cell?: Cell): void {
    if (cell === this.pointed || sameCell(cell, this.pointed)) return;
    this.pointed = cell;
    this.changed();
  }
}

import type { Cell } from './cell.js';
import type { Log } from './log.js';
import type { Random } from './random.js';

/** What can be drawn: x = left + random(cols), y = top + random(rows) × rowStep. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly cols: number;
  readonly rows: number;
  readonly rowStep?: number;
}

export interface Try extends Cell {
  readonly isFree: boolean;
}

/** The guesses to look at, with no way to make more. */
export type RetryState = Readonly<Omit<Retry, 'place' | 'placeOne'>>;

/** Places food by guessing until a guess is free. Quick on an empty board; on a crowded one it has no bound. */
export class Retry {
  readonly kind = 'retry';
  /** Every guess of the latest placing. */
  tries: Try[] = [];
  placedAt = 0;

  constructor(
    private area: Area,
    private random: Random,
    private log: Log,
  ) {}

  /** Never ends unless `wanted` cells are free: make sure first. */
  *place(wanted: number, isFree: (cell: Cell) => boolean): Generator<Cell> {
    const { area, random, log } = this;
    this.tries = [];
    this.placedAt = log.tick;
    log.deals++;
    while (wanted > 0) {
      log.topic = 'retry';
      const cell = this.cellAt(random.below(area.cols), random.below(area.rows));
      const guess = { ...cell, isFree: isFree(cell) };
      this.tries.push(guess);
      log.step(guess.isFree ? 'retry.accept' : 'retry.reject', { cell });
      if (!guess.isFree) continue;
      wanted--;
      yield cell;
    }
  }

  /** One free cell, or nothing where the classic programs would have guessed for ever. */
  placeOne(isFree: (cell: Cell) => boolean): Cell | undefined {
    return this.log.unrecorded(() => this.hasRoom(isFree)) ? [...this.place(1, isFree)][0] : undefined;
  }

  private hasRoom(isFree: (cell: Cell) => boolean): boolean {
    for (let row = 0; row < this.area.rows; row++) {
      for (let col = 0; col < this.area.cols; col++) if (isFree(this.cellAt(col, row))) return true;
    }
    return false;
  }

  private cellAt(col: number, row: number): Cell {
    const { left, top, rowStep = 1 } = this.area;
    return { x: left + col, y: top + row * rowStep };
  }
}

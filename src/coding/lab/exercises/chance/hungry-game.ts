import { Timeline } from '../../../../core/engine/timeline.js';
import { Classroom } from '../../../../core/programs/classroom.js';
import { cellOfIndex } from '../../../../core/structures/cell.js';
import { present } from '../../../../core/structures/checked.js';
import { FOOD } from '../../../../core/structures/grid-map.js';
import type { Trial } from '../../grading/trial.js';

export const COLS = 10;
export const FOODS_A_DEAL = 3;
const TICKS = 45;
const CYAN = 0x1b;

/** The game, unable to place food by itself. */
class FoodlessGame extends Classroom {
  protected override mayHoldFood(): boolean {
    return false;
  }
}

export const mapOf = ({ program }: Timeline): number[] => [...present(program.map).cells];

/** Puts food on these cells, whatever is there. */
export function feed({ program }: Timeline, indices: number[]): void {
  const game = program as Classroom;
  for (const index of indices) {
    const cell = cellOfIndex(index, COLS);
    game.food.push({ ...cell, value: 1 });
    game.map.set(cell, FOOD);
    game.screen.draw(cell, '♦', CYAN);
  }
}

/** Plays a game whose food the pupil's code places. `onTick` shows each moment, and feeds a snake that is hungry. */
export async function playHungry(
  trial: Trial,
  onTick: (timeline: Timeline, isHungry: boolean) => Promise<void>,
): Promise<void> {
  trial.isGame = true;
  // On a deque the snake wears no slot numbers, which could be taken for the map's indices.
  const timeline = new Timeline(
    { cols: COLS, rows: 7, pilot: 'greedy', structure: 'deque' },
    (setup) => new FoodlessGame(setup),
  );
  for (; timeline.tick <= TICKS && !timeline.hasEnded; timeline.step(1)) {
    await onTick(timeline, timeline.program.food.length === 0);
  }
}

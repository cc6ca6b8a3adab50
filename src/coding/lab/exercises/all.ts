import { deal } from './deal.js';
import { index } from './index-and-cell.js';
import { pilot } from './pilot.js';
import { queue } from './queue.js';
import { queueFull } from './queue-full.js';
import { shuffle } from './shuffle.js';
import { tick } from './tick.js';

export const EXERCISES = { index, queue, 'queue-full': queueFull, shuffle, deal, tick, pilot };

export type ExerciseName = keyof typeof EXERCISES;
export const EXERCISE_NAMES = Object.keys(EXERCISES) as ExerciseName[];

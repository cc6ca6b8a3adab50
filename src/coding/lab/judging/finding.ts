import type { Mark } from '../../editor/mark.js';
import type { Text } from './text.js';
import type { Moment, Trial } from './trial.js';

/** The likely cause of a fault. Better none than a wrong one. */
export interface Hint {
  text: Text;
  marks?: Mark[];
  /** The code with that cause put right, where the lab can do so. */
  mended?: string;
}

interface Details extends Partial<Moment> {
  hint?: Hint;
  /** Where an error was thrown. */
  mark?: Mark;
  /** The trial that shows it, if not the latest. */
  trial?: Trial;
}

/** The first thing that was wrong. An exercise throws it, and that ends the run. */
export class Finding extends Error {
  constructor(
    readonly what: Text,
    readonly details: Details = {},
  ) {
    super('The code is wrong.');
  }
}

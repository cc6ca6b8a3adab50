import { type Direction, DIRECTIONS } from '../structures/cell.js';
import { InputError } from './input-error.js';
import { readChoice } from './typed-text.js';

export function readDirection(value: unknown): Direction {
  try {
    return readChoice(value, DIRECTIONS);
  } catch (error) {
    throw error instanceof InputError ? error.about('direction', value) : error;
  }
}

/** A method's numeric argument. Infinity is welcome: it means "as far as the game goes". */
export function readCount(name: string, value: unknown): number {
  const count = typeof value === 'number' || typeof value === 'string' ? Math.trunc(Number(value)) : NaN;
  if (Number.isNaN(count)) throw new InputError('errorNotNumber', {}, name, value);
  return count;
}

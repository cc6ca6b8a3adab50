import type { Language } from '../../../../i18n/registry.js';
import type { Square } from '../../pictures/grid.js';
import { chanceOf } from './runs.js';

/** A square that shows a chance, shaded by how it compares with the fair one. */
export function heatSquare(weight: bigint, total: bigint, fairChance: number, language: Language): Square {
  const chance = chanceOf(weight, total);
  return { words: chance.toLocaleString(language, { style: 'percent' }), heat: chance / fairChance };
}

import { readOptions, type GameOptions } from '../../input/options.js';
import { tidy } from '../../input/typed-text.js';
import { complaint } from '../shared/teaching-element.js';
import type { Measure, TickKind } from './race.js';

/** Not `overflow`: a snake that cannot grow would never finish. */
const PARTS = ['structure', 'collision', 'paint', 'placement', 'capacity'];

/** The counter on which each part makes its difference. */
const TELLING_MEASURE: Record<string, Measure> = { structure: 'writes', collision: 'comparisons', paint: 'painted' };

/** Two to four set-ups, from text such as `structure=shift; structure=ring paint=all`. */
export function readSetups(raw: unknown, explain: (parts: string) => string): GameOptions[] {
  const refusal = () => complaint(() => explain(PARTS.join(', ')));
  const texts = tidy(raw)
    .toLowerCase()
    .split(/[;|\n]/)
    .filter((text) => text.trim());
  if (texts.length < 2 || texts.length > 4) throw refusal();
  return texts.map((text) => {
    const pairs = text
      .split('=')
      .map((side) => side.trim())
      .join('=')
      .split(/[\s,&]+/)
      .filter(Boolean)
      .map((pair) => pair.split('='));
    if (pairs.some(([name, value]) => !value || !PARTS.includes(name!))) throw refusal();
    return readOptions(Object.fromEntries(pairs));
  });
}

export const nameOf = (setup: GameOptions): string =>
  Object.entries(setup)
    .map(([name, value]) => `${name}=${value}`)
    .join(' ');

/** What to chart, going by the parts that the set-ups name. */
export function tellingChart(setups: GameOptions[]): { measure: Measure; kind: TickKind } {
  const parts = [...new Set(setups.flatMap(Object.keys))];
  return {
    measure: (parts.length === 1 && TELLING_MEASURE[parts[0]!]) || 'all',
    kind: parts.includes('placement') ? 'placing' : 'moving',
  };
}

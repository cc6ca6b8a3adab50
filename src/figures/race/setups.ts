import { InputError } from '../../core/input/input-error.js';
import { type GameOptions, readOptions } from '../../core/input/options.js';
import { tidy } from '../../core/input/typed-text.js';
import { gameMessages } from '../../i18n/messages/game.js';
import { type RaceKey, raceMessages } from '../../i18n/messages/race.js';
import type { Translator } from '../../i18n/translator.js';
import type { Measure, TickKind } from './lane.js';

/** Not `overflow`: a snake that cannot grow would never finish. */
const PARTS = ['structure', 'collision', 'paint', 'placement', 'capacity'];

/** The counter on which each part makes its difference. */
const TELLING_MEASURE: Record<string, Measure> = { structure: 'writes', collision: 'comparisons', paint: 'painted' };

const refusal = () =>
  new InputError((language, words) => raceMessages(language)('errorSetups', words), { parts: PARTS.join(', ') });

function readSetup(text: string): GameOptions {
  const sides = text.split('=').map((side) => side.trim());
  const words = sides.join('=').split(/[\s,&]+/);
  const pairs = words.filter(Boolean).map((word) => word.split('='));
  if (pairs.some(([name = '', value]) => !value || !PARTS.includes(name))) throw refusal();
  return readOptions(Object.fromEntries(pairs));
}

/** Two to four set-ups, from text such as `structure=shift; structure=ring paint=all`. */
export function readSetups(raw: unknown): GameOptions[] {
  const texts = tidy(raw)
    .toLowerCase()
    .split(/[;|\n]/)
    .filter((text) => text.trim());
  if (texts.length < 2 || texts.length > 4) throw refusal();
  return texts.map(readSetup);
}

/** A set-up in plain words. */
export function nameOf(
  { structure, capacity, collision, paint, placement }: GameOptions,
  t: Translator<RaceKey>,
): string {
  const parts = [
    structure && gameMessages(t.language)(structure),
    capacity && t('capacity', { n: capacity }),
    collision && t(`collision.${collision}`),
    paint && t(`paint.${paint}`),
    placement && t(`placement.${placement}`),
  ];
  return parts.filter(Boolean).join(' + ');
}

/** What to chart, going by the parts that the set-ups name. */
export function tellingChart(setups: GameOptions[]): { measure: Measure; kind: TickKind } {
  const parts = [...new Set(setups.flatMap(Object.keys))];
  const [onlyPart = ''] = parts.length === 1 ? parts : [];
  return { measure: TELLING_MEASURE[onlyPart] ?? 'all', kind: parts.includes('placement') ? 'placing' : 'moving' };
}

import { PRESET_NAMES, type PresetName, PRESETS } from '../programs/presets.js';
import type { Setup } from '../programs/program.js';
import { USUAL } from '../structures/convention.js';
import { BODIES, OVERFLOWS } from '../structures/queue.js';
import { readConvention } from './convention.js';
import { InputError, readNamed, rethrow } from './input-error.js';
import { formatMoves, MAX_TICKS, parseMoves } from './moves.js';
import { readChoice, readNumber } from './typed-text.js';

export const PILOT_NAMES = ['none', 'greedy', 'cycle', 'depth-first'] as const;
export type PilotName = (typeof PILOT_NAMES)[number];

export const MAX_SEED = 2 ** 32 - 1;

/** Everything that defines a game. */
export interface GameOptions extends Partial<Setup> {
  preset?: PresetName;
  moves?: string;
  pilot?: PilotName;
  tick?: number;
}

export type OptionName = keyof GameOptions;
export type RawOptions = { [Name in OptionName]?: unknown };
export type Settings = Required<Omit<GameOptions, 'capacity'>> & Setup;

interface Option<T> {
  /** The first is the default. */
  choices?: readonly (T & string)[];
  range?: readonly [min: number, max: number];
  /** For text, which is handed back in its one spelling. */
  read?(raw: unknown): T;
  fallback?: T;
}

/** The one definition of the options. An option may depend only on those above it. */
export const OPTIONS: { [Name in OptionName]-?: Option<NonNullable<GameOptions[Name]>> } = {
  preset: { choices: PRESET_NAMES },
  seed: { range: [0, MAX_SEED], fallback: 1 },
  cols: { range: [4, 200], fallback: 16 },
  rows: { range: [2, 100], fallback: 10 },
  structure: { choices: BODIES },
  convention: { read: readConvention, fallback: USUAL },
  capacity: { range: [5, 65536] },
  overflow: { choices: OVERFLOWS },
  placement: { choices: ['deal', 'retry'] },
  collision: { choices: ['map', 'scan', 'screen'] },
  paint: { choices: ['ends', 'all'] },
  bug: { choices: ['none', 'no-modulo', 'negative-size', 'swapped-index', 'food-on-snake', 'early-pointer'] },
  pilot: { choices: PILOT_NAMES },
  moves: { read: (raw) => formatMoves(parseMoves(raw)), fallback: '' },
  tick: { range: [0, MAX_TICKS], fallback: 0 },
};

export const OPTION_NAMES = Object.keys(OPTIONS) as OptionName[];

export const defaultOf = (name: OptionName): unknown => OPTIONS[name].choices?.[0] ?? OPTIONS[name].fallback;

const presetsTaking = (part: string) =>
  PRESET_NAMES.filter((name) => PRESETS[name].takes.some((taken) => taken === part));

function structuresFor(name: OptionName, value: unknown): string[] {
  if (value === 'early-pointer') return ['linked'];
  if (name === 'convention' || value === 'negative-size') return ['ring'];
  return name === 'capacity' || name === 'overflow' || value === 'no-modulo' ? ['ring', 'counted-ring'] : [];
}

/** What the set-up would have to be for this option to have an effect; nothing if it has one already. */
export function unmetNeed(name: OptionName, value: unknown, options: GameOptions): string | undefined {
  const { preset = 'classroom', structure = 'ring', convention = USUAL } = options;
  const presets = presetsTaking(value === 'cycle' ? value : name);
  if (presets.length > 0 && !presets.includes(preset)) return `preset = ${presets.join(' | ')}`;
  const structures = structuresFor(name, value);
  if (structures.length > 0 && !structures.includes(structure)) return `structure = ${structures.join(' | ')}`;
  const isFaulty = name === 'bug' ? value !== 'none' : value === 'overwrite';
  return isFaulty && convention !== USUAL ? `convention = ${USUAL}` : undefined;
}

/** Whether a page's convention can apply to a game that names none. */
export const takesConvention = (options: GameOptions): boolean =>
  !unmetNeed('convention', undefined, options) &&
  options.overflow !== 'overwrite' &&
  (options.bug ?? 'none') === 'none';

/** Only a game whose every part can be chosen is listed in the real languages. */
export const needForRealCode = (options: GameOptions): string | undefined => unmetNeed('structure', undefined, options);

function readValue(name: OptionName, raw: unknown): unknown {
  const { choices, range, read } = OPTIONS[name];
  if (choices) return readChoice(raw, choices);
  return range ? readNumber(raw, ...range) : read?.(raw);
}

function readOption(name: OptionName, raw: unknown, earlier: GameOptions): unknown {
  const value = readValue(name, raw);
  const need = unmetNeed(name, value, earlier);
  if (need) throw new InputError('errorNoEffect', { need });
  return value;
}

/** The options that were given, in their tidy form. Each bad one is handed to `complain` and left out. */
export function readOptions(raw: RawOptions, complain: (error: InputError) => void = rethrow): GameOptions {
  const options: Record<string, unknown> = {};
  for (const name of OPTION_NAMES) {
    const value = readNamed(name, raw[name], (value) => readOption(name, value, options), complain);
    if (value !== undefined) options[name] = value;
  }
  return options;
}

export const withDefaults = (options: GameOptions): Settings =>
  Object.fromEntries(OPTION_NAMES.map((name) => [name, options[name] ?? defaultOf(name)])) as unknown as Settings;

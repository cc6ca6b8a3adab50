import { readNamed, type InputError } from '../../engine/input-error.js';
import { OPTION_NAMES, readOptions, withDefaults, type GameOptions, type RawOptions } from '../../engine/options.js';
import { readReplay } from '../../engine/replay.js';

const isGiven = (value: unknown) => value !== undefined && value !== null && value !== false && value !== '';

/** What the page has asked for. */
export interface Request {
  options: GameOptions;
  tick: number;
  /** Equal for two requests that describe the same game, whatever their ticks. */
  key: string;
  errors: InputError[];
}

/** An option's own attribute wins over the replay. A bad value is listed, and its default stands in. */
export function readRequest(own: RawOptions, replay: unknown): Request {
  const errors: InputError[] = [];
  const complain = (error: InputError) => errors.push(error);
  const raw = readNamed('replay', replay, readReplay, complain) ?? {};
  for (const name of OPTION_NAMES) if (isGiven(own[name])) raw[name] = own[name];
  const { tick = 0, ...options } = readOptions(raw, complain);
  const key = JSON.stringify([withDefaults(options), options.seed, typeof replay === 'string' ? replay : '']);
  return { options, tick, errors, key };
}

export const drawSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0]!;

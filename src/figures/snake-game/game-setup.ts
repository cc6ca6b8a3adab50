import { asGiven } from '../../core/input/attribute.js';
import { type InputError, isGiven, readNamed } from '../../core/input/input-error.js';
import type { Link } from '../../core/input/link.js';
import { MAX_TICKS } from '../../core/input/moves.js';
import {
  type GameOptions,
  OPTION_NAMES,
  type RawOptions,
  readOptions,
  takesConvention,
  withDefaults,
} from '../../core/input/options.js';
import { lineIn, readReplay } from '../../core/input/replay.js';
import { readNumber } from '../../core/input/typed-text.js';
import type { ConventionName } from '../../core/structures/convention.js';
import { drawSeed } from '../../ui/controllers/seed.js';
import type { Position } from './player.js';

/** All that has a say in which game is played. */
export type Sources = RawOptions & { replay?: unknown; link?: Link; dataSnakeConvention?: ConventionName };

const PAGE_SOURCES = [...OPTION_NAMES, 'replay'] as const;

/** The options depend on each other, so they are checked here, together, and not one by one. */
export const SOURCES = Object.fromEntries([...PAGE_SOURCES, 'link'].map((name) => [name, asGiven]));

export type SetupChange = 'newGame' | 'seek';

interface RequestedGame {
  options: GameOptions;
  opening: Position;
  /** Whether its moves are the page's own `moves`, and not a replay's record of what someone once played. */
  isScripted: boolean;
  /** Equal for two orders that describe the same game, wherever they open. */
  key: string;
  errors: InputError[];
}

/** An option's own attribute wins over the replay. A bad value is listed, and its default stands in. */
function readRequestedGame(own: RawOptions, replay: unknown, pageConvention?: ConventionName): RequestedGame {
  const errors: InputError[] = [];
  const complain = (error: InputError) => errors.push(error);
  const inReplay = readNamed('replay', replay, readReplay, complain);
  const raw = { ...inReplay };
  for (const name of OPTION_NAMES) if (isGiven(own[name])) raw[name] = own[name];
  const { tick = 0, ...options } = readOptions(raw, complain);
  // A replay is a whole game: where it names no convention, it was played in the usual one.
  if (!inReplay && takesConvention(options)) options.convention ??= pageConvention;

  // A replay's line belongs to the replay's tick.
  const rawLine = inReplay && !isGiven(own.tick) ? lineIn(replay) : undefined;
  const line = readNamed('line', rawLine, (value) => readNumber(value, 0, MAX_TICKS), complain) ?? 0;

  const key = JSON.stringify([withDefaults(options), options.seed, typeof replay === 'string' ? replay : '']);
  return { options, opening: { tick, line }, isScripted: isGiven(own.moves), key, errors };
}

/** Follows what the page, or a link to it, asks for; and keeps one seed from game to game. */
export class GameSetup {
  /** A link opens its own whole game, until the page asks for another. */
  #link?: Link;
  #requested: RequestedGame = { options: {}, opening: { tick: 0, line: 0 }, isScripted: false, key: '', errors: [] };
  #seed = drawSeed();

  get options(): GameOptions {
    return { ...this.#requested.options, seed: this.#seed };
  }

  get opening(): Position {
    return this.#requested.opening;
  }

  get errors(): readonly InputError[] {
    return this.#requested.errors;
  }

  /** The options for "Play again". A seed that was given stays, and so do the page's `moves`, but not a replay's. */
  nextGame(): GameOptions {
    const { options, isScripted } = this.#requested;
    this.#seed = options.seed ?? drawSeed();
    return isScripted ? this.options : { ...this.options, moves: '' };
  }

  /** Says what the new sources call for. Until the game `isOnDisplay`, the page is still only describing it. */
  read(now: Sources, before: Sources, isOnDisplay: boolean): SetupChange | undefined {
    const changed = isOnDisplay ? PAGE_SOURCES.filter((name) => !Object.is(now[name], before[name])) : [];
    const isSeek = changed.length === 1 && changed[0] === 'tick';
    if (now.link !== before.link) this.#link = now.link;
    else if (changed.length > 0 && !isSeek) this.#link = undefined;

    const previous = this.#requested;
    if (this.#link) this.#requested = readRequestedGame(isSeek ? { tick: now.tick } : {}, this.#link.replay);
    else this.#requested = readRequestedGame(now, now.replay, now.dataSnakeConvention);
    this.#seed = this.#requested.options.seed ?? this.#seed;

    if (this.#requested.key !== previous.key) return 'newGame';
    return this.#requested.opening.tick === previous.opening.tick ? undefined : 'seek';
  }
}

import { isGiven, readNamed, type InputError } from '../../input/input-error.js';
import { OPTION_NAMES, readOptions, withDefaults, type GameOptions, type RawOptions } from '../../input/options.js';
import { readReplay } from '../../input/replay.js';

/** What the page has asked for. */
interface Request {
  options: GameOptions;
  tick: number;
  /** Equal for two requests that describe the same game, whatever their ticks. */
  key: string;
  errors: InputError[];
}

/** An option's own attribute wins over the replay. A bad value is listed, and its default stands in. */
function readRequest(own: RawOptions, replay: unknown): Request {
  const errors: InputError[] = [];
  const complain = (error: InputError) => errors.push(error);
  const raw = readNamed('replay', replay, readReplay, complain) ?? {};
  for (const name of OPTION_NAMES) if (isGiven(own[name])) raw[name] = own[name];
  const { tick = 0, ...options } = readOptions(raw, complain);
  const key = JSON.stringify([withDefaults(options), options.seed, typeof replay === 'string' ? replay : '']);
  return { options, tick, errors, key };
}

export const drawSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0]!;

/** Follows what the page, or a link to it, asks for; and keeps one seed from game to game. */
export class GameSetup {
  link?: string;
  #raw: unknown[] = [];
  #request?: Request;
  #seed = drawSeed();

  get options(): GameOptions {
    return { ...this.#request!.options, seed: this.#seed };
  }

  get tick(): number {
    return this.#request!.tick;
  }

  /** A seed that the page gave stays. */
  redrawSeed(): void {
    this.#seed = this.#request!.options.seed ?? drawSeed();
  }

  /** Says what has changed since the last reading, and hands over the errors if they have. */
  read(
    page: RawOptions & { replay?: unknown },
    isOnDisplay: boolean,
    complain: (errors: InputError[]) => void,
  ): 'game' | 'tick' | undefined {
    const raw = [this.link, page.replay, ...OPTION_NAMES.map((name) => page[name])];
    const changed = raw.findIndex((value, place) => !Object.is(value, this.#raw[place]));
    const before = this.#request;
    if (changed < 0 && before) return undefined;
    // A link opens its own whole game, until the page asks for another. A new `tick`, which comes last, only seeks.
    const isSeek = changed === raw.length - 1;
    if (isOnDisplay && changed > 0 && !isSeek) this.link = raw[0] = undefined;
    this.#raw = raw;

    const request = this.link
      ? readRequest(isSeek ? { tick: page.tick } : {}, this.link)
      : readRequest(page, page.replay);
    this.#request = request;
    this.#seed = request.options.seed ?? this.#seed;
    const describe = (errors?: InputError[]) => errors?.map(({ message }) => message).join();
    if (describe(request.errors) !== describe(before?.errors)) complain(request.errors);
    return request.key !== before?.key ? 'game' : request.tick !== before.tick ? 'tick' : undefined;
  }
}

import { InputError, readNamed, rethrow } from './input-error.js';
import { defaultOf, type GameOptions, OPTION_NAMES, type OptionName, type RawOptions, readOptions } from './options.js';
import { tidy } from './typed-text.js';
import { readVersion } from './version.js';

/** Written even at their defaults. `tick` comes last, so a replay never ends in punctuation. */
const ALWAYS_WRITTEN: OptionName[] = ['preset', 'seed', 'tick'];

export function formatReplay(options: GameOptions): string {
  const isWritten = (name: OptionName) =>
    options[name] !== undefined && (ALWAYS_WRITTEN.includes(name) || options[name] !== defaultOf(name));
  const pairs = OPTION_NAMES.filter(isWritten).map((name) => `${name}=${options[name]}`.replaceAll(' ', '+'));
  return [`v=${isWritten('convention') ? 2 : 1}`, ...pairs].join('&');
}

function decode(text: string): string {
  const spaced = text.replace(/\+/g, ' ');
  try {
    return decodeURIComponent(spaced);
  } catch {
    // A stray % is left for the option's own reader to name.
    return spaced;
  }
}

function pairsOf(query: string): Map<string, string> {
  const pairs = new Map<string, string>();
  for (const pair of query.split(/&(?:amp;)*/i)) {
    const equals = pair.indexOf('=');
    if (equals < 1) continue;
    // In a sentence, words or a bracket can come before the first key.
    const words = decode(pair.slice(0, equals))
      .trim()
      .split(/[\s:(<[\p{QMark}]/u);
    const key = words.at(-1) ?? '';
    pairs.set(key.toLowerCase(), decode(pair.slice(equals + 1)));
  }
  return pairs;
}

/** The keys of the part of a link that holds a replay, with the values as they were typed. */
export function replayPairs(text: unknown): Map<string, string> | undefined {
  // A link pasted from a sentence brings its brackets and full stop along.
  const link = tidy(text)
    .replace(/(tick=\d{1,9})[\s.,!?)>\]。\p{QMark}]{1,9}$/iu, '$1')
    .replace(/&#(0?38|x26);/gi, '&');
  const parts = link.split(/[?#]/, 9).reverse().map(pairsOf);
  const hasOption = (pairs: Map<string, string>) => OPTION_NAMES.some((name) => pairs.has(name));
  // Other sites use `v` too, so the part with both wins.
  return (
    parts.find((pairs) => pairs.has('v') && hasOption(pairs)) ??
    parts.find(hasOption) ??
    parts.find((pairs) => pairs.has('v'))
  );
}

/** A replay's options, not yet checked. */
export function readReplay(text: unknown): RawOptions {
  const pairs = replayPairs(text);
  if (!pairs) throw new InputError('errorNotReplay', {});
  readVersion(pairs.get('v') ?? 1);
  return Object.fromEntries(OPTION_NAMES.filter((name) => pairs.has(name)).map((name) => [name, pairs.get(name)]));
}

/**
 * The options in a replay, given bare or as a URL's fragment or query. Foreign keys are ignored.
 * @throws an error that names the cause, if the text is no replay, comes from a later version or holds a bad option.
 */
export function parseReplay(text: string): GameOptions {
  const raw = readNamed('replay', text, readReplay, rethrow);
  return raw ? readOptions(raw) : rethrow(new InputError('errorNotReplay', {}, 'replay', text));
}

/** A replay that opens `line` steps into its next tick. An older script passes over that key. */
export const withLine = (replay: string, line: number): string =>
  line > 0 ? replay.replace('&tick=', `&line=${line}&tick=`) : replay;

/** The line that a replay opens at, as it was typed. */
export const lineIn = (text: unknown): string | undefined => replayPairs(text)?.get('line');

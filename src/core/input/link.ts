import { attributeName } from './attribute.js';
import { LOOK_PROPERTIES } from './look.js';
import { type LookAttributes, written } from './markup.js';
import { replayPairs } from './replay.js';

/** What an address says after its `#`. */
export interface Link {
  /** The id of the game that it is for, or its number on the page; empty for the first. */
  game: string;
  replay: string;
  /** Values as they were typed, by property name. */
  look: Record<string, string>;
}

/** An ordinary anchor gives nothing. */
export function readLink(fragment: string): Link | undefined {
  const pairs = /[#&;]v=\d/.test(fragment) ? replayPairs(fragment) : undefined;
  if (!pairs || !(pairs.has('seed') || pairs.has('preset'))) return undefined;

  const look: Link['look'] = {};
  for (const property of LOOK_PROPERTIES) {
    const value = pairs.get(attributeName(property));
    if (value !== undefined) look[property] = value;
  }
  return { game: pairs.get('game') ?? '', replay: fragment, look };
}

/** The replay comes last, so that a link never ends in punctuation. */
export function formatLink(page: string, replay: string, keys: LookAttributes): string {
  const pairs = written(keys).map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`);
  return `${page.split('#')[0]}#${[...pairs, replay].join('&')}`;
}

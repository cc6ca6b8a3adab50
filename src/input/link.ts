import { attributeName } from './attribute.js';
import { LOOK_PROPERTIES } from './look.js';
import { replayPairs } from './replay.js';

/** Attributes by name. One that is empty or absent is not written. */
export type LookAttributes = Record<string, string | number | boolean | undefined>;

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

const written = (attributes: LookAttributes) => Object.entries(attributes).filter(([, value]) => value);

/** The replay comes last, so that a link never ends in punctuation. */
export function formatLink(page: string, replay: string, keys: LookAttributes): string {
  const pairs = written(keys).map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`);
  return `${page.split('#')[0]}#${[...pairs, replay].join('&')}`;
}

const escaped = (text: unknown) =>
  String(text)
    .replaceAll('&', '&amp;')
    .replace(/["<>]/g, (char) => `&#${char.charCodeAt(0)};`);

/** What a browser shows if it cannot run the script at all. */
const FALLBACK = 'This game needs JavaScript and a newer browser.';

/** Markup that opens a game on another page. */
export function embedCode(scriptUrl: string | undefined, replay: string, look: LookAttributes): string {
  const attributes = written({ replay, ...look }).map(([name, value]) =>
    value === true ? name : `${name}="${escaped(value)}"`,
  );
  // A path on the teacher's own disk would mean nothing on another page.
  const source = scriptUrl?.startsWith('http') ? scriptUrl : 'snake-game.js';
  // Spelled whole, the closing tag would end a page's script that this one has been pasted into.
  const script = `<script src="${escaped(source)}"></${'script'}>`;
  return `${script}\n<snake-game ${attributes.join(' ')}>${FALLBACK}</snake-game>`;
}

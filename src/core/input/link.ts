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

export function tagCode(tag: string, attributes: LookAttributes, text = ''): string {
  const pairs = written(attributes).map(([name, value]) => (value === true ? name : `${name}="${escaped(value)}"`));
  return `<${[tag, ...pairs].join(' ')}>${escaped(text)}</${tag}>`;
}

/** A path on the teacher's own disk would mean nothing on another page, so there the file's name stands alone. */
export const scriptCode = (url: string | undefined, file: string): string =>
  tagCode('script', { src: url?.startsWith('http') ? url : file });

/** Markup that opens a game on another page. */
export const embedCode = (scriptUrl: string | undefined, replay: string, look: LookAttributes): string =>
  `${scriptCode(scriptUrl, 'snake-game.js')}\n${tagCode('snake-game', { replay, ...look }, FALLBACK)}`;

/** Markup that frames a link to the site's bare page. The height is for a host that does not fit a frame to its page. */
export const frameCode = (link: string, title: string, height: number): string =>
  tagCode('iframe', {
    src: link,
    title,
    width: '100%',
    height,
    allow: 'fullscreen; clipboard-write',
    frameborder: '0',
  });

import { replayPairs } from '../../input/replay.js';

/** Known only while a classic script is first running. */
const SCRIPT_URL = (globalThis.document?.currentScript as HTMLScriptElement | null | undefined)?.src;

/** Which game on the page a link is for: its id, or else its place among the games, 0 in a shadow tree. */
function addressOf(game: HTMLElement): string {
  const place = [...document.querySelectorAll<HTMLElement>(game.localName)].indexOf(game);
  return place === 0 ? '' : encodeURIComponent(game.id || place + 1);
}

export function linkTo(game: HTMLElement, replay: string): string {
  const address = addressOf(game);
  return `${location.href.split('#')[0]}#${address && `game=${address}&`}${replay}`;
}

/** The replay in the page's address, if it is meant for this game. */
export function linkedReplay(game: HTMLElement): string | undefined {
  const { hash } = location;
  if (!/[#&;]v=\d/.test(hash)) return undefined;
  const pairs = replayPairs(hash);
  const address = pairs?.get('game') ?? '';
  const isOurs = address === game.id ? !!address || !addressOf(game) : encodeURIComponent(address) === addressOf(game);
  return isOurs && (pairs?.has('seed') || pairs?.has('preset')) ? hash : undefined;
}

const escaped = (text: unknown) =>
  String(text)
    .replace(/&/g, '&amp;')
    .replace(/["<>]/g, (char) => `&#${char.charCodeAt(0)};`);

export function embedCode(attributes: Record<string, unknown>): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value)
    .map(([name, value]) => (value === true ? ` ${name}` : ` ${name}="${escaped(value)}"`));
  // A path on the teacher's own disk would mean nothing on another page.
  const script = SCRIPT_URL?.startsWith('http') ? SCRIPT_URL : 'snake-game.js';
  return `<script src="${escaped(script)}"></${'script'}>\n<snake-game${written.join('')}></snake-game>`;
}

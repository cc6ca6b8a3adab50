import { whenParsed } from '../../controllers/connection.js';
import { embedCode, formatLink, readLink, type Link, type LookAttributes } from '../../input/link.js';
import type { DialogContent } from './dialog.js';

/** Known only while a classic script is first running. */
const SCRIPT_URL = (globalThis.document?.currentScript as HTMLScriptElement | null | undefined)?.src;

/** How a link names a game: not at all if it is the first, or else by id, or else by number (0 in a shadow tree). */
function addressOf(game: HTMLElement): string {
  const place = [...document.querySelectorAll<HTMLElement>(game.localName)].indexOf(game);
  return place === 0 ? '' : game.id || String(place + 1);
}

/** The link in the page's address, if it is meant for this game. */
export function linkFor(game: HTMLElement): Link | undefined {
  const link = readLink(location.hash);
  if (!link) return undefined;
  const namesItsId = link.game !== '' && link.game === game.id;
  return namesItsId || link.game === addressOf(game) ? link : undefined;
}

/** Brings a linked game into view. One that is there already is left alone, or a framed game would scroll its host. */
export function reveal(game: HTMLElement): void {
  const scroll = () => {
    const { top, bottom } = game.getBoundingClientRect();
    const isInView = top >= 0 && (bottom <= innerHeight || top < innerHeight / 4);
    if (!isInView) game.scrollIntoView();
  };
  // By the next frame, whatever stands above it has been drawn.
  whenParsed(() => requestAnimationFrame(scroll));
}

/** A link and an embed code, each of which opens this moment with this look. */
export function sharing(game: HTMLElement, replay: string, look: LookAttributes): DialogContent {
  const link = formatLink(location.href, replay, { game: addressOf(game), ...look });
  return {
    title: 'share',
    texts: [
      ['link', link],
      ['embed', embedCode(SCRIPT_URL, replay, look)],
    ],
  };
}

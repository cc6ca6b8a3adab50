import { formatLink, type Link, readLink } from '../../core/input/link.js';
import { embedCode, frameCode, type LookAttributes } from '../../core/input/markup.js';
import { barePage, numberOnPage, scriptToEmbed } from '../../ui/controllers/address.js';
import type { Texts } from '../../ui/elements/dialog.js';

/** How a link names a game: not at all if it is the first, or else by id, or else by number (0 in a shadow tree). */
function addressOf(game: HTMLElement): string {
  const number = numberOnPage(game);
  return number === 1 ? '' : game.id || String(number);
}

/** The link in the page's address, if it is meant for this game. */
export function linkFor(game: HTMLElement): Link | undefined {
  const link = readLink(location.hash);
  if (!link) return undefined;
  const namesItsId = link.game !== '' && link.game === game.id;
  return namesItsId || link.game === addressOf(game) ? link : undefined;
}

/** A link, an embed code and perhaps a frame, each of which opens this moment with this look. */
export function sharing(game: HTMLElement, replay: string, look: LookAttributes): Texts {
  const link = formatLink(location.href, replay, { game: addressOf(game), ...look });
  const bare = barePage();
  const frame = bare && frameCode(formatLink(bare, replay, look), 'Snake', game.offsetHeight);
  return { link, embed: embedCode(scriptToEmbed(), replay, look), ...(frame && { frame }) };
}

import { readLink } from '../../core/input/link.js';

/** The game on this page that its address opens, if any. */
export function linkedGame(): Element | undefined {
  const link = readLink(location.hash);
  const games = [...document.querySelectorAll('snake-game')];
  return link && (games.find(({ id }) => id && id === link.game) ?? games[Number(link.game || 1) - 1]);
}

/** A scene shows one idea, but a link that names no `show` or `controls` was made on a game that had them all. */
export function unveilLinkedGame(): void {
  const keys = new URLSearchParams(location.hash.slice(1));
  const game = linkedGame();
  for (const name of ['show', 'controls']) if (!keys.has(name)) game?.removeAttribute(name);
}

import { readLink } from '../input/link.js';

/** Gives the home page's game the keyboard, unless the address leads to another part of the page. */
export function focusOnArrival(game: HTMLElement): void {
  const focus = () => {
    if (!location.hash || readLink(location.hash)) game.focus({ preventScroll: true });
  };
  addEventListener('hashchange', focus);
  focus();
}

/** The attributes that change how a game looks and not how it plays. A builder's link carries them beside its replay. */
export const VIEW_ATTRIBUTES = [
  'panels',
  'pointers',
  'tick-ms',
  'code-language',
  'lang',
  'theme',
  'autoplay',
  'menus',
] as const;

/** The game opens a link's replay by itself; this gives it the link's look, and the keyboard. */
export function openLinkedView(game: HTMLElement): void {
  const apply = () => {
    const keys = new URLSearchParams(location.hash.slice(1).replaceAll('&amp;', '&'));
    if (location.hash && !keys.has('v')) return;
    for (const name of VIEW_ATTRIBUTES) {
      const value = keys.get(name);
      if (value === null) game.removeAttribute(name);
      else game.setAttribute(name, value);
    }
    game.focus({ preventScroll: !location.hash });
  };
  addEventListener('hashchange', apply);
  apply();
}

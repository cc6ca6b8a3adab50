/** A game with `controls` of its own has its direction pad everywhere or nowhere. These want it only for a finger. */
export function offerPads(): void {
  if (!matchMedia('(any-pointer: coarse)').matches) return;
  for (const game of document.querySelectorAll('[data-pad-for-touch]')) {
    game.setAttribute('controls', `${game.getAttribute('controls')} pad`);
  }
}

import { addressWith } from '../address.js';
import { placeFragment } from './place.js';

/** A finger's tremble is no scroll. */
const LEAST_SCROLL = 12;

/** Each choice leads to the same place, with the rest of the address as it is. */
function aim(link: HTMLAnchorElement): void {
  const { chooses } = link.dataset;
  link.search = location.search;
  link.hash = placeFragment();
  if (chooses) link.href = addressWith(link.href, { textbook: chooses });
}

function connectSwitch(menu: HTMLDetailsElement): void {
  const aimAll = () => menu.querySelectorAll('a').forEach(aim);
  for (const type of ['toggle', 'pointerdown', 'click']) menu.addEventListener(type, aimAll);
  menu.addEventListener('keydown', ({ key }) => {
    if (key !== 'Escape') return;
    menu.open = false;
    menu.querySelector('summary')?.focus();
  });
  for (const type of ['click', 'focusin']) {
    document.addEventListener(type, ({ target }) => {
      const isChoice = type === 'click' && (target as Element).closest('a');
      if (isChoice || !menu.contains(target as Node)) menu.open = false;
    });
  }
}

/** A small screen has no room to keep the header, so there it comes back at the first scroll upwards. */
function tuckAway(header: HTMLElement): void {
  let last = scrollY;
  addEventListener('scroll', () => {
    if (Math.abs(scrollY - last) < LEAST_SCROLL) return;
    header.classList.toggle('tucked', scrollY > last && scrollY > header.offsetHeight);
    last = scrollY;
  });
}

export function connectHeader(header: HTMLElement): void {
  header.querySelectorAll('details').forEach(connectSwitch);
  tuckAway(header);
}

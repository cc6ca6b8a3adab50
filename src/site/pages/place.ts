// The reader's place on a page, as an anchor that is the same in every language and textbook.
import { navigationType } from '../address.js';

const LANDMARKS = 'main section[id]';
/** The part that is being read is the last to begin above this share of the window. */
const READING_LINE = 1 / 3;

/** A figure measures itself in its first frame, and has its final size in the second. */
const whenDrawn = (act: () => void) => requestAnimationFrame(() => requestAnimationFrame(act));

export function sectionInView(): Element | undefined {
  const begun = [...document.querySelectorAll(LANDMARKS)].filter(
    (section) => section.getBoundingClientRect().top < innerHeight * READING_LINE,
  );
  return scrollY > 0 ? begun.at(-1) : undefined;
}

/** A fragment with keys in it is a game, a question or the builder's fields, and is kept as it is. */
export function placeFragment(): string {
  if (location.hash.includes('=')) return location.hash;
  const section = sectionInView();
  return section ? `#${section.id}` : '';
}

/** Keeps the part that is being read where it is, while `change` alters or replaces it. */
export function holdingPlace(change: () => void): void {
  const section = sectionInView();
  const top = section?.getBoundingClientRect().top ?? 0;
  change();
  const restore = () => {
    const now = section && document.getElementById(section.id);
    if (now) scrollBy(0, now.getBoundingClientRect().top - top);
  };
  whenDrawn(restore);
}

export function anchored(): Element | null {
  try {
    return document.getElementById(decodeURIComponent(location.hash.slice(1)));
  } catch {
    return null;
  }
}

/** The browser has gone to the anchor before the figures above it had their sizes. After Back, it knows better. */
export function settleOnAnchor(): void {
  if (navigationType() === 'navigate') whenDrawn(() => anchored()?.scrollIntoView());
}

import { whenParsed } from './connection.js';

/** Its number among the page's elements of its tag, from 1; 0 in a shadow tree. */
export const numberOnPage = (element: Element): number =>
  [...document.querySelectorAll(element.localName)].indexOf(element) + 1;

/** Brings a linked element into view. One that is there already is left alone, or in a frame it would scroll its host. */
export function reveal(element: Element): void {
  const scroll = () => {
    const { top, bottom } = element.getBoundingClientRect();
    const isInView = top >= 0 && (bottom <= innerHeight || top < innerHeight / 4);
    if (!isInView) element.scrollIntoView();
  };
  // By the next frame, whatever stands above it has been drawn.
  whenParsed(() => requestAnimationFrame(scroll));
}

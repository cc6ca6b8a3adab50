import { SCRIPT_ADDRESS } from '../script-address.js';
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

/** The lesson site names some of its files in attributes of `<html>`, which are not public. An empty one has no file. */
function siteFile(name: 'snakeScript' | 'snakeFrame', otherwise?: string): string | undefined {
  const path = document.documentElement.dataset[name];
  if (path === undefined) return otherwise;
  return path ? new URL(path, location.href).href : undefined;
}

/** The script that embed code should name. The lesson site's own is in pieces, which no other page can use. */
export const scriptToEmbed = (): string | undefined => siteFile('snakeScript', SCRIPT_ADDRESS);

/** The site's page for frames, where this page is one of the site's. */
export const barePage = (): string | undefined => siteFile('snakeFrame');

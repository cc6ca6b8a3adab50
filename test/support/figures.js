// For tests of how the figures are laid out and saved.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { drawn } from './host.js';
import { filePage, root, scriptUrl } from './pages.js';

export const TEACHING = `<script src="${pathToFileURL(join(root, 'dist/snake-teaching.js'))}"></script>`;
export const GAME = `<script src="${scriptUrl}"></script>`;
const VIEWPORT = '<meta name="viewport" content="width=device-width, initial-scale=1">';

/** `open` is what `useBrowser` gives. */
export const opener = (open) => async (markup, options) => {
  const opened = await open(filePage(`<!doctype html><meta charset="utf-8">${VIEWPORT}${TEACHING}${markup}`), options);
  await drawn(opened.page);
  return opened;
};

export const button = (page, name) => page.getByRole('button', { name, exact: true }).first();

/** Whether all of it is on screen, with nothing over its middle. */
export const isInView = (locator) =>
  locator.evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const atMiddle = element.getRootNode().elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight + 0.5 && element.contains(atMiddle);
  });

export async function outOfView(page, selectors) {
  const seen = await Promise.all(selectors.map((selector) => isInView(page.locator(selector).first())));
  return selectors.filter((_, place) => !seen[place]);
}

// For tests that put the built widget in somebody else's page.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { root, serve } from './pages.js';

export const SCRIPT = '<script src="/snake-game.js"></script>';
/** With this the clock never ticks during a test. */
export const STILL = 'seed="7" tick-ms="60000"';

/** The first code under a heading of docs/embedding.md, or the first in one language. */
export function recipe(heading, language = '\\w+') {
  const manual = readFileSync(join(root, 'docs/embedding.md'), 'utf8');
  return manual.split(`\n## ${heading}\n`)[1].match(RegExp(`\`{3}${language}\\n([^]*?)\\n\`{3}`))[1];
}

/** Serves a page with the classic script beside it, and returns its address. */
export async function site(markup, { headers, routes } = {}) {
  const script = readFileSync(join(root, 'dist/snake-game.js'), 'utf8');
  return `${await serve({ '/': { body: `<!doctype html>${markup}`, headers }, '/snake-game.js': script, ...routes })}/`;
}

/** Waits until sizes have been measured and drawn. */
export const drawn = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });

export const snapshotOf = (game) => game.evaluate((element) => element.snapshot());

export const pictureOf = async (target) => PNG.sync.read(await target.screenshot());

/** A picture's pixels, each as 0xRRGGBB. */
export const pixelsOf = ({ data }) => Array.from({ length: data.length / 4 }, (_, at) => data.readUIntBE(at * 4, 3));

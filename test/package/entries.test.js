// What an application gets from the import of one element, or of one language.
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { manifest } from '../../scripts/build/manifest.js';
import { bundle } from '../support/app.js';
import { drawn } from '../support/host.js';
import { serve, useBrowser } from '../support/pages.js';

const open = useBrowser();
const TAGS = manifest().modules.map(({ declarations: [{ tagName }] }) => tagName);

/** The public elements that each one is made of. */
const PARTS = {
  'snake-game': ['console-screen', 'queue-visualizer', 'deck-visualizer', 'grid-visualizer'],
  'snake-race': ['console-screen'],
  'snake-lab': ['console-screen'],
  'console-program': ['console-screen', 'queue-visualizer'],
};
/** So that every panel is drawn. */
const ATTRIBUTES = {
  'snake-game': 'panels="screen controls queue deck grid code cost" show="numbers array search"',
  'queue-visualizer': 'show="array buttons code"',
};

async function openApp(main, markup) {
  const page = `<!doctype html>${markup}<script type="module" src="app.js"></script>`;
  return open(await serve({ '/': page, ...(await bundle({ 'main.js': main })) }));
}

it.each(TAGS)('elements/%s registers that element and all that it draws, and no other', async (tag) => {
  const { page, problems } = await openApp(
    `import 'snake-classroom/elements/${tag}';`,
    `<${tag} ${ATTRIBUTES[tag] ?? ''}></${tag}>`,
  );
  await page.locator(`${tag} .root`).first().waitFor({ state: 'attached' });
  await drawn(page);
  const registered = await page.evaluate((tags) => tags.filter((each) => customElements.get(each)), TAGS);
  expect(registered.sort()).toEqual([tag, ...(PARTS[tag] ?? [])].sort());
  expect(await page.locator(':not(:defined)').count()).toBe(0);
  expect(problems).toEqual([]);
});

it('an element is in English until its language is imported, and then changes by itself', async () => {
  const { page, problems } = await openApp(
    `import 'snake-classroom/elements/queue-visualizer';
    window.loadPolish = () => import('snake-classroom/locales/pl').then(() => {});`,
    '<queue-visualizer lang="pl-PL" show="array buttons code"></queue-visualizer>',
  );
  await page.getByRole('button', { name: 'Enqueue' }).click();
  expect(await page.locator('.outer').getAttribute('lang')).toBe('en');
  await page.evaluate('loadPolish()');
  await page.getByRole('button', { name: 'Podejrzyj' }).waitFor();
  await page.getByText('zwróć element').waitFor();
  expect(await page.locator('queue-visualizer').evaluate((queue) => queue.peek())).toBe('A');
  expect(problems).toEqual([]);
});

it('a bundled game’s embed code names the classic script', async () => {
  const { page } = await openApp(
    "import 'snake-classroom/elements/snake-game';",
    '<snake-game controls="share"></snake-game>',
  );
  await page.getByRole('button', { name: 'Share' }).click();
  expect(await page.locator('dialog textarea').last().inputValue()).toContain('<script src="snake-game.js">');
});

it('one queue costs less than half of the game with its languages', async () => {
  const sizeOf = async (name) => gzipSync((await bundle({ 'main.js': `import '${name}';` }))['/app.js']).length;
  expect(await sizeOf('snake-classroom/elements/queue-visualizer')).toBeLessThan((await sizeOf('snake-classroom')) / 2);
});

import { compile } from 'svelte/compiler';
import { beforeAll, describe, expect, it } from 'vitest';
import { compileScript, parse } from 'vue/compiler-sfc';
import { bundle } from '../support/app.js';
import { drawn, recipe, SCRIPT, site, snapshotOf } from '../support/host.js';
import { sample } from '../support/matrix.js';
import { useBrowser } from '../support/pages.js';

const open = useBrowser();
const IMPORT = "import 'snake-classroom';";

const openApp = async (routes) =>
  open(await site('<main></main><script type="module" src="app.js"></script>', { routes }));

const compilerOptions = { isCustomElement: (tag) => tag === 'snake-game' };

/** Each makes a project from its recipe, with a global `show(props)` that renders it. */
const PROJECTS = {
  React: (source) => ({
    'lesson.jsx': source,
    'main.js': `import { createElement } from 'react'; import { createRoot } from 'react-dom/client';
      import { flushSync } from 'react-dom'; import Lesson from './lesson.jsx';
      const root = createRoot(document.querySelector('main'));
      window.show = (props) => flushSync(() => root.render(createElement(Lesson, props)));`,
  }),
  Vue: (source) => ({
    'lesson.js': compileScript(parse(source, { templateParseOptions: compilerOptions }).descriptor, {
      id: 'lesson',
      inlineTemplate: true,
      templateOptions: { compilerOptions },
    }).content,
    'main.js': `import { h, render } from 'vue'; import Lesson from './lesson.js';
      window.show = (props) => render(h(Lesson, props), document.querySelector('main'));`,
  }),
  Svelte: (source) => ({
    'lesson.js': compile(source, {}).js.code,
    'main.js': `import { createClassComponent } from 'svelte/legacy'; import component from './lesson.js';
      let app;
      window.show = (props) => {
        if (app) app.$set(props);
        else app = createClassComponent({ component, props, target: document.querySelector('main') });
      };`,
  }),
};

it('runs the recipe for one element', async () => {
  const { page, problems } = await openApp(await bundle({ 'main.js': recipe('One element') }));
  await page.getByRole('button', { name: 'Pobierz' }).click();
  expect([await page.locator('queue-visualizer').evaluate((queue) => queue.peek()), problems]).toEqual(['B', []]);
});

it('runs the bundler recipe', async () => {
  const { page, problems } = await openApp(await bundle({ 'main.js': recipe('A bundler') }));
  expect(await page.locator('snake-game').evaluate((game) => game.toReplay())).toMatch(/seed=7.*tick=3/);
  await page.getByRole('button', { name: 'Tick forward' }).click();
  expect(await snapshotOf(page.locator('snake-game'))).toMatchObject({ tick: 4 });
  expect(problems).toEqual([]);
});

describe.each(Object.keys(PROJECTS))('%s', (framework) => {
  // Late registration is the harder case, and the bundler recipe covers the other.
  describe.each(sample(['before', 'after'], (when) => when === 'after'))(
    'with the elements registered %s the first render',
    (when) => {
      let scripts;
      beforeAll(async () => {
        const source = recipe(framework);
        expect(source).toContain(IMPORT);
        scripts = await bundle(PROJECTS[framework](when === 'before' ? source : source.replace(IMPORT, '')));
      });

      it('sets, changes and clears properties, and hears events', async () => {
        const { page, problems } = await openApp(scripts);
        const game = page.locator('snake-game');
        const show = (props) => page.evaluate((given) => window.show(given), props);
        const state = async () => {
          await drawn(page);
          return game.evaluate((element) => ({
            seed: Number(new URLSearchParams(element.toReplay()).get('seed')),
            capacity: element.snapshot().queue.capacity,
            speed: element.shadowRoot.querySelector('select').value,
            playing: element.playing,
            error: element.error,
          }));
        };

        await show({ seed: 7, capacity: 9, tickMs: 50_000, autoplay: false });
        if (when === 'after') await page.addScriptTag({ url: '/snake-game.js' });
        expect(await state()).toEqual({ seed: 7, capacity: 9, speed: '0.02 ticks/s', playing: false, error: null });

        await game.evaluate((element) => element.step(2));
        await expect.poll(() => page.locator('output').textContent()).toBe('2');

        await show({ seed: 0, capacity: 11, tickMs: 25_000, autoplay: true });
        await expect.poll(state).toEqual({ seed: 0, capacity: 11, speed: '0.04 ticks/s', playing: true, error: null });

        await show({ seed: 5, capacity: null, tickMs: null, autoplay: null });
        const cleared = await state();
        await page.evaluate(() =>
          document
            .querySelector('main')
            .replaceChildren(Object.assign(document.createElement('snake-game'), { seed: 5 })),
        );
        expect(cleared).toEqual(await state());
        expect(problems).toEqual([]);
      });
    },
  );
});

describe('the slides recipe, in reveal.js', () => {
  async function openDeck() {
    const opened = await open(
      await site(`${SCRIPT}
      <link rel="stylesheet" href="/node_modules/reveal.js/dist/reveal.css">
      <div class="reveal"><div class="slides">${recipe('Slides')}<section>The end</section></div></div>
      <script src="/node_modules/reveal.js/dist/reveal.js"></script>`),
      { viewport: { width: 800, height: 560 } },
    );
    await opened.page.evaluate(() => window.Reveal.initialize({ transition: 'none' }));
    await drawn(opened.page);
    return { ...opened, game: opened.page.locator('snake-game') };
  }
  const deckState = (page) =>
    page.evaluate(() => {
      const { indexh, paused, overview } = window.Reveal.getState();
      return { indexh, paused, overview, help: !!document.querySelector('.r-overlay') };
    });

  it('keeps the keys that it handles, and leaves the rest to the deck', async () => {
    const { page, game, problems } = await openDeck();
    const atFirst = { indexh: 0, paused: false, overview: false, help: false };
    await game.evaluate((element) => {
      element.tickMs = 60_000;
    });
    await page.getByRole('application', { name: 'Snake board' }).click();
    for (const key of ['ArrowDown', 'ArrowRight', 'Space', '.', '.', '?']) await page.keyboard.press(key);
    await page.getByRole('dialog').waitFor();
    await page.keyboard.press('Escape');
    expect(await snapshotOf(game)).toMatchObject({ tick: 2, direction: 'right' });
    expect(await deckState(page)).toEqual(atFirst);

    await page.keyboard.press('PageDown');
    expect(await deckState(page)).toEqual({ ...atFirst, indexh: 1 });
    await drawn(page);
    await page.keyboard.press('ArrowLeft');
    expect(await deckState(page)).toEqual(atFirst);
    expect(problems).toEqual([]);
  });

  it('waits while its slide is hidden', async () => {
    const { page, game } = await openDeck();
    await page.evaluate(() => window.Reveal.next());
    await drawn(page);
    await page.clock.install();
    await game.evaluate((element) => Object.assign(element, { tickMs: 10 }).play());
    await page.clock.runFor(300);
    expect((await snapshotOf(game)).tick).toBe(0);
    await page.evaluate(() => window.Reveal.prev());
    await expect.poll(async () => (await snapshotOf(game)).tick).toBeGreaterThan(0);
  });

  it('fits the slide, and a click hits the right cell under its scaling', async () => {
    const { page, game } = await openDeck();
    expect(await page.evaluate(() => window.Reveal.getScale())).toBeLessThan(0.9);
    expect(await game.evaluate((element) => element.offsetHeight)).toBeLessThan(700);
    const board = await page.locator('console-screen .glass').boundingBox();
    for (const [x, y] of [
      [0, 0],
      [15, 9],
      [11, 2],
    ]) {
      await page.mouse.click(board.x + (board.width * (x + 0.5)) / 16, board.y + (board.height * (y + 0.5)) / 10);
      const mark = page.locator('console-screen .pointed');
      expect([await mark.getAttribute('x'), await mark.getAttribute('y')]).toEqual([`${x * 6.25}%`, `${y * 10}%`]);
    }
  });
});

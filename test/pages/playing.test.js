import { describe, expect, it } from 'vitest';
import { everyThird, sample } from '../support/matrix.js';
import { filePage, scriptUrl, serve, useBrowser } from '../support/pages.js';

const open = useBrowser();
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** A page on disk, with the game as `window.game`. */
const openGame = (attributes, contextOptions) =>
  open(
    filePage(`<!doctype html>
  <meta name="viewport" content="width=device-width"><script src="${scriptUrl}"></script>
  <snake-game id="game" ${attributes}></snake-game><div style="height: 400vh"></div>`),
    contextOptions,
  );

const stateOf = (page) => page.evaluate(() => ({ ...window.game.snapshot(), playing: window.game.playing }));
const headings = (page, ticks) =>
  page.evaluate(
    (length) => Array.from({ length }, () => (window.game.step(), window.game.snapshot().direction)),
    ticks,
  );

describe('playing from a page on disk', () => {
  it('is won when a 4×2 board is full', async () => {
    const { page, problems } = await openGame('cols="4" rows="2" pilot="cycle" tick-ms="1" autoplay');
    await expect.poll(() => stateOf(page)).toMatchObject({ status: 'won', playing: false, food: [] });
    expect((await stateOf(page)).body).toHaveLength(8);
    expect(problems).toEqual([]);
  });

  it.each(['deal', 'retry'])('puts the food on the one free cell for 1,000 seeds, by %s', async (placement) => {
    const { page } = await openGame(`cols="4" rows="2" pilot="cycle" placement="${placement}"`);
    const covered = await page.evaluate(() =>
      Array.from({ length: 1000 }, (_, seed) => {
        const { game } = window;
        game.seed = seed;
        while (game.snapshot().body.length < 7 && game.snapshot().status === 'alive') game.step();
        const { body, food } = game.snapshot();
        return `${food.length} food, ${new Set([...body, ...food].map(({ x, y }) => y * 4 + x)).size} cells`;
      }),
    );
    expect([...new Set(covered)]).toEqual(['1 food, 8 cells']);
  });

  it('makes two turns on two ticks from Up and Left within one', async () => {
    const { page } = await openGame('seed="1"');
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await page.locator('snake-game').press('ArrowUp');
    await page.keyboard.press('ArrowLeft');
    for (const [tick, direction] of [
      [1, 'up'],
      [2, 'left'],
    ]) {
      await page.clock.runFor(260);
      expect(await stateOf(page)).toMatchObject({ tick, direction, status: 'alive' });
    }
  });

  it('repeats every state and picture after rewinding across a meal, a wrap, a doubling and death', async () => {
    const { page } = await openGame('seed="3" cols="6" rows="4" capacity="6" pilot="greedy"', {
      reducedMotion: 'reduce',
    });
    const [first, back, again] = await page.evaluate(async () => {
      const { game } = window;
      const look = async () => {
        await new Promise((resolve) => setTimeout(resolve));
        const panels = ['narration', 'queue', 'deck', 'grid'].map((part) =>
          game.shadowRoot.querySelector(`[part~=${part}]`),
        );
        const screen = game.shadowRoot.querySelector('console-screen').toText();
        return { ...game.snapshot(), screen, panels: panels.map((panel) => (panel.shadowRoot ?? panel).textContent) };
      };
      const walk = async (by, isDone) => {
        const states = [await look()];
        while (!isDone(states.at(-1))) {
          game.step(by);
          states.push(await look());
        }
        return states;
      };
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      const hasEnded = ({ status }) => status !== 'alive';
      return [await walk(1, hasEnded), await walk(-1, ({ tick }) => tick === 0), await walk(1, hasEnded)];
    });
    expect(first.at(-1).status).toBe('over');
    expect(first.at(-1).queue.capacity).toBeGreaterThan(6);
    expect(first.some(({ queue }) => queue.kk < queue.pk)).toBe(true);
    expect(back.reverse()).toEqual(first);
    expect(again).toEqual(first);
  });

  const absences = {
    // A headless browser never hides a tab.
    'the tab is hidden': (hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    },
    'it is scrolled away': (isAway) =>
      new Promise((resolve) => {
        scrollTo(0, isAway ? 9999 : 0);
        // Observers are told in the order they were made, so the game's has heard before this one.
        new IntersectionObserver(() => resolve()).observe(window.game);
      }),
  };
  it.each(Object.keys(absences))('waits while %s, and owes no ticks', async (absence) => {
    const { page } = await openGame('pilot="cycle"');
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await page.evaluate(() => window.game.play());
    await page.clock.runFor(600);
    await page.evaluate(absences[absence], true);
    await page.clock.runFor(60_000);
    expect(await stateOf(page)).toMatchObject({ tick: 2, playing: true });
    await page.evaluate(absences[absence], false);
    await page.clock.runFor(600);
    expect(await stateOf(page)).toMatchObject({ tick: 4, playing: true });
  });

  const layouts = [
    ['AZERTY', 'zqsd'],
    ['Dvorak', ',aoe'],
    ['Russian', 'цфыв'],
  ];
  it.each(everyThird(layouts))('steers by the WASD places on %s', async (_, letters) => {
    const { page } = await openGame('seed="1" tick="3" tick-ms="60000"');
    const session = await page.context().newCDPSession(page);
    await page.focus('snake-game');
    for (const [place, direction] of ['up', 'left', 'down', 'right'].entries()) {
      const code = `Key${'WASD'[place]}`;
      await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key: letters[place], code });
      expect(await headings(page, 2)).toEqual([direction, direction]);
    }
  });

  it('takes a double click in a menu as one choice', async () => {
    const { page } = await openGame('preset="arcade" menus seed="1"');
    await page.getByRole('button', { name: 'Start', exact: true }).dblclick();
    await page.getByRole('button', { name: 'Normal' }).waitFor();
    expect(await stateOf(page)).toMatchObject({ playing: false });
  });

  it('opens a link to a game far down the page with that game in view', async () => {
    const games = '<snake-game></snake-game><p style="height: 300vh"></p>'.repeat(3);
    const url = filePage(`<!doctype html><script defer src="${scriptUrl}"></script>${games}`);
    const { page } = await open(`${url}#game=2&v=1&seed=7&tick=3`);
    const linked = page.locator('snake-game').nth(1);
    await expect.poll(async () => Math.abs((await linked.boundingBox()).y)).toBeLessThan(2);
  });

  it('fires snake-error late enough for a script at the foot of the page', async () => {
    const { page, problems } = await open(
      filePage(`<!doctype html><script src="${scriptUrl}"></script>
      <snake-game cols="1"></snake-game><script src="${scriptUrl}"></script>
      <script>addEventListener('snake-error', ({ detail }) => (document.title = detail.message));</script>`),
    );
    await expect.poll(() => page.title()).toContain('cols="1"');
    expect(problems).toEqual([]);
  });
});

describe('playing by touch', () => {
  it('steers by pad and by swipe', async () => {
    const { page } = await openGame('seed="1" tick-ms="60000"', PHONE);
    await page.getByRole('button', { name: 'up', exact: true }).tap();
    expect(await headings(page, 1)).toEqual(['up']);

    const session = await page.context().newCDPSession(page);
    const box = await page.locator('console-screen .glass').boundingBox();
    const touch = (type, ...points) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map(([x, y]) => ({ x: box.x + x, y: box.y + y })),
      });
    await touch('touchStart', [40, 40]);
    for (const point of [
      [70, 40],
      [100, 40],
      [100, 70],
      [100, 100],
    ])
      await touch('touchMove', point);
    await touch('touchEnd');
    expect(await headings(page, 2)).toEqual(['right', 'down']);
  });

  it('says that an arrow button starts the game, since a swipe up scrolls the page', async () => {
    const { page } = await openGame('seed="1"', PHONE);
    expect(await page.locator('[part=narration]').innerText()).toMatch(/rear\. Tap an arrow button to start\.$/);
  });

  it('keeps a tapped cell lit when the tap takes the focus from a panel', async () => {
    const { page } = await openGame('seed="1"', PHONE);
    await page.locator('queue-visualizer [role=option]').first().tap();
    await page.getByRole('button', { name: 'Grid' }).tap();
    await page.locator('grid-visualizer [data-index="82"]').tap();
    await expect
      .poll(() => page.locator('queue-visualizer [role=option].lit .value').allTextContents())
      .toEqual(['2,5']);
  });

  const presets = sample(['classroom', 'digits', 'arcade', 'turbo', 'worm'], (name) =>
    ['arcade', 'worm'].includes(name),
  );
  it.each(presets)('runs the menus of %s from title to play again', async (preset) => {
    const { page, problems } = await openGame(`preset="${preset}" menus seed="1" tick-ms="60000"`, PHONE);
    const tap = (name) => page.locator('[part~=screen]').getByRole('button', { name }).tap();
    const expectPlaying = async () => {
      if (preset === 'arcade') await tap('Easy');
      await expect.poll(() => stateOf(page)).toMatchObject({ status: 'alive', playing: true });
    };
    await tap('Start');
    await expectPlaying();
    expect(await page.evaluate(() => (window.game.step(500), window.game.snapshot().status))).toBe('over');
    await tap('Play again');
    await expectPlaying();
    expect(problems).toEqual([]);
  });
});

describe('sharing', () => {
  it('gives a link and an embed code that open the same game in a fresh page', async () => {
    const origin = await serve({
      '/lesson': `<!doctype html><script src="/dist/snake-game.js"></script>
        <snake-game></snake-game><snake-game pilot="greedy" tick="20"></snake-game>`,
    });
    const { page } = await open(`${origin}/lesson`, { permissions: ['clipboard-read', 'clipboard-write'] });
    const replays = (each) => each.locator('snake-game').evaluateAll((games) => games.map((game) => game.toReplay()));
    const [, replay] = await replays(page);
    const copy = async (name) => {
      await page.getByRole('button', { name: `Copy: ${name}` }).click();
      return page.evaluate(() => navigator.clipboard.readText());
    };
    await page.getByRole('button', { name: 'More' }).nth(1).click();
    await page.getByRole('button', { name: 'Share' }).click();
    const [link, embed] = [await copy('Link'), await copy('Embed code')];

    expect(await replays((await open(link)).page)).toEqual([expect.stringMatching(/tick=0$/), replay]);
    expect(embed).toContain(`<script src="${origin}/dist/snake-game.js">`);
    const embedded = await open(filePage(`<!doctype html>${embed}`));
    expect([await replays(embedded.page), embedded.problems]).toEqual([[replay], []]);
  });
});

import { execFileSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { drawn, recipe, SCRIPT, site, snapshotOf, STILL } from '../support/host.js';
import { root, useBrowser } from '../support/pages.js';

const open = useBrowser();
const GAME = `<snake-game id="game" ${STILL}></snake-game>`;
const PANELS = ['console-screen', 'queue-visualizer', 'deck-visualizer', 'grid-visualizer']
  .map((tag) => `<${tag} for="game"></${tag}>`)
  .join('');
const push = (page, name) => page.getByRole('button', { name, exact: true }).first().click();

describe('the script', () => {
  const MARKUP = `<queue-visualizer id="queue" for="game"></queue-visualizer>${GAME}`;
  const script = (attribute) => SCRIPT.replace('src', `${attribute} src`);

  it.each([
    ['in the head', `<head>${SCRIPT}</head><body>${MARKUP}`],
    ['after the markup', MARKUP + SCRIPT],
    ['twice', SCRIPT + MARKUP + SCRIPT],
    ...['defer', 'async', 'type="module"'].map((attribute) => [`with ${attribute}`, script(attribute) + MARKUP]),
  ])('works %s', async (_, markup) => {
    const { page, problems } = await open(await site(markup));
    await push(page, 'Tick forward');
    const { tick, queue } = await snapshotOf(page.locator('#game'));
    expect(tick).toBe(1);
    expect(await page.locator('#queue').evaluate(({ kk, error }) => ({ kk, error }))).toEqual({
      kk: queue.kk,
      error: null,
    });
    expect(problems).toEqual([]);
  });

  it('keeps properties set before registration, and lets later ones win', async () => {
    const { page } = await open(await site(''));
    await page.evaluate(() => {
      window.early = Object.assign(document.createElement('snake-game'), { seed: 7, capacity: 9, autoplay: false });
    });
    await page.addScriptTag({ url: '/snake-game.js' });
    expect(
      await page.evaluate(() => {
        const game = document.body.appendChild(window.early);
        const { seed } = game;
        game.capacity = 12;
        return [seed, game.toReplay().includes('seed=7'), game.snapshot().queue.capacity, game.playing];
      }),
    ).toEqual([7, true, 12, false]);
  });

  it.each(
    ['', '/teaching', '/engine', '/locales/pl', '/dist/snake-game.js', '/dist/snake-teaching.js'].map(
      (path) => `snake-classroom${path}`,
    ),
  )('%s can be imported in plain Node', (path) => {
    const code = `await import('${path}'); console.log('imported');`;
    expect(execFileSync(process.execPath, ['--input-type=module', '-e', code], { cwd: root, encoding: 'utf8' })).toBe(
      'imported\n',
    );
  });
});

describe('under the Content Security Policy of the recipe', () => {
  const [header, policy] = recipe('Content Security Policy').split(': ');

  it('shows everything with no violation, no request, no cookie and nothing stored', async () => {
    const markup = `${SCRIPT}${GAME}${PANELS}<queue-visualizer ops="+A -"></queue-visualizer>`;
    const { page, problems } = await open('about:blank');
    const requests = [];
    page.on('request', (request) => requests.push(new URL(request.url()).pathname));
    await page.goto(await site(markup, { headers: { [header]: policy } }));
    await push(page, 'Watch the deal');
    for (const dialog of ['Share', 'Keys']) {
      await push(page, 'More');
      await push(page, dialog);
      await push(page, 'Close');
    }
    const presets = ['digits', 'arcade', 'turbo', 'worm'].map((preset) => ({ preset }));
    for (const change of [{ cols: 99, placement: 'retry' }, ...presets, { menus: true, lang: 'zh', tick: 0 }]) {
      await page.locator('#game').evaluate((game, given) => Object.assign(game, { tick: 3 }, given), change);
      await drawn(page);
    }
    expect(problems).toEqual([]);
    expect(requests.filter((path) => path !== '/favicon.ico')).toEqual(['/', '/snake-game.js']);
    expect(await page.context().storageState({ indexedDB: true })).toEqual({ cookies: [], origins: [] });
    expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
    await expect(page.evaluate(() => document.body.insertAdjacentHTML('beforeend', '<p>'))).rejects.toThrow(
      'TrustedHTML',
    );
  });

  it('loads twice where duplicates are allowed', async () => {
    const headers = { [header]: `${policy} 'allow-duplicates'` };
    const { page, problems } = await open(await site(SCRIPT + GAME + SCRIPT, { headers }));
    await push(page, 'Tick forward');
    expect(problems).toEqual([]);
  });
});

it('gives keys to the focused widget alone, on a long page with a text field', async () => {
  const { page } = await open(await site(`${SCRIPT}${GAME}<input id="field">${GAME}<div style="height: 300vh"></div>`));
  const games = page.locator('snake-game');
  const states = () => games.evaluateAll((all) => all.map((game) => [game.currentTick, game.playing]));
  await page.evaluate(() => {
    window.heard = [];
    addEventListener('keydown', (event) => window.heard.push(event.defaultPrevented ? 'prevented' : event.key));
  });

  await page.getByRole('application').first().click();
  for (const key of ['ArrowDown', 'Space', '.', 'Space', 'Control+d', 'Alt+ArrowUp', 'F2'])
    await page.keyboard.press(key);
  await drawn(page);
  expect(await states()).toEqual([
    [1, true],
    [0, false],
  ]);
  expect(await page.evaluate(() => [scrollY, ...window.heard])).toEqual([0, 'Control', 'd', 'Alt', 'ArrowUp', 'F2']);

  await page.locator('#field').pressSequentially('wasd .,?');
  expect(await page.locator('#field').inputValue()).toBe('wasd .,?');
  await page.keyboard.press('Tab');
  await page.keyboard.press('.');
  expect(await states()).toEqual([
    [1, true],
    [1, false],
  ]);
});

describe('the iframe recipe', () => {
  async function openFrame(markup) {
    const routes = { '/snake.html': recipe('Plain HTML') };
    const { page } = await open(await site(markup, { routes }));
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    return { page, frame: page.frameLocator('iframe'), errors };
  }
  const IFRAME = recipe('A site that strips scripts');

  it('frames the plain page, at the game that its address names', async () => {
    const { frame } = await openFrame(IFRAME);
    expect(await snapshotOf(frame.locator('snake-game'))).toMatchObject({ tick: 4, direction: 'up' });
    await push(frame, 'Full screen');
    await expect.poll(() => frame.locator('snake-game:fullscreen').count()).toBe(1);
  });

  it('plays with scripts alone allowed, and says what it cannot do', async () => {
    const { page, frame, errors } = await openFrame(IFRAME.replace(/ allow=".*?"/, ''));
    await push(frame, 'Full screen');
    await frame.getByText('does not allow full screen').waitFor();
    await push(frame, 'Close');
    await push(frame, 'More');
    await push(frame, 'Share');
    await push(frame, 'Copy: Link');
    await frame.getByText('The text is selected').waitFor();
    await push(frame, 'Close');
    await frame.getByRole('application').click();
    await page.keyboard.press('ArrowLeft');
    await expect.poll(() => snapshotOf(frame.locator('snake-game'))).toMatchObject({ direction: 'left' });
    expect(errors).toEqual([]);
  });
});

it('is collected after removal, in play or with a dialog open', async () => {
  const { page } = await open(await site(SCRIPT));
  await page.evaluate((markup) => {
    document.body.innerHTML = markup;
  }, `${GAME}${PANELS}<snake-game menus></snake-game><snake-game pilot="cycle" autoplay></snake-game>`);
  await drawn(page);
  await page.evaluate(async () => {
    const { game } = window;
    game.play();
    game.shadowRoot.querySelector('[aria-label=Share]').click();
    await new Promise(requestAnimationFrame);
    game.play();
    window.removed = [...document.body.children].map((element) => new WeakRef(element));
    document.body.replaceChildren();
  });
  await expect
    .poll(async () => {
      await drawn(page);
      await page.requestGC();
      return page.evaluate(() => window.removed.map((reference) => reference.deref()?.localName));
    })
    .toEqual(Array(7).fill(undefined));
});

import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { filePage, scriptUrl, serve, useBrowser } from '../support/pages.js';

const open = useBrowser();
const script = readFileSync(new URL(scriptUrl), 'utf8');
const pageWith = (src, head = '') =>
  `<!doctype html>${head}<script src="${src}"></script><snake-game seed="7" moves="R3" tick="3"></snake-game>`;

/** The markup of every shadow root on the page, without Lit's markers, which differ from load to load. */
async function rendered(url) {
  const { page } = await open(url);
  const markup = await page.locator('*').evaluateAll((all) => all.map((element) => element.shadowRoot?.innerHTML));
  return markup.join('').replace(/<!--.*?-->/g, '');
}

function servedAs(charset, body) {
  return serve({
    '/': { body: pageWith('/game.js'), headers: { 'content-type': `text/html; charset=${charset}` } },
    '/game.js': { body, headers: { 'content-type': `text/javascript; charset=${charset}` } },
  });
}

describe('the classic script', () => {
  it.each([
    ['a page on disk with no charset', () => filePage(pageWith(scriptUrl))],
    ['a page on disk in Big5', () => filePage(pageWith(scriptUrl, '<meta charset="big5">'))],
    ['a server that calls it windows-1250', () => servedAs('windows-1250', script)],
  ])('reads the same from %s', async (_, address) => {
    expect(await rendered(await address())).toBe(await rendered(await servedAs('utf-8', script)));
  });

  it('owes that to its byte order mark', async () => {
    const withoutMark = await rendered(await servedAs('windows-1250', script.replace(/^\uFEFF/, '')));
    expect(withoutMark).not.toBe(await rendered(await servedAs('utf-8', script)));
  });

  it.each(['snake-game.js', 'snake-teaching.js'])("as %s, adds no global but Lit's own bookkeeping", async (name) => {
    const { page } = await open(filePage('<!doctype html>'));
    const globals = () => page.evaluate(() => Object.keys(window));
    const before = await globals();
    await page.addScriptTag({ url: new URL(name, scriptUrl).href });
    const added = (await globals()).filter((name) => !before.includes(name));
    expect(added.sort()).toEqual([
      'litElementVersions',
      'litHtmlVersions',
      'litPropertyMetadata',
      'reactiveElementVersions',
    ]);
  });
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseAst, Visitor } from 'vite';
import { describe, expect, it } from 'vitest';
import { recipe, site } from '../support/host.js';
import { root, useBrowser } from '../support/pages.js';

const open = useBrowser();
const read = (path) => readFileSync(join(root, path), 'utf8');

const { modules } = JSON.parse(read('custom-elements.json'));
const TAGS = modules.flatMap(({ declarations }) => declarations.map(({ tagName }) => tagName));
const SENTENCE = 'This browser is too old to show this activity. Open the page in a newer one.';
const TEACHING = '<script src="/dist/snake-teaching.js"></script>';

/** Each takes from Chromium what an older browser lacks. */
const OLDER = {
  'Firefox 109': 'CSS.supports = (property) => !property.includes("container");',
  'Safari 16.3': 'delete Document.prototype.adoptedStyleSheets; delete ShadowRoot.prototype.adoptedStyleSheets;',
  'Safari 15': `CSS.supports = () => false;
    delete Document.prototype.adoptedStyleSheets; delete CSSStyleSheet.prototype.replace;
    for (const name of ['at', 'findLast', 'findLastIndex', 'toSorted', 'toReversed', 'with']) delete Array.prototype[name];
    for (const name of ['structuredClone', 'BroadcastChannel', 'HTMLDialogElement']) delete window[name];
    delete Object.hasOwn; delete String.prototype.at;`,
};

const shownText = (element) => element.shadowRoot.textContent;

describe('an older browser', () => {
  it.each(Object.keys(OLDER))('like %s gets a sentence in place of each element', async (browser) => {
    const elements = TAGS.map((tag) => `<${tag}></${tag}>`).join('');
    const { page, problems } = await open(await site(`<script>${OLDER[browser]}</script>${TEACHING}${elements}`));
    expect(TAGS).toContain('snake-lab');
    for (const tag of TAGS) {
      expect(await page.locator(tag).evaluate(shownText), tag).toBe(SENTENCE);
      expect(await page.locator(`${tag} p`).isVisible(), tag).toBe(true);
    }
    expect(problems).toEqual([]);
  });

  it('gets it in the language of the page', async () => {
    const words = { 'pl-PL': 'za stara', ru: 'старый', zh: '太旧', 'zh-TW': '太舊', fr: 'too old' };
    const games = Object.keys(words).map((lang) => `<div lang="${lang}"><snake-game></snake-game></div>`);
    const { page } = await open(await site(`<script>${OLDER['Firefox 109']}</script>${TEACHING}${games.join('')}`));
    for (const [lang, word] of Object.entries(words)) {
      expect(await page.locator(`div[lang=${lang}] snake-game`).evaluate(shownText)).toContain(word);
    }
  });

  it.each(['dist/snake-game.js', 'dist/snake-teaching.js'])('can parse %s, as far back as Safari 15', (path) => {
    const tooNew = [];
    let privateNames = 0;
    new Visitor({
      StaticBlock: () => tooNew.push('a static block'),
      Literal({ regex }) {
        if (regex && (/\(\?<[=!]/.test(regex.pattern) || /[dv]/.test(regex.flags))) tooNew.push(regex.pattern);
      },
      PrivateIdentifier: () => privateNames++,
    }).visit(parseAst(read(path)));
    expect(tooNew).toEqual([]);
    expect(privateNames, '#private members, which are faster than their imitation').toBeGreaterThan(100);
  });
});

describe('the text inside the recipe’s tag', () => {
  const page = recipe('Plain HTML');

  it('shows where the script cannot be parsed', async () => {
    const opened = await open(await site(page, { routes: { '/snake-game.js': 'syntax from the future' } }));
    expect(await opened.page.locator('body').innerText()).toContain('newer browser');
  });

  it('is hidden where the script runs', async () => {
    const opened = await open(await site(page));
    await opened.page.getByRole('button', { name: 'Tick forward' }).waitFor();
    expect(await opened.page.locator('body').innerText()).not.toContain('newer browser');
  });
});

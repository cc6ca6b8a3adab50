// Python takes seconds to start, and Clang longer. Tests that only run code share one page, which keeps both ready.
import { chromium } from 'playwright';
import { afterAll, afterEach, beforeAll, expect, onTestFinished } from 'vitest';
import { chromiumOptions } from './find-browser.js';
import { pageWith } from './lab.js';
import { startServer } from './pages.js';

const problems = [];
let opening;
let mounts = 0;

/** It lasts as long as the runner's worker, across test files. */
async function openPage() {
  const { origin } = await startServer({ '/': pageWith('<main></main>') });
  const page = await (await chromium.launch(chromiumOptions())).newPage();
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => {
    if (['error', 'warning'].includes(message.type())) problems.push(message.text());
  });
  await page.goto(origin);
  return page;
}

/** Runs in the page. A language is freed with its last element, so a lab stays, where no locator can find it. */
function keepReady(language) {
  window.keepers ??= document.body.appendChild(document.createElement('div')).attachShadow({ mode: 'closed' });
  if (window.keepers.getElementById(language)) return;
  window.keepers.append(Object.assign(document.createElement('snake-lab'), { id: language, codeLanguage: language }));
}

/** `markupFor` is given an id that has no draft yet. */
async function mount(language, markupFor) {
  opening ??= openPage();
  const page = await opening;
  await page.evaluate(keepReady, language);
  await fill(page, markupFor(`mount-${++mounts}`));
  return page;
}

const fill = (page, innerHTML) =>
  page.locator('main').evaluate((main, innerHTML) => void Object.assign(main, { innerHTML }), innerHTML);

const expectNoProblems = () => expect(problems.splice(0)).toEqual([]);

/** Gives the page, with this markup in it until the test ends. Its lab is set to `language`. */
export async function warmLab(language, markup = '<snake-lab></snake-lab>') {
  // Of two attributes with one name, the first counts.
  const page = await mount(language, (id) => markup.replace('<snake-lab', `$& id="${id}" code-language="${language}"`));
  onTestFinished(() => fill(page, '').then(expectNoProblems));
  return page;
}

/** The same for a console program, for all the tests of a file. Returns a function that gives the page. */
export function useWarmProgram(markupFor, language) {
  let page;
  beforeAll(async () => {
    page = await mount(language, markupFor);
  });
  afterEach(expectNoProblems);
  afterAll(() => fill(page, ''));
  return () => page;
}

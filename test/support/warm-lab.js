// Python takes seconds to start, and Clang longer. Tests that only run code share one page, which keeps both ready.
import { chromium } from 'playwright';
import { expect, onTestFinished } from 'vitest';
import { headlessShellOptions } from './find-browser.js';
import { pageWith } from './lab.js';
import { startServer } from './pages.js';

const problems = [];
let opening;
let labsMounted = 0;

/** It lasts as long as the runner's worker, across test files. */
async function openPage() {
  const { origin } = await startServer({ '/': pageWith('<main></main>') });
  const page = await (await chromium.launch(headlessShellOptions())).newPage();
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => {
    if (['error', 'warning'].includes(message.type())) problems.push(message.text());
  });
  await page.goto(origin);
  return page;
}

/** Runs in the page. A language is freed with its last lab, so one stays, where no locator can find it. */
function mount({ markup, language, id }) {
  window.keepers ??= document.body.appendChild(document.createElement('div')).attachShadow({ mode: 'closed' });
  if (!window.keepers.getElementById(language)) {
    const keeper = Object.assign(document.createElement('snake-lab'), { id: language, codeLanguage: language });
    window.keepers.append(keeper);
  }
  const template = Object.assign(document.createElement('template'), { innerHTML: markup });
  const lab = template.content.querySelector('snake-lab');
  // A new id has no draft.
  lab.id = id;
  lab.setAttribute('code-language', language);
  document.querySelector('main').replaceChildren(template.content);
}

/** Gives the page, with this markup alone in it. Its lab is set to `language`. Any error on the page fails the test. */
export async function warmLab(language, markup = '<snake-lab></snake-lab>') {
  opening ??= openPage();
  const page = await opening;
  await page.evaluate(mount, { markup, language, id: `lab-${++labsMounted}` });
  onTestFinished(async () => {
    // A lab that has passed goes on playing its game.
    await page.evaluate(() => document.querySelector('main').replaceChildren());
    expect(problems.splice(0)).toEqual([]);
  });
  return page;
}

// For tests that run in Node and drive Chromium.
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright';
import sirv from 'sirv';
import { afterAll, afterEach, beforeAll, expect, onTestFinished } from 'vitest';
import { chromiumOptions, headlessShellOptions } from './find-browser.js';

export const root = join(import.meta.dirname, '../..');

/** The built classic script, for a page made by `filePage`. */
export const scriptUrl = pathToFileURL(join(root, 'dist/snake-game.js')).href;

const TYPES = { '.js': 'text/javascript', '.css': 'text/css' };

/**
 * Starts one browser for the test file. Returns `open(url, contextOptions)`, which gives `{ page, problems }`:
 * a page that closes with the test, and a live list of its uncaught errors, console errors and warnings.
 */
export function useBrowser(launchOptions) {
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch({ ...headlessShellOptions(), ...launchOptions });
  });
  afterAll(() => browser?.close());

  return async function open(url, contextOptions) {
    const page = await browser.newPage(contextOptions);
    onTestFinished(() => page.close());
    const problems = [];
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('console', (message) => {
      if (['error', 'warning'].includes(message.type())) problems.push(message.text());
    });
    await page.goto(url);
    return { page, problems };
  };
}

/**
 * Serves the checkout on loopback until the test ends, and returns its origin. `routes` adds files by path, each
 * a text or `{ body, headers }`; or a function, which is given what a page posts there.
 */
export async function serve(routes) {
  const { origin, close } = await startServer(routes);
  onTestFinished(close);
  return origin;
}

/** The same, until it is closed. */
export async function startServer(routes = {}) {
  const serveCheckout = sirv(root, { dev: true });
  const allRoutes = { '/favicon.ico': '', ...routes };
  const server = createServer(async (request, response) => {
    const [path] = request.url.split('?');
    const route = allRoutes[path];
    if (route === undefined) return serveCheckout(request, response);
    if (typeof route === 'function') {
      route(await text(request));
      return response.end();
    }
    const { body, headers = {} } = typeof route === 'string' ? { body: route } : route;
    response.setHeader('content-type', `${TYPES[extname(path)] ?? 'text/html'}; charset=utf-8`);
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    response.end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { origin: `http://127.0.0.1:${server.address().port}`, close };
}

/** Opens a server's first page once, for all the tests of a file. Returns a function that gives it. */
export function useOnePage(start) {
  let browser, server, page;
  const errors = [];
  beforeAll(async () => {
    [browser, server] = await Promise.all([chromium.launch(chromiumOptions()), start()]);
    page = await browser.newPage();
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto(server.origin);
  });
  afterEach(() => expect(errors.splice(0)).toEqual([]));
  afterAll(() => Promise.all([browser?.close(), server?.close()]));
  return () => page;
}

/** Saves a page on disk until the test ends, and returns its file:// address. */
export function filePage(html) {
  const folder = mkdtempSync(join(tmpdir(), 'snake-page-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'index.html');
  writeFileSync(path, html);
  return pathToFileURL(path).href;
}

/** Presses a button, and gives the file that it saves. */
export async function downloadBy(button) {
  const [download] = await Promise.all([button.page().waitForEvent('download'), button.click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** Each rule of axe that the page breaks, with the first place where it does. */
export async function axeViolations(page, options) {
  await page.addScriptTag({ path: join(root, 'node_modules/axe-core/axe.min.js') });
  return page.evaluate(async (options) => {
    const { violations } = await window.axe.run({ preload: false, resultTypes: ['violations'], ...options });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].target}`);
  }, options);
}

// Getting Python, and keeping it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runningMessages } from '../../src/i18n/messages/running.js';
import { PROGRAMS } from '../fixtures/lab/all.js';
import { bundle } from '../support/app.js';
import { lab, pageWith, patternOf, run } from '../support/lab.js';
import { root, serve, useBrowser } from '../support/pages.js';

const open = useBrowser();
const { right } = PROGRAMS.queue.python;
const FOLDER = join(root, 'dist/python');
const FILES = readdirSync(FOLDER).filter((name) => name.endsWith('.bin'));

const pythonAt = (path) => Object.fromEntries(FILES.map((name) => [path + name, fileRoute(name)]));
const fileRoute = (name) => ({
  body: readFileSync(join(FOLDER, name)),
  headers: { 'content-type': 'application/octet-stream' },
});
const openLab = async (body = lab('python'), routes = {}, headers = {}) =>
  open(`${await serve({ '/lab.html': { body: pageWith(body), headers }, ...routes })}/lab.html`);
const choosePython = (page) => page.getByRole('combobox').selectOption('Python');

test('it is fetched as soon as it is chosen, with a progress bar, and once for the whole site', async () => {
  const { page, problems } = await openLab(lab(), { '/unit/other.html': pageWith(lab('python')) });
  const fetched = [];
  page.on('request', (request) => request.url().includes('/python/') && fetched.push(request.url().split('/').at(-1)));
  await page.reload();
  expect((await run(page, PROGRAMS.queue.javascript.right.spare)).ok).toBe(true);
  expect(fetched).toEqual([]);

  await page.getByRole('combobox', { name: 'Programming language' }).selectOption('Python');
  const bar = page.getByRole('progressbar', { name: 'Loading Python' });
  await bar.waitFor();
  await bar.waitFor({ state: 'detached' });
  expect(fetched.sort()).toEqual(FILES);

  await page.goto(new URL('/unit/other.html', page.url()).href);
  expect((await run(page, right.spare)).ok).toBe(true);
  expect(fetched).toEqual(FILES);
  expect(problems).toEqual([]);
});

test('a lost connection is told before any run, and Run tries again', async () => {
  const { page } = await openLab(lab());
  await page.route('**/python/*', (route) => route.abort());
  await choosePython(page);
  await page.getByText(/could not be fetched from .*\/dist\/python\//).waitFor();
  await page.unroute('**/python/*');
  expect((await run(page, right.spare)).ok).toBe(true);
});

test.each(['pyodide.asm.wasm.bin', 'pyodide.mjs.bin'])('%s cut short is named, and works once fixed', async (name) => {
  const file = fileRoute(name);
  const whole = file.body;
  file.body = whole.subarray(0, whole.length / 2);
  file.headers['cache-control'] = 'max-age=3600';
  const { page } = await openLab(lab('python'), { [`/dist/python/${name}`]: file });
  const { message } = await run(page, right.spare);
  expect(message).toMatch('is cut short, damaged or from another version');
  expect(message).toContain(name);
  file.body = whole;
  expect((await run(page, right.spare)).ok).toBe(true);
});

test('assets says where it is', async () => {
  const routes = { ...pythonAt('/kit/python/'), '/dist/python/pyodide.mjs.bin': '' };
  const { page } = await openLab('<snake-lab code-language="python" assets="kit"></snake-lab>', routes);
  expect((await run(page, right.spare)).ok).toBe(true);
});

test('a bundled lab at /course/lab finds it at the root, though the server answers every address with the page', async () => {
  const body = `<!doctype html><script type="module" src="/app.js"></script>${lab('python')}`;
  const scripts = await bundle({ 'main.js': "import 'snake-classroom/teaching';" });
  const fallbacks = Object.fromEntries(FILES.map((name) => [`/course/python/${name}`, body]));
  const origin = await serve({ ...scripts, ...fallbacks, ...pythonAt('/python/'), '/course/lab': body });
  const { page } = await open(`${origin}/course/lab`);
  await page.getByRole('textbox').waitFor();
  expect((await run(page, right.spare)).ok).toBe(true);
});

test.each([
  ["script-src 'self' 'unsafe-inline' 'unsafe-eval' blob:", patternOf('passedQueue')],
  ["script-src 'self' 'unsafe-inline' 'unsafe-eval' data:; worker-src blob:", patternOf('passedQueue')],
  ["script-src 'self' 'unsafe-inline' 'unsafe-eval'; worker-src blob:", runningMessages('en')('runRefused')],
  ["script-src 'self' 'unsafe-inline' blob:", runningMessages('en')('runRefused')],
])('under %s it runs, or says why not', async (policy, expected) => {
  const { page } = await openLab(lab('python'), {}, { 'content-security-policy': policy });
  expect((await run(page, right.spare)).message).toMatch(expected);
});

test('when the last lab has gone, so has Python', async () => {
  const { page } = await openLab();
  await run(page, right.spare);
  await expect.poll(() => page.locator('iframe').count()).toBe(1);
  await page.evaluate(() => document.querySelector('snake-lab').remove());
  await expect.poll(() => page.locator('iframe').count()).toBe(0);
});

// What goes wrong on the way from a server to the browser's own copy, and in that copy.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import python from '../../src/runtimes/python/files.json';
import { lab, pageWith, run } from '../support/lab.js';
import { root, serve, useBrowser } from '../support/pages.js';

const open = useBrowser();
const NAMES = Object.keys(python);
const STARTED = /no class/;

function pythonAt(folder, headers) {
  const routeOf = (name) => ({
    body: readFileSync(join(root, 'dist/python', `${name}.bin`)),
    headers: { 'content-type': 'application/octet-stream', ...headers },
  });
  return Object.fromEntries(NAMES.map((name) => [`${folder}python/${name}.bin`, routeOf(name)]));
}

const labUsing = (assets) => pageWith(`<snake-lab code-language="python" assets="${assets}"></snake-lab>`);
const verdictOn = async (page) => (await run(page, 'pass')).message;

/** Calls `act(store, key, entry)` in the page for each kept file, and gives their names. */
const eachKept = (page, act = '() => {}') =>
  page.evaluate(`new Promise((resolve) => {
    indexedDB.open('snake-classroom:assets').onsuccess = ({ target }) => {
      const store = target.result.transaction('folders', 'readwrite').objectStore('folders');
      const names = [];
      store.openCursor().onsuccess = ({ target: { result: cursor } }) => {
        if (!cursor) return;
        names.push(Array.isArray(cursor.key) ? cursor.key[2] : cursor.key);
        (${act})(store, cursor.key, cursor.value);
        cursor.continue();
      };
      store.transaction.oncomplete = () => resolve(names.sort());
    };
  })`);

test('packages on one origin share a copy, even from a host that sends Content-Encoding; a damaged one is replaced', async () => {
  const origin = await serve({
    '/one/index.html': labUsing('/one/'),
    '/two/index.html': labUsing('/two/'),
    ...pythonAt('/one/', { 'content-encoding': 'gzip' }),
    ...pythonAt('/two/'),
  });
  const { page } = await open(`${origin}/one/index.html`);
  const ALL = [...NAMES, 'memory'].sort();
  expect(await verdictOn(page)).toMatch(STARTED);
  await expect.poll(() => eachKept(page)).toEqual(ALL);

  const fetched = [];
  page.on('request', (request) => request.url().endsWith('.bin') && fetched.push(request.url()));
  await page.goto(`${origin}/two/index.html`);
  expect(await verdictOn(page)).toMatch(STARTED);
  expect(fetched).toEqual([]);

  const damage = (store, key, entry) => {
    if (!/memory|zip/.test(key[2])) return;
    const { file } = entry;
    store.put({ ...entry, file: new Blob([file.slice(0, 5000), 'damaged', file.slice(5007)]) }, key);
    store.put({}, 'http://an.old.copy/python/');
  };
  await eachKept(page, damage);
  await page.reload();
  expect(await verdictOn(page)).toMatch(STARTED);
  expect(fetched).toEqual([`${origin}/two/python/python_stdlib.zip.bin`]);
  await expect.poll(() => eachKept(page)).toEqual(ALL);
});

test('a download that stalls is given up, and Run goes on from the file that it had reached', async () => {
  const { page } = await open(await serve({ '/': pageWith(lab()) }));
  await page.clock.install();
  await page.route('**/python_stdlib.zip.bin', () => {}, { times: 1 });
  const stalled = page.waitForRequest('**/python_stdlib.zip.bin');
  await page.getByRole('combobox').selectOption('Python');
  await stalled;
  await page.clock.fastForward(20_000);
  await page.getByText(/Nothing has come from .*python_stdlib/).waitFor();

  const fetched = [];
  page.on('request', (request) => request.url().endsWith('.bin') && fetched.push(request.url().split('/').at(-1)));
  expect(await verdictOn(page)).toMatch(STARTED);
  expect(fetched).toEqual(['python_stdlib.zip.bin', 'pyodide-lock.json.bin']);
});

test('Clang’s work is kept for the next page, but none of it that holds a pupil’s code', async () => {
  const source = (word) => `#include <stdio.h>\nint main(void) { puts("${word}"); }`;
  const markup = `<console-program><pre class="c">${source('teacher').replace('<', '&lt;')}</pre></console-program>`;
  const { page } = await open(await serve({ '/': pageWith(markup) }));
  const printed = () =>
    page.locator('console-program').evaluate((program) => program.run().then(() => program.toText().trim()));
  const keptWith = async (word) => (await eachKept(page)).filter((name) => name.includes(word)).length;
  expect(await printed()).toBe('teacher');
  await expect.poll(() => Promise.all([keptWith('teacher'), keptWith('runtime.c')])).toEqual([1, 1]);

  await page.reload();
  expect(await printed()).toBe('teacher');
  await page.getByRole('textbox', { name: 'main.c' }).fill(source('pupil'));
  expect(await printed()).toBe('pupil');
  expect(await keptWith('pupil')).toBe(0);
});

// What a user does with <console-program>: files, drafts, touch, and getting the compiler.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { encode } from '../../src/runtimes/source/code-pages.js';
import { codesIn } from '../../src/work/hand-in/code.js';
import { pageWith } from '../support/lab.js';
import { axeViolations, filePage, scriptUrl, serve, useBrowser } from '../support/pages.js';
import { driverOf, PROGRAM } from '../support/program.js';

const open = useBrowser();
const SLOW = { timeout: 180_000 };

const ECHO = '#include <conio.h>\nint last;\nint main() { for (;;) cprintf("%d ", last = getch()); }\n';
const WITH_ECHO = `<console-program id="program"><script type="text/plain" data-name="echo.c">${ECHO}</script></console-program>`;
const RUSSIAN = encode('int main() { puts("Игра окончена"); }', 1251);

async function openProgram(body = WITH_ECHO, options) {
  const url = `${await serve({ '/page.html': pageWith(`<meta name="viewport" content="width=device-width"><main><h1>Test</h1>${body}</main>`) })}/page.html`;
  const { page, problems } = await open(url, options);
  await page.locator('console-program .cm-content').waitFor();
  return { ...driverOf(page), problems, url };
}

const editorText = (page) => page.locator('.cm-content').innerText();
const chosenIn = (page, name) =>
  page.getByRole('combobox', { name, exact: true }).locator('option:checked').innerText();
const namesOf = ({ element }) => element.evaluate((host) => Object.keys(host.files).sort());

const pick = (page, name, bytes) =>
  page
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name, mimeType: '', buffer: Buffer.from(bytes) });

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'snake-program-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** As the system drops it: a script cannot make an entry for a folder. */
async function drop(page, path) {
  const session = await page.context().newCDPSession(page);
  const { x, y } = await page.locator('.editor').boundingBox();
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: x + 80, y: y + 20, data });
}

test('a dropped folder is taken without its clutter, and what was detected can be changed', async () => {
  const driver = await openProgram();
  const { page } = driver;
  await drop(page, folderWith({ 'game/main.c': RUSSIAN, 'game/top.txt': '0', 'game/a.exe': 'MZ', '.git/x.c': '' }));
  await expect.poll(() => namesOf(driver)).toEqual(['main.c', 'top.txt']);
  expect(await editorText(page)).toContain('Игра окончена');
  expect(await chosenIn(page, 'File')).toBe('main.c (CP1251)');
  expect(await chosenIn(page, 'Written for')).toBe('Windows 10 (auto)');

  await page.getByRole('combobox', { name: 'Code page' }).selectOption('CP1250 ł');
  await expect.poll(() => editorText(page)).toContain('Čăđŕ');
  await page.reload();
  await expect.poll(() => editorText(page)).toContain('Čăđŕ');
  await page.getByRole('combobox', { name: 'Code page' }).selectOption('Detect');
  await expect.poll(() => editorText(page)).toContain('Игра окончена');
});

test('an edit keeps the code page that only the file’s bytes told of', async () => {
  const { page } = await openProgram();
  await drop(page, folderWith({ 'main.c': encode('int main() { puts("■"); }', 936) }));
  await page.getByText('"■"').click();
  await page.keyboard.type(' ');
  await expect.poll(() => chosenIn(page, 'Code page')).toBe('GBK 汉');
});

test('an edited program goes into a hand-in, unless it is too large', async () => {
  const { page } = await openProgram(`${WITH_ECHO}<snake-lab id="lab"></snake-lab><snake-hand-in></snake-hand-in>`);
  const code = () => page.locator('snake-hand-in').evaluate((handIn) => handIn.toText());
  await page.locator('snake-lab').evaluate((lab) => void Object.assign(lab, { value: 'mine' }));
  const before = await code();
  await page.locator('console-program .cm-content').click();
  await page.keyboard.type('// for my teacher');
  const [{ handIn }] = codesIn(await code());
  expect(handIn.lessons[0].drafts.get('program').versions[0].code).toContain('// for my teacher');

  await pick(page, 'main.c', `int main() {}${' '.repeat(200_000)}`);
  await page.getByText('too large to go in a hand-in').waitFor();
  expect(await code()).toBe(before);
});

test('a newer main file leaves the others, and all can be downloaded', async () => {
  const driver = await openProgram();
  const { page } = driver;
  const main = (status) => `#include "a.h"\nint main() { return ${status}; }`;
  await drop(page, folderWith({ 'main.c': main(1), 'a.h': RUSSIAN.slice(13), 'top.txt': '9' }));
  await expect.poll(() => namesOf(driver)).toEqual(['a.h', 'main.c', 'top.txt']);
  await pick(page, 'main.c', main(2));
  await expect.poll(() => editorText(page)).toContain('return 2');

  await page.getByRole('button', { name: 'More for files' }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download the files' }).click(),
  ]);
  const files = unzipSync(readFileSync(await download.path()));
  expect(files).toEqual({ 'main.c': strToU8(main(2)), 'a.h': RUSSIAN.slice(13), 'top.txt': strToU8('9') });

  await pick(page, 'main.c', 'int main() {}');
  await expect.poll(() => namesOf(driver)).toEqual(['main.c']);
});

test('what is chosen to be drawn outlasts a reload', SLOW, async () => {
  const source = 'int a[3], n; int main() { while (n < 2) a[n] = 7, n = 1 + n; }';
  const { page, call } = await openProgram(
    `<console-program id="program"><pre>${source.replace('<', '&lt;')}</pre></console-program>`,
  );
  await call('run');
  await page.getByText('Choose what to draw').click();
  await page.getByRole('combobox', { name: 'Array' }).selectOption('a');
  await page.getByRole('combobox', { name: 'Rear' }).selectOption('n');
  await page.reload();
  await call('run');
  expect(await call('structures')).toEqual([{ kind: 'stack', name: 'a', items: ['7', '7'] }]);
});

test('a zip is a program, a header joins it, and what is neither loses nothing', async () => {
  const driver = await openProgram();
  const { page } = driver;
  await pick(page, 'snake.zip', zipSync({ 'snake-main/main.c': RUSSIAN }));
  await expect.poll(() => namesOf(driver)).toEqual(['main.c']);
  await pick(page, 'snake.h', 'int x;');
  await expect.poll(() => namesOf(driver)).toEqual(['main.c', 'snake.h']);

  for (const [name, bytes, words] of [
    ['snake.exe', 'MZ', /no source code/],
    ['cut.zip', 'PK', /could not be read/],
    ['huge.c', ' '.repeat(600_000), /too large/],
  ]) {
    await pick(page, name, bytes);
    await page.getByText(words).waitFor();
    expect(await namesOf(driver)).toEqual(['main.c', 'snake.h']);
  }
});

test('a draft outlasts a reload and "Start again", and is not the next pupil’s', async () => {
  const { page } = await openProgram();
  await page.locator('.cm-content').click();
  await page.keyboard.type('// mine');
  await page.reload();
  await expect.poll(() => editorText(page)).toContain('// mine');

  await page.getByRole('button', { name: 'More for files' }).click();
  await page.getByRole('button', { name: 'Start again' }).click();
  await expect.poll(() => editorText(page)).not.toContain('// mine');
  await page.getByRole('button', { name: 'Bring my code back' }).click();
  await expect.poll(() => editorText(page)).toContain('// mine');

  await page.getByRole('button', { name: 'Change pupil' }).click();
  await page.locator('dialog input').fill('B');
  await page.getByRole('button', { name: 'Start my own work' }).click();
  await expect.poll(() => editorText(page)).not.toContain('// mine');
});

test('a draft stands in for the files of a script that it came from, and for no others', async () => {
  const giving = `${PROGRAM}<script>program.files = { 'a.c': location.hash }</script>`;
  const { page, url, element } = await openProgram(giving);
  const openWith = (hash) => page.goto(url + hash).then(() => page.reload());
  await openWith('#one');
  await page.locator('.cm-content').click();
  await page.keyboard.type('!');
  await openWith('#two');
  await expect.poll(() => editorText(page)).toBe('#two');
  await openWith('#one');
  await expect.poll(() => editorText(page)).toBe('#one!');
  expect(await element.evaluate((host) => Object.assign(host, { files: { 'a.c': 5 } }).error)).toMatch(
    /^files=.*text or bytes/,
  );
});

test('a draft in format 1 opens', async () => {
  const driver = await openProgram();
  const record = readFileSync('test/fixtures/programs/draft-v1.json', 'utf8');
  await driver.page.evaluate((record) => localStorage.setItem('snake-classroom:work:first:/page', record), record);
  await driver.page.reload();
  await expect.poll(() => editorText(driver.page)).toContain('"Игра"');
  expect(await namesOf(driver)).toEqual(['main.c', 'top.txt']);
  expect(await chosenIn(driver.page, 'Written for')).toBe('Turbo C');
});

test('the compiler comes at the first Run, once, and then a phone can play', SLOW, async () => {
  const { page, lines, problems } = await openProgram(WITH_ECHO, {
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    isMobile: true,
  });
  const fetched = [];
  page.on('request', (request) => request.url().includes('/cpp/') && fetched.push(request.url()));
  const run = async () => {
    await page.getByRole('button', { name: 'Run' }).tap();
    await page.getByRole('progressbar').waitFor();
    await page.getByText('Waits for a key').waitFor(SLOW);
  };
  await page.reload();
  await page.locator('.cm-content').waitFor();
  expect(fetched).toEqual([]);
  await run();
  await page.reload();
  await run();
  expect(fetched).toHaveLength(2);

  await page.getByRole('button', { name: 'up', exact: true }).tap();
  await page.getByRole('combobox', { name: 'What the arrows type' }).selectOption('a w s d');
  for (const name of ['up', 'Enter']) await page.getByRole('button', { name, exact: true }).tap();
  await page.getByRole('textbox', { name: 'Other keys' }).focus();
  await page.keyboard.insertText('1');
  await expect.poll(lines).toEqual(['224 72 119 13 49']);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    expect(await axeViolations(page)).toEqual([]);
  }
  expect(problems).toEqual([]);
});

test('keys go to the program alone, Tab leaves, and removal frees the workers', SLOW, async () => {
  const { page, element, lines } = await openProgram();
  await page.evaluate(() =>
    addEventListener('keydown', ({ key }) => {
      document.title += key;
    }),
  );
  await page.getByRole('button', { name: 'Run' }).click();
  await page.getByText('Waits for a key').waitFor(SLOW);
  await expect.poll(() => page.locator('.console:focus-within').count()).toBe(1);
  for (const key of ['Space', 'Escape', 'Tab']) await page.keyboard.press(key);
  await expect.poll(lines).toEqual(['32 27']);
  expect([await page.title(), await page.locator('.console:focus-within').count()]).toEqual(['LabTab', 0]);

  expect(await page.locator('iframe[sandbox="allow-scripts"]').count()).toBe(2);
  await element.evaluate((host) => host.remove());
  await expect.poll(() => page.locator('iframe').count()).toBe(0);
});

test('a run can be stopped while the compiler loads', async () => {
  const { page, call } = await openProgram();
  await page.route('**/cpp/*', () => {});
  const running = call('run');
  await page.getByRole('button', { name: 'Stop' }).click();
  expect(await running).toEqual({ ok: false, message: 'The run was stopped.' });
});

test('a missing folder is named', async () => {
  const { call } = await openProgram(WITH_ECHO.replace('<console-program', '$& assets="/nowhere"'));
  const message = expect.stringMatching(/Clang could not be fetched from .*\/nowhere\/cpp\//);
  expect(await call('run')).toEqual({ ok: false, message });
});

test('without JSPI a program that reads lines runs, and a game is refused', SLOW, async () => {
  const { start, call, page, lines, read } = await openProgram(
    `<script>delete WebAssembly.Suspending</script>${PROGRAM}`,
  );
  await start('int n, sum;\nint main() {\nwhile (scanf("%d", &n) == 1)\nprintf("%d ", sum += n + rand() % 2);\n}');
  await call('play');
  await call('focus');
  await page.keyboard.type('10\n20\n');
  await expect.poll(lines).toEqual(['10', '11 20', '32']);
  await call('stepLine', -2);
  expect([await read('sum'), await lines()]).toEqual([11, ['10', '11 20']]);
  expect((await start('#include <conio.h>\nint main() { while (!kbhit()); }')).message).toMatch(
    /lacks WebAssembly’s JSPI/,
  );
});

test('from disk it says why not', async () => {
  const { page } = await open(filePage(pageWith(WITH_ECHO, new URL('snake-teaching.js', scriptUrl))));
  expect((await driverOf(page).call('run')).message).toMatch(/^Clang cannot load in a page opened from disk/);
});

// The site's page for any program: its examples, its links, and the pupil's own work there.
import { describe, expect, test } from 'vitest';
import { codesIn } from '../../src/work/hand-in/code.js';
import { itemsOf } from '../../src/work/work.js';
import released from '../fixtures/program-links/v1.json';
import { serve, useBrowser } from '../support/pages.js';
import { driverOf } from '../support/program.js';
import { builtSite, routesTo } from '../support/site.js';

const open = useBrowser();
const SLOW = { timeout: 240_000 };

async function openPage(fragment = '') {
  const address = `${await serve(routesTo(builtSite().files))}/run-cpp.html`;
  const { page, problems } = await open(address + fragment);
  await page.locator('console-program .cm-content').waitFor();
  const driver = driverOf(page);
  const button = (name) => page.getByRole('button', { name, exact: true });
  return {
    ...driver,
    address,
    problems,
    button,
    fileNames: () =>
      driver.element.evaluate((program) => program.updateComplete.then(() => Object.keys(program.files))),
    async paste(text) {
      await page.locator('console-program .cm-content').click();
      await page.keyboard.press('Control+a');
      await page.keyboard.insertText(text);
    },
  };
}

const EXAMPLES = {
  'ring-py': ['ring', 'C D E F'],
  'nodes-py': ['list', 'B C D'],
  'table-py': ['list', '20 40'],
  'maze-py': ['array', '5,1'],
  'ring-cpp': ['ring', 'C D E F'],
  'nodes-cpp': ['list', 'B C D'],
  'stack-cpp': ['stack', '{ ( ['],
};

describe('Run your program', SLOW, () => {
  test('opens on a short queue, and each example draws its structure', async () => {
    const { page, call, element, problems, fileNames } = await openPage();
    expect(await page.title()).toBe('Run your program');
    expect(await fileNames()).toEqual(['ring.py']);
    for (const [name, [kind, items]] of Object.entries(EXAMPLES)) {
      await page.locator(`a[data-example=${name}]`).click();
      await expect.poll(fileNames).toEqual([name.replace('-', '.')]);
      const { ok, message } = await call('run');
      expect(ok, message).toBe(true);
      const drawn = (await call('structures')).map((each) => [each.kind, each.items?.join(' ')]);
      expect(drawn, name).toEqual([[kind, items]]);
      expect(await element.locator('.breaks').innerText()).toBe('');
    }
    expect(problems).toEqual([]);
  });

  test('keeps the pupil’s program through an example, a link, Back and a reload', async () => {
    const { page, paste, element, address, fileNames } = await openPage();
    const files = () => element.evaluate((program) => program.updateComplete.then(() => program.files));
    await paste('mine = 1');
    await page.getByRole('link', { name: 'Maze search' }).click();
    await expect.poll(fileNames).toEqual(['maze.py']);
    await page.goto(address + released[0].link);
    await expect.poll(fileNames).toEqual(['main.py']);
    await page.goBack();
    await expect.poll(fileNames).toEqual(['maze.py']);
    await page.goBack();
    await expect.poll(files).toEqual({ 'ring.py': 'mine = 1' });
    await page.reload();
    await page.locator('console-program .cm-content').waitFor();
    expect(await files()).toEqual({ 'ring.py': 'mine = 1' });
  });

  test('hands in each program that she has edited, though only one is open', async () => {
    const { page, paste, fileNames } = await openPage();
    await paste('mine = 1');
    await page.getByRole('link', { name: 'Maze search' }).click();
    await expect.poll(fileNames).toEqual(['maze.py']);
    await paste('mine = 2');
    const [{ handIn }] = codesIn(await page.locator('snake-hand-in').evaluate((element) => element.toText()));
    const [work] = handIn.lessons;
    const codes = itemsOf(work).map(({ name }) => work.drafts.get(name).versions[0].code);
    expect(codes.sort()).toEqual([expect.stringContaining('mine = 2'), expect.stringContaining('mine = 1')]);
  });

  test('runs a pasted program in whichever language it is', async () => {
    const { paste, button, lines, fileNames } = await openPage();
    for (const [text, file] of [
      ['#include <stdio.h>\nint main() { puts("main.c"); }', 'main.c'],
      ['print("main.py")', 'main.py'],
    ]) {
      await paste(text);
      await button('Run').click();
      await expect.poll(lines, { timeout: 120_000 }).toEqual([file]);
      expect(await fileNames()).toEqual([file]);
    }
  });

  test('a link opens at the same line, with the same input and the same chance', async () => {
    const { page, paste, button, standing, call, read } = await openPage();
    await paste(
      'import random\nseen = []\ndef note(text):\n    seen.append([text, random.random()])\nwhile True:\n    note(input())',
    );
    await button('Run').click();
    await expect.poll(standing, { timeout: 60_000 }).toContain('Waits for a line');
    await page.keyboard.type('a\nbx');
    await page.keyboard.press('Backspace');
    await page.keyboard.type('\n');
    await expect.poll(async () => (await read('seen')).length).toBe(2);
    await call('stepLine', -3);
    const here = [await standing(), await read('seen')];
    await button('Copy a link to this line').click();

    const opened = driverOf((await open(await page.locator('.sharing textarea').inputValue())).page);
    await expect
      .poll(async () => [await opened.standing(), await opened.read('seen')], { timeout: 60_000 })
      .toEqual(here);
    expect(here[0]).toContain('The call has ended');
  });

  test.each([
    [released[0].link.slice(0, 40), 'may have been cut short'],
    [released[0].link.replace('v=1', 'v=9'), 'a later version'],
  ])('says why %s does not open', async (link, words) => {
    const { page, fileNames } = await openPage(link);
    await expect.poll(() => page.locator('.notices').innerText()).toContain(words);
    expect(await fileNames()).toEqual(['ring.py']);
  });
});

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { snapshotOf } from '../support/host.js';
import { downloadBy, useBrowser } from '../support/pages.js';
import { builtSite } from '../support/site.js';

const open = useBrowser();
const { folder, onDisk } = builtSite();
const gameOn = (page) => page.locator('snake-game');
const embedOf = (page) => page.locator('[name=embed]').inputValue();

test('the builder records moves, keeps them across a new option, and its link opens that game and look', async () => {
  const { page, problems } = await open(onDisk('builder.html'));
  await page.getByLabel('Pointer names').fill('front rear');
  await page.getByRole('button', { name: 'More' }).click();
  await page.getByLabel('Speed', { exact: true }).selectOption({ label: 'Tick per key' });
  await gameOn(page).focus();
  for (const key of ['ArrowRight', 'ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
  await page.getByLabel('Structure').selectOption('counted-ring');
  expect(await page.getByLabel('Moves').inputValue()).toBe('R D2');
  await gameOn(page).evaluate((game) => game.seek(2));

  const recorded = await snapshotOf(gameOn(page));
  expect(await embedOf(page)).toMatch(/replay="v=1&amp;.*moves=RD2&amp;tick=2" pointers="front rear"/);
  await page.goto(await page.locator('[name=link]').inputValue());
  expect(await snapshotOf(gameOn(page))).toEqual(recorded);
  expect(await page.locator('queue-visualizer .pointer code').allInnerTexts()).toEqual(['front = 2', 'rear = 5']);
  expect(problems).toEqual([]);
});

test('the builder offers only options that have an effect, and keeps moves that it cannot read', async () => {
  const { page } = await open(onDisk('builder.html'));
  await page.getByLabel('Columns').fill('20');
  await page.getByLabel('Program').selectOption('digits');
  expect(await page.getByLabel('Columns').count()).toBe(0);
  expect(await gameOn(page).evaluate((game) => game.error)).toBeNull();

  await page.getByLabel('Moves').fill('R5 Q');
  await page.keyboard.press('Tab');
  expect(await page.getByRole('alert').innerText()).toContain('is not a move');
  expect(await page.getByLabel('Moves').inputValue()).toBe('R5 Q');
});

async function fillIn(page, fields) {
  for (const [label, text] of Object.entries(fields)) {
    await page.getByLabel(label, { exact: true }).fill(text);
    await page.keyboard.press('Tab');
  }
}

test('the builder makes a queue, whose link, embed code and picture all show it', async () => {
  const { page, problems } = await open(onDisk('builder.html'));
  const pointers = () => page.locator('queue-visualizer .pointer code').allInnerTexts();
  await page.getByRole('button', { name: 'A queue, a stack or a list' }).click();
  await page.getByLabel('The pointers mark').selectOption('last');
  await fillIn(page, { Slots: '10', 'Front and rear': '8 3' });
  await page.getByRole('button', { name: 'Dequeue' }).click();
  await page.getByRole('button', { name: 'Start from the state above' }).click();
  await page.reload();
  await expect.poll(pointers).toEqual(['front = 9', 'rear = 3']);

  const picture = await downloadBy(page.getByRole('button', { name: /^Save as svg/i }));
  expect(String(picture.bytes)).toMatch(/^<svg[^]*front = 9/);

  const [link, embed] = await Promise.all(['link', 'embed'].map((name) => page.locator(`[name=${name}]`).inputValue()));
  writeFileSync(join(folder, 'embedded.html'), embed);
  for (const address of [link, onDisk('embedded.html')]) {
    await page.goto(address);
    await expect.poll(pointers).toEqual(['front = 9', 'rear = 3']);
  }
  expect(problems).toEqual([]);
});

test('the builder makes a trace table in the teacher’s words, to sit on screen and to print with its key', async () => {
  const { page, problems } = await open(onDisk('builder.html'));
  await page.getByRole('button', { name: 'A question' }).click();
  await page.getByLabel('The pointers mark').selectOption('before');
  await fillIn(page, {
    'Front and rear': '5 7',
    'Operations to ask about': '+X -',
    'Your own wording': 'Jobs <b>wait',
  });
  const link = await page.locator('[name=link]').inputValue();

  await page.getByRole('link', { name: 'Its key' }).click();
  await expect.poll(() => page.locator('.trace td b').allInnerTexts()).toEqual(['5', '0', '3', 'A', '6', '0', '2']);
  await page.goBack();
  expect(await page.locator('[name=link]').inputValue()).toBe(link);

  await page.goto(link);
  await page.getByText('Jobs <b>wait').waitFor();
  for (const [place, text] of [...'503A602'].entries()) await page.locator('.trace input').nth(place).fill(text);
  await page.getByRole('button', { name: 'Check' }).click();
  await page.getByText('Marks: 7 of 7.').waitFor();
  expect(problems).toEqual([]);
});

describe('a question with its operations and Version left blank', () => {
  /** The queue and the operations. */
  async function tableOn(page) {
    await page.locator('.trace').waitFor();
    return [await page.locator('.prompt').innerText(), await page.locator('.trace tbody th').allInnerTexts()];
  }

  async function openQuestion() {
    const { page } = await open(onDisk('builder.html'));
    await page.getByRole('button', { name: 'A question' }).click();
    return page;
  }

  test.each([false, true])(
    'has one table in the preview, the link, the sheet and the key (drawn: %s)',
    async (isDrawn) => {
      const page = await openQuestion();
      await page.getByLabel('Make up the starting state too').setChecked(isDrawn);
      const [prompt, operations] = await tableOn(page);
      const papers = await page
        .getByRole('link', { name: /Worksheet to print|Its key/ })
        .evaluateAll((all) => all.map(({ href }) => href));
      expect(papers).toHaveLength(2);
      for (const link of [await page.locator('[name=link]').inputValue(), ...papers]) {
        await page.goto('about:blank');
        await page.goto(link);
        expect(await tableOn(page)).toEqual([expect.stringContaining(prompt), operations]);
      }
    },
  );

  test('can give each pupil another version, and then says what the key fits', async () => {
    const page = await openQuestion();
    await page.getByLabel('Another version for each pupil').check();
    expect(`${await page.locator('[name=link]').inputValue()} ${await embedOf(page)}`).not.toMatch(/seed/);
    expect(await page.getByRole('link', { name: 'Its key' }).getAttribute('href')).toContain('seed=1');
    expect(await page.getByText('The key fits the preview and the worksheet').count()).toBe(1);
  });
});

test('a question is titled by its teacher, or else by its wording, or else by what it asks', async () => {
  const { page } = await open(onDisk('builder.html'));
  await page.getByRole('button', { name: 'A question' }).click();
  for (const [fields, title] of [
    [{ 'Operations to ask about': '+X -' }, 'A trace table: +X -'],
    [{ 'Your own wording': 'Jobs wait for a printer.' }, 'Jobs wait for a printer.'],
    [{ Title: 'Homework 2' }, 'Homework 2'],
  ]) {
    await fillIn(page, fields);
    expect(await embedOf(page)).toContain(`data-snake-title="${title}"`);
  }
  await page.goto(await page.locator('[name=link]').inputValue());
  await page.getByRole('heading', { name: 'Homework 2' }).waitFor();
  expect(await page.locator('snake-quiz').getAttribute('data-snake-title')).toBe('Homework 2');
});

async function checkTable(page) {
  await page.locator('.trace input').first().waitFor();
  for (const input of await page.locator('.trace input').all()) await input.fill('0');
  await page.getByRole('button', { name: 'Check' }).click();
  await page.getByText(/Marks: \d+ of/).waitFor();
}

test('the preview keeps no answer, and two links that are handed in stand under their own titles', async () => {
  const { page } = await open(onDisk('builder.html'));
  await page.getByRole('button', { name: 'A question' }).click();
  const links = [];
  for (const Title of ['Printer jobs', 'Bus stop']) {
    await fillIn(page, { Title, 'Operations to ask about': '+X' });
    links.push(await page.locator('[name=link]').inputValue());
  }
  await checkTable(page);
  await page.reload();
  await checkTable(page);

  for (const link of links) {
    await page.goto('about:blank');
    await page.goto(link);
    await checkTable(page);
  }
  await page.getByLabel('Your name').fill('Pupil A');
  const code = await page.getByLabel('Your hand-in code').inputValue();
  await page.goto(onDisk('class.html'));
  await page.locator('textarea').fill(code);
  await page.getByRole('button', { name: /^Add/ }).click();
  for (const name of ['Printer jobs', 'Bus stop']) await page.getByRole('heading', { name }).waitFor();
});

/** Opens the builder, and plays some keys with a tick for each. */
async function record(keys) {
  const { page } = await open(onDisk('builder.html'));
  await page.getByRole('button', { name: 'More' }).click();
  await page.getByLabel('Speed', { exact: true }).selectOption({ label: 'Tick per key' });
  await gameOn(page).focus();
  for (const key of keys) await page.keyboard.press(`Arrow${key}`);
  return page;
}

describe('a recording', () => {
  const KEYS = ['Right', 'Down', 'Down', 'Right', 'Right'];

  test('outlasts Restart and a reload', async () => {
    const page = await record(KEYS);
    await page.getByRole('button', { name: 'Restart' }).click();
    await expect.poll(() => embedOf(page)).toContain('moves=RD2R2&amp;tick=0');
    await page.reload();
    expect(await page.getByLabel('Moves').inputValue()).toBe('R D2 R2');
    expect(await embedOf(page)).toContain('moves=RD2R2&amp;tick=0');
  });

  test('outlasts Play again', async () => {
    const page = await record([]);
    while ((await snapshotOf(gameOn(page))).status !== 'over') await page.keyboard.press('ArrowUp');
    const moves = await page.getByLabel('Moves').inputValue();
    await page.getByRole('button', { name: 'Play again' }).click();
    await expect.poll(async () => (await snapshotOf(gameOn(page))).status).not.toBe('over');
    expect([moves, await page.getByLabel('Moves').inputValue()]).toEqual([expect.stringMatching(/^U\d+$/), moves]);
  });

  test('stays at its tick when an option changes', async () => {
    const page = await record(KEYS);
    await page.getByLabel('Paint').selectOption({ index: 1 });
    expect((await snapshotOf(gameOn(page))).tick).toBe(5);
    expect(await embedOf(page)).toMatch(/paint=.*tick=5/);
  });
});

test('the fields and the embed code agree after Back', async () => {
  const { page } = await open(onDisk('builder.html'));
  await page.getByLabel('Structure').selectOption('counted-ring');
  await fillIn(page, { Columns: '14' });
  const embed = await embedOf(page);
  await page.getByRole('link', { name: 'Lessons' }).click();
  await page.goBack();
  expect(await page.getByLabel('Columns').inputValue()).toBe('14');
  expect(await page.getByLabel('Structure').inputValue()).toBe('counted-ring');
  expect([await embedOf(page), embed]).toEqual([embed, expect.stringMatching(/cols=14.*structure=counted-ring/)]);
});

test('the embed code has the preview’s own pilot and speed, and English if that is chosen', async () => {
  const { page } = await open(onDisk('builder.html'));
  const game = gameOn(page);
  await page.getByLabel(/^Language/).selectOption('en');
  for (const control of ['Speed', 'Autopilot']) {
    await game.getByRole('button', { name: 'More' }).click();
    await game.getByLabel(control, { exact: true }).selectOption({ index: 1 });
  }
  await expect.poll(() => embedOf(page)).toContain('pilot=greedy');
  expect(await embedOf(page)).toMatch(/tick-ms="\d+"/);
  expect(await embedOf(page)).toContain('lang="en"');
});

test('the embed code leaves out a value that the preview refuses', async () => {
  const { page } = await open(onDisk('builder.html'));
  await fillIn(page, { 'Milliseconds a tick': 'fast' });
  await page.getByText('tick-ms="fast"').waitFor();
  expect(await embedOf(page)).not.toContain('tick-ms');
});

test('a teacher sets a free-list question, a pupil sits it at its link, and its key has the same answers', async () => {
  const { page, problems } = await open(onDisk('builder.html'));
  await page.getByRole('button', { name: 'A question' }).click();
  await page.getByLabel('Structure').selectOption('list');
  await page.getByLabel('Kept in').selectOption('array');
  await fillIn(page, {
    'Pointer names': 'StartPointer FreeListPointer',
    Slots: '6',
    'Items, front first': 'Ash Elm Oak',
    'Their slots, then the free ones': '3 0 5 4',
    'Operations to ask about': '2+Fir 0-',
  });
  const key = await page.getByRole('link', { name: 'Its key' }).getAttribute('href');

  await page.goto(await page.locator('[name=link]').inputValue());
  await page.locator('.trace input').first().focus();
  for (const cell of ['4', '5', '3', '1', 'ash', '3', '-1', '0', '3']) await page.keyboard.type(`${cell}\n`);
  const verdict = await page.locator('.verdict').innerText();
  expect(verdict).toContain('Marks: 8 of 9');
  expect(verdict).toContain('the freed slot’s next takes the old value of FreeListPointer');

  await page.goto(new URL(key, page.url()).href);
  await expect.poll(() => page.locator('h1').innerText()).toMatch(/^Linked list/);
  await expect
    .poll(() => page.locator('.trace td b').allInnerTexts())
    .toEqual(['4', '5', '3', '1', 'Ash', '3', '1', '0', '3']);
  expect(problems).toEqual([]);
});

test('the builder keeps each structure’s own choices, and a stack’s Share link opens that stack', async () => {
  const { page, problems } = await open(
    `${onDisk('builder.html')}#make=queue&convention=last+reset&pointers=head+tail`,
  );
  const pointers = () => page.locator('.pointer code').allInnerTexts();
  await page.getByLabel('Structure').selectOption('stack');
  await page.getByLabel('The top marks').selectOption('next');
  await page.getByRole('button', { name: 'Push', exact: true }).click();
  await page.getByRole('button', { name: 'Start from the state above' }).click();
  expect(await embedOf(page)).toContain('<stack-visualizer capacity="8" convention="next" items="A">');
  await page.getByRole('button', { name: 'Share' }).click();
  const shared = await page.locator('dialog textarea').first().inputValue();
  await page.keyboard.press('Escape');

  await page.getByLabel('Structure').selectOption('queue');
  await expect.poll(pointers).toEqual(['head = 0', 'tail = 0']);
  await page.goto('about:blank');
  await page.goto(shared);
  await expect.poll(pointers).toEqual(['top = 1']);
  expect(problems).toEqual([]);
});

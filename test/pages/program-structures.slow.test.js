// Structures are found in programs with nothing chosen, and are never drawn wrongly.
import { describe, expect, test } from 'vitest';
import { arrays } from '../fixtures/programs/structures/arrays.js';
import { bugs } from '../fixtures/programs/structures/bugs.js';
import { lists } from '../fixtures/programs/structures/lists.js';
import { others } from '../fixtures/programs/structures/others.js';
import { inC, useProgram } from '../support/program.js';

const driver = useProgram((id) =>
  ['queue', 'stack', 'list']
    .map((kind) => `<${kind}-visualizer id="${kind}" for="${id}"></${kind}-visualizer>`)
    .join(''),
);
const SLOW = { timeout: 120_000 };
const named = (cases, words) => cases.find(({ name }) => name.includes(words));

/** Runs in the page: the first structure's items at each line of the run, wherever they are claimed and have changed. */
async function itemsAtEachLine(program) {
  const states = [];
  await program.stepLine(-Infinity);
  for (let line = 0; line < 250; line++) {
    const items = program.structures()[0]?.items?.join(' ');
    if (items && items !== states.at(-1)) states.push(items);
    await program.stepLine();
  }
  return states;
}

describe('after every operation', SLOW, () => {
  test.each([...arrays, ...lists])('$name', async ({ source, found: [kind, name], after, atEnd = after.at(-1) }) => {
    const { start, call, press, step, element } = driver();
    const { ok, message } = await start(source);
    expect(ok, message).toBe(true);
    for (const items of after) {
      expect((await call('structures')).map((each) => each.items?.join(' '))).toEqual([items]);
      await press('x');
      await step(1);
    }
    expect(await call('structures')).toEqual([{ kind, name, items: atEnd.split(' ') }]);
    expect(await element.locator('.breaks').innerText()).toBe('');
  });
});

describe('between the lines of an operation, the items are those before it or after it', SLOW, () => {
  test.each(['every slot', 'before the first', 'goes down first', 'real pointers into', 'doubles'])(
    '%s',
    async (words) => {
      const { start, press, step, element } = driver();
      const { source, after } = named(arrays, words);
      await start(source);
      await press(...'x'.repeat(after.length));
      await step(99);
      expect(await element.evaluate(itemsAtEachLine)).toEqual(after);
    },
  );
});

describe('a line that breaks a structure is named', SLOW, () => {
  test.each(bugs)('$name', async ({ source, says }) => {
    const { start, element, standing } = driver();
    const [text] = Object.values(source);
    const line = text.split('\n').findIndex((each) => each.endsWith('//')) + 1;
    await start(source);
    const message = element.locator('.breaks');
    expect(await message.innerText()).toMatch(says);
    await message.getByRole('button', { name: `line ${line}` }).click();
    expect(await standing()).toMatch(`line ${line} This line runs next`);
    expect(await element.locator('.faulty').textContent()).toMatch(/\/\/$/);
  });
});

test.each(others)('nothing is found in $name', SLOW, async ({ source }) => {
  const { start, call, press, step } = driver();
  await start(source);
  for (let round = 0; round < 7; round++) {
    expect(await call('structures')).toEqual([]);
    await press('x');
    await step(1);
  }
});

describe('what is said', SLOW, () => {
  const heading = () => driver().element.locator('.structures .heading').innerText();

  test('before any item, the array and its pointers are drawn, and nothing is claimed', async () => {
    const { start, call, element } = driver();
    await start(inC('getch(); q[++rear] = 1; return q[front++];', 'int q[3], front = -1, rear = -1;'));
    expect(await call('structures')).toEqual([{ kind: 'array', name: 'q', items: null }]);
    expect(await heading()).toMatch(/Array q\s+Its items are not known yet/);
    expect(await element.locator('.marker .name').allTextContents()).toEqual(['front', 'rear']);
    expect(await element.locator('.slot:is(.live, .head, .stale)').count()).toBe(0);
  });

  test('once a line has broken a ring, nothing is shaded', async () => {
    const { start, element } = driver();
    await start(named(bugs, 'wraps too soon').source);
    expect(await heading()).toContain('Its items are no longer known');
    expect(await element.locator('.slot:is(.live, .head, .stale)').count()).toBe(0);
  });

  test('"Full" is said only when every slot is in use', async () => {
    const { start, press, step } = driver();
    await start(named(arrays, 'every slot').source);
    await press(...'xx');
    await step(1);
    expect(await heading()).toContain('3 of 4 slots in use');
    await press(...'xxxxx');
    await step(1);
    expect(await heading()).toContain('Full: every slot is in use.');
  });

  test('an item that the rear has yet to take in is not struck out as a stale one', async () => {
    const { start, call, element } = driver();
    const put = 'q[rear] = x;\nx++;\nrear = (rear + 1) % 4;\n';
    await start(inC(`${put}${put}return q[front++];`, 'int q[4], front, rear, x = 7;'));
    const slot = element.locator('.structures .slot[data-index="1"]');
    const looks = [];
    await call('stepLine', -Infinity);
    for (let line = 0; line < 12; line++) {
      await call('stepLine');
      if ((await slot.textContent()).includes('8'))
        looks.push((await slot.getAttribute('class')).match(/stale|item|head/)[0]);
    }
    expect(looks.slice(0, 3)).toEqual(['item', 'item', 'head']);
  });

  test('elements that follow a program draw its structure of their kind', async () => {
    const { page, start } = driver();
    const itemsOf = (id) => page.locator(id).evaluate((element) => element.toArray());
    await start(named(arrays, 'a stack, beside').source);
    expect(await itemsOf('#stack')).toEqual(['1']);
    await page.locator('#list').getByText('No queue, stack or list has been found').waitFor();
    await start(named(lists, 'doubly').source);
    expect([await itemsOf('#list'), await itemsOf('#queue')]).toEqual([['w1'], ['w1']]);
  });

  test('a click on a slot, or Enter, goes to the line that last wrote it', async () => {
    const { page, element, start, standing } = driver();
    await start(inC('s[top++] = 5;\ns[top++] = 0;\ntop--;\ntop--;\ns[top++] = 5;', 'int s[4], top;'));
    const slot = (index) => element.locator(`.structures .slot[data-index="${index}"]`);
    await slot(3).click();
    await element.getByText('No line that is on record').waitFor();
    await slot(0).click();
    expect(await standing()).toMatch('line 9 This line wrote it last');
    await element.locator('.structures summary').focus();
    await page.keyboard.press('Shift+Tab');
    for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
    expect(await standing()).toMatch('line 6 This line wrote it last');
  });
});

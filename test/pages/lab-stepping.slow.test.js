// "Step through this call" makes a lab's wrong call again, in the stepper.
import { describe, expect, test } from 'vitest';
import { PROGRAMS, rightCode } from '../fixtures/lab/all.js';
import { changed } from '../fixtures/lab/changed.js';
import { lab, run, valueOf } from '../support/lab.js';
import { isFullMatrix } from '../support/matrix.js';
import { driverOf } from '../support/program.js';
import { warmLab } from '../support/warm-page.js';

const SLOW = { timeout: 240_000 };
const offerOn = (page) => page.getByRole('button', { name: /^Step through/ });

async function stepThrough(page) {
  await offerOn(page).click();
  const driver = driverOf(page);
  // It first stands on the line that makes the call.
  const outcome = page
    .locator('.stepper :is(.standing, .top .failed)')
    .filter({ hasNotText: /^\s*(calls.py|main.cpp).*runs next/s });
  await outcome.first().waitFor({ timeout: 120_000 });
  return driver;
}

const QUEUE = `class Queue:
    def __init__(self, capacity):
        self.slots = [None] * capacity
        self.front = self.rear = self.count = 0
    def enqueue(self, item):
        self.slots[self.rear] = item
        self.rear = (self.rear + 1) % len(self.slots)
        self.count += 1
    def dequeue(self):
        item = self.slots[self.front]
        self.front = (self.front + 1) % len(self.slots)
        self.count -= 1
        return item
    def size(self):
        return self.count`;

describe('in Python', SLOW, () => {
  test('opens inside the call, with the queue as the earlier calls have left it', async () => {
    const page = await warmLab('python');
    const code = changed(QUEUE, '(self.front + 1) % len(self.slots)', 'self.front + 1');
    expect((await run(page, code)).message).toContain('IndexError');
    const { standing, read, call, element } = await stepThrough(page);
    await expect.poll(standing).toBe('yours.py, line 10 This line runs next.');
    expect(await read('self.front')).toBe((await read('self.slots')).length);
    expect(await call('structures')).toMatchObject([{ kind: 'ring', name: 'queue.slots' }]);
    await element.getByRole('button', { name: 'Line forward', exact: true }).click();
    await expect.poll(standing).toBe('yours.py, line 10 IndexError: list index out of range');
  });

  test('a wrong size leads to the call that has changed it', async () => {
    const page = await warmLab('python');
    await run(page, changed(QUEUE, '        self.count -= 1\n', ''));
    const { standing } = await stepThrough(page);
    expect(await page.locator('.stepper .heading code').first().innerText()).toBe('dequeue()');
    await expect.poll(standing).toContain('yours.py, line 10');
  });

  test('the stepper cannot be edited, is no work of its own, and goes with the next run', async () => {
    const page = await warmLab('python');
    const code = changed(QUEUE, 'return item', 'return None');
    await run(page, code);
    const { element } = await stepThrough(page);
    await element.locator('.cm-content').click();
    await page.keyboard.type('typed');
    expect(await element.locator('.cm-content').innerText()).not.toContain('typed');
    expect(await element.getByRole('button', { name: 'Open files' }).count()).toBe(0);
    expect(await valueOf(page)).toBe(code);
    expect((await run(page, rightCode('queue', 'python'))).ok).toBe(true);
    await expect.poll(() => page.locator('.stepper').count()).toBe(0);
    expect(await offerOn(page).count()).toBe(0);
  });

  test('code that fails before any call is stepped by itself', async () => {
    const page = await warmLab('python');
    await run(page, 'size = 4\nslots = [None] * sise');
    expect(await offerOn(page).innerText()).toBe('Step through your code');
    const { standing } = await stepThrough(page);
    expect(await standing()).toMatch(/^yours.py, line 2 NameError/);
  });

  test.each(['def index(:', 'def other(): pass', 'import pygame', ''])(
    '%j has nothing to step through',
    async (code) => {
      const page = await warmLab('python', lab('python', 'index'));
      expect((await run(page, code)).ok).toBe(false);
      expect(await offerOn(page).count()).toBe(0);
    },
  );
});

test('JavaScript has no stepper', async () => {
  const page = await warmLab('javascript');
  expect((await run(page, changed(rightCode('queue', 'javascript'), 'return', 'void'))).ok).toBe(false);
  expect(await offerOn(page).count()).toBe(0);
});

const cases = Object.entries(PROGRAMS).flatMap(([exercise, languages]) =>
  ['python', 'cpp'].map((language) => ({ exercise, language, wrong: Object.entries(languages[language].wrong) })),
);

describe.each(cases)('$exercise in $language', SLOW, ({ exercise, language, wrong }) => {
  test('each wrong call can be made again, and gives what it gave in the lab', async () => {
    const page = await warmLab(language, lab(language, exercise));
    let opened = 0;
    for (const [name, [code]] of wrong) {
      await run(page, code);
      if ((await offerOn(page).count()) === 0) continue;
      const { element, read, step, standing } = await stepThrough(page);
      expect.soft(await element.locator('.top .failed').allInnerTexts(), name).toEqual([]);
      const driver = await element.evaluate(({ files }) => files['calls.py'] ?? files['main.cpp'] ?? '');
      const [, gave] = /result = .* → (.*)\n}?\n?$/.exec(driver) ?? [];
      if (/^(-?\d+|"\w+"|\[[\d, -]*\])$/.test(gave)) {
        await step(99);
        const result = await read('result');
        const given = typeof result === 'object' ? Object.values(result) : result;
        expect.soft(given, `${name}: ${await standing()}`).toEqual(JSON.parse(gave));
      }
      if (++opened === 2 && !isFullMatrix) break;
    }
    expect(opened).toBeGreaterThan(0);
  });
});

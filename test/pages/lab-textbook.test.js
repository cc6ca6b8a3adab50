// A lab on a page that names a textbook, in each language.
import { describe, expect, test } from 'vitest';
import { changed } from '../fixtures/lab/changed.js';
import { run, valueOf } from '../support/lab.js';
import { sample } from '../support/matrix.js';
import { warmLab } from '../support/warm-page.js';

const BOOK = 'data-snake-convention="last count" data-snake-pointers="front rear"';

/** A `last count` queue, as the lines that take the place of the starter's comments. */
const LINES = {
  javascript: {
    move: 'this.rear = (this.rear + 1) % this.slots.length;',
    write: 'this.slots[this.rear] = item;',
    enqueue: (first, second) => `if (this.count === this.slots.length) return; ${first} ${second} this.count++;`,
    dequeue: `if (this.count === 0) return; const item = this.slots[this.front];
      this.front = (this.front + 1) % this.slots.length; this.count--; return item;`,
    own: 'this.',
  },
  python: {
    move: 'self.rear = (self.rear + 1) % len(self.slots)',
    write: 'self.slots[self.rear] = item',
    enqueue: (first, second) =>
      `if self.count == len(self.slots): return\n        ${first}; ${second}; self.count += 1`,
    dequeue: `if self.count == 0: return None
        item = self.slots[self.front]; self.front = (self.front + 1) % len(self.slots); self.count -= 1; return item`,
    own: 'self.',
  },
  cpp: {
    move: 'rear = (rear + 1) % (int) slots.size();',
    write: 'slots[rear] = item;',
    enqueue: (first, second) => `if (count == (int) slots.size()) return; ${first} ${second} count++;`,
    dequeue: `if (count == 0) return ""; string item = slots[front];
      front = (front + 1) % (int) slots.size(); count--; return item;`,
    own: '',
  },
};

function solved(starter, language) {
  const { move, write, enqueue, dequeue, own } = LINES[language];
  const comment = language === 'python' ? '#' : '//';
  return changed(
    starter,
    ...[`${comment} Put the item at the rear.`, enqueue(move, write)],
    ...[`${comment} Remove and return the oldest.`, dequeue],
    ...['return 0', `return ${own}count`],
  );
}

describe.each(sample(Object.keys(LINES), (language) => language === 'javascript'))(
  'a “last count” lab in %s',
  { timeout: 300_000 },
  (language) => {
    const { move, write, enqueue, own } = LINES[language];
    const openLab = (page = BOOK, exercise = 'queue') =>
      warmLab(language, `<div ${page}><snake-lab exercise="${exercise}"></snake-lab></div>`);

    test('starts as the book does, passes both exercises, and draws the rear at −1', async () => {
      let page;
      for (const exercise of ['queue', 'queue-full']) {
        page = await openLab(BOOK, exercise);
        const starter = await valueOf(page);
        expect(starter).toMatch(/front = 0.*\n.*rear = -1.*\n.*count = 0/);
        const { ok, message } = await run(page, solved(starter, language));
        expect(ok, message).toBe(true);
      }
      await page.getByLabel('Test to look at').selectOption({ index: 3 });
      await page.getByRole('slider').press('Home');
      const textsOf = async (selector) => (await page.locator(selector).allTextContents()).map((text) => text.trim());
      expect(await textsOf('.fields code')).toEqual(['front = 0', 'rear = −1', 'count = 0']);
      expect(await textsOf('.array .index')).toEqual(['−1', '0', '1', '2', '3']);
      expect(await textsOf('.array .marker')).toEqual(['front', 'rear']);
    });

    test('has hints that fit the book', async () => {
      const page = await openLab();
      const right = solved(await valueOf(page), language);
      const messageFor = async (...change) => (await run(page, changed(right, ...change))).message;
      expect(await messageFor(enqueue(move, write), enqueue(write, move))).toContain('must move first');
      expect(await messageFor(`return ${own}count`, `return ${own}rear - ${own}front`)).toContain('Return the count.');
    });

    test('makes any pointers’ names legal', async () => {
      const page = await openLab('data-snake-pointers="lambda new"');
      const starter = await valueOf(page);
      expect(starter).toMatch(/lambda_ = 0.*\n.*new_ = 0/);
      expect((await run(page, starter)).message).toContain('should return 1');
    });
  },
);

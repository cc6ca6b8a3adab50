// What a lab takes from its page: the textbook's queue, and the languages that can be served.
import { expect } from 'chai';
import { changed } from '../fixtures/lab/changed.js';
import { openPage } from './lesson-page.js';
import { choose, find, findAll, rendered, textOf } from './support.js';

const BOOK = 'data-snake-convention="last count" data-snake-pointers="front rear"';
const labIn = (language, page = BOOK) => `<div ${page}><snake-lab code-language="${language}"></snake-lab></div>`;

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

for (const [language, { move, write, enqueue, own }] of Object.entries(LINES)) {
  describe(`a “last count” lab in ${language}`, function () {
    this.timeout(300_000);

    it('starts as the book does, passes both exercises, and draws the rear at −1', async () => {
      const { lab } = await openPage(labIn(language));
      for (const exercise of ['queue', 'queue-full']) {
        lab.exercise = exercise;
        expect(lab.value).to.match(/front = 0.*\n.*rear = -1.*\n.*count = 0/);
        lab.value = solved(lab.value, language);
        const { ok, message } = await lab.run();
        expect(ok, message).to.equal(true);
      }
      await rendered();
      await choose(lab, 'Test to look at', 'Test 4');
      const scrubber = find(lab, 'input[type=range]');
      scrubber.value = 0;
      scrubber.dispatchEvent(new Event('input'));
      await rendered();
      expect(findAll(lab, '.fields code').map(textOf)).to.eql(['front = 0', 'rear = −1', 'count = 0']);
      expect(findAll(lab, '.array .index').map(textOf)).to.eql(['−1', '0', '1', '2', '3']);
      expect(findAll(lab, '.array .marker').map(textOf)).to.eql(['front', 'rear']);
    });

    it('has hints that fit the book', async () => {
      const { lab } = await openPage(labIn(language));
      const right = solved(lab.value, language);
      lab.value = changed(right, enqueue(move, write), enqueue(write, move));
      expect((await lab.run()).message).to.include('must move first');
      lab.value = changed(right, `return ${own}count`, `return ${own}rear - ${own}front`);
      expect((await lab.run()).message).to.include('Return the count.');
    });

    it('makes any pointers’ names legal', async () => {
      const { lab } = await openPage(labIn(language, 'data-snake-pointers="lambda new"'));
      expect(lab.value).to.match(/lambda_ = 0.*\n.*new_ = 0/);
      expect((await lab.run()).message).to.include('should return 1');
    });
  });
}

it('a change of textbook changes the starting code, but no draft', async () => {
  const { lab } = await openPage(labIn('javascript', ''));
  const page = lab.parentElement;
  expect(lab.value).to.include('this.pk = 0; // next slot to read\n    this.kk = 0; // next slot to write\n  }');
  page.dataset.snakePointers = 'head size';
  await rendered();
  expect(lab.value).to.include('this.size_ = 0;');
  lab.value = '// mine';
  page.dataset.snakeConvention = 'last count';
  await rendered();
  expect(lab.value).to.equal('// mine');
});

describe('a lab on a page that cannot serve every language', () => {
  const serving = (languages) => ({
    prepare: ({ document }) => document.documentElement.setAttribute('data-snake-runtimes', languages),
  });
  const languagesOf = (lab) => findAll(lab, '.writing option').map(textOf);

  it('opens in JavaScript with its own starting code, no list and no error', async () => {
    const { lab } = await openPage(
      `<snake-lab code-language="python">
        <script type="text/plain"># for Python</script>
        <script type="text/plain" data-language="javascript">// for JavaScript</script>
      </snake-lab>`,
      serving('javascript'),
    );
    expect([lab.value.trim(), lab.error, languagesOf(lab)]).to.eql(['// for JavaScript', null, []]);
    expect(textOf(find(lab, '[role=status]'))).to.equal('');
  });

  it('keeps the draft of a language that it does not offer', async () => {
    const markup = '<snake-lab id="lab"></snake-lab>';
    const whole = await openPage(markup);
    await choose(whole.lab, 'Programming language', 'C++');
    whole.lab.value = '// my C++';
    whole.close();

    const zip = await openPage(markup, serving('javascript python'));
    expect(languagesOf(zip.lab)).to.eql(['JavaScript', 'Python']);
    expect(zip.lab.value).to.include('constructor(capacity)');
    zip.lab.value = '// my JavaScript';
    zip.close();

    const { lab } = await openPage(markup);
    await choose(lab, 'Programming language', 'C++');
    expect(lab.value).to.equal('// my C++');
  });
});

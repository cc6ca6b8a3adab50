// At every line of every operation, what a queue's figure says is true of the variables that it shows.
// The checks read only the screen, and work its sums out for themselves.
import { expect } from 'chai';
import fc from 'fast-check';
import { CONVENTIONS } from '../support/conventions.js';
import { find, mount, mountGame, rendered, textOf } from './support.js';

/** One shadow root is searched far more quickly than all of them, and this is done thousands of times. */
const inside = (element, selector) => [...element.shadowRoot.querySelectorAll(selector)];
const textsOf = (element, selector) => inside(element, selector).map(textOf);
const codeOf = (element) => inside(element, 'snake-code-panel')[0];
const buttonOf = (element, name) => inside(element, `button[aria-label="${name}"]`)[0];
const numberIn = (text) => Number(text.replace('−', '-'));

/** Waits for the figure's elements alone. To wait for a task would let the browser lay out and paint every line. */
async function push(element, name) {
  const figure = element.getRootNode().host ?? element;
  const parts = [figure, ...inside(figure, 'snake-code-panel, queue-visualizer, console-screen')];
  buttonOf(element, name).click();
  do await Promise.all(parts.map((part) => part.updateComplete));
  while (parts.some((part) => part.isUpdatePending));
}

/** The value of a sum or a test as the figure writes it. */
function evaluate(formula, variables) {
  const code = formula
    .replaceAll('−', '-')
    .replaceAll(' = ', ' === ')
    .replaceAll(' and ', ' && ')
    .replaceAll('≥', '>=');
  return new Function(...Object.keys(variables), `return ${code}`)(...Object.values(variables));
}

/** The array as a screen reader gets it. */
const slotsOf = (queue) =>
  inside(queue, 'tbody tr').map(({ children }) => {
    const [number, item, state] = [...children].map(textOf);
    return { number: Number(number), item, state, isLive: state.includes('in the queue') };
  });

function variablesOf(queue) {
  const pairs = textsOf(queue, '.pointer code, .stored code').map((text) => text.split(' = '));
  return { ...Object.fromEntries(pairs.map(([name, value]) => [name, numberIn(value)])), n: slotsOf(queue).length };
}

/** Checks `size = kk − pk = 3 − 1 = 2`, and gives the size. A queue with no rear works out its next free from its count. */
function checkSize(queue, variables) {
  const [inNames, inNumbers] = textsOf(queue, '.sums .mono');
  const [, condition = 'true', name, sum] = inNames.match(/^(?:(.*): )?(size|next free) = (.*)$/);
  const result = evaluate(sum, variables);
  expect(evaluate(condition, variables), inNames).to.equal(true);
  for (const part of inNumbers.split('= ').slice(1)) expect(evaluate(part, {}), inNumbers).to.equal(result);
  return name === 'size' ? result : variables.count;
}

/** Checks `kk = (3 + 1) % 4 = 0`. */
function checkMove(queue, variables) {
  const move = textsOf(queue, '.sums .mono')[2];
  if (move) expect(new Set(move.split(' = ').map((part) => evaluate(part, variables))).size, move).to.equal(1);
}

function checkHeading(queue, variables, size) {
  const [heading] = textsOf(queue, '.heading .muted');
  const live = slotsOf(queue).filter(({ isLive }) => isLive).length;
  const { n, kk } = variables;
  const claims = [
    [/^Empty: (.*)\.$/, (test) => evaluate(test, variables) && size === 0 && live === 0],
    [/^Full: every slot/, () => size === n && live === n],
    [/^Full: one slot/, () => size === n - 1 && live === n - 1],
    [/^Full: the array has ended/, () => kk >= slotsOf(queue).at(-1).number],
    [/^(\d+) of (\d+)/, (used, all) => size === Number(used) && live === size && n === Number(all)],
    [/in progress$/, () => true],
  ];
  const [pattern, holds] = claims.find(([each]) => each.test(heading));
  expect(holds(...heading.match(pattern).slice(1)), `${heading} ${JSON.stringify(variables)}`).to.equal(true);
  return heading;
}

/** Checks `count = 3.` in the story, and `kk: 3 → 0` under the code. */
function checkAssignments(element, variables) {
  const story = textsOf(element, '.story, .narration').join();
  const [change] = textsOf(codeOf(element), '.values');
  const claims = [
    ...story.matchAll(/\b(count|flag|kk) = (−?\d+)\./g),
    ...change.matchAll(/(count|flag|pk|kk): −?\d+ → (−?\d+)$/g),
  ];
  for (const [claim, name, value] of claims) expect(variables[name], claim).to.equal(numberIn(value));
}

function checkStatements(queue, element = queue) {
  const variables = variablesOf(queue);
  const size = checkSize(queue, variables);
  checkMove(queue, variables);
  checkAssignments(element, variables);
  return { variables, size, heading: checkHeading(queue, variables, size) };
}

/** Puts each question, which must be answered from the variables and must leave them alone. */
async function checkQuestions(queue, { variables, size }, convention) {
  const slots = slotsOf(queue);
  const answerTo = async (question) => {
    await push(queue, question);
    expect(variablesOf(queue), question).to.eql(variables);
    return textsOf(queue, '.structure-tools [role=status]')[0];
  };
  for (const [question, method] of Object.entries({ 'Is empty?': 'isEmpty', 'Is full?': 'isFull' })) {
    const answer = await answerTo(question);
    const [, given, test, filled, result] = answer.match(/gives (\w+), .*?\. (.*) → (.*) → (true|false)/);
    const all = [given, evaluate(test, variables), evaluate(filled, {}), result, queue[method]()];
    expect(new Set(all.map(String)).size, answer).to.equal(1);
  }
  expect([queue.size, queue.isEmpty()]).to.eql([size, size === 0]);

  const first = (variables.pk - slots[0].number + Number(/before|outside/.test(convention))) % variables.n;
  const front = size === 0 ? '' : slots[first].item;
  expect(await answerTo('Peek')).to.include(front ? `gives ${front},` : 'no item');
}

/** No item is in the queue before it is written or after it has left, and none is stale before it is read. */
function checkItems(queue, before, after) {
  const slots = slotsOf(queue);
  const live = slots.filter(({ isLive }) => isLive).map(({ item }) => item);
  const stale = slots.filter(({ state }) => state.includes('stale')).map(({ item }) => item);
  expect([...before, ...after]).to.include.members(live);
  expect(live).to.include.members(before.filter((item) => after.includes(item)));
  const unread = textsOf(queue, '.story')[0].includes('Read') ? after : before;
  expect(stale.filter((item) => unread.includes(item))).to.eql([]);
}

/** Steps through every line of the operations, and counts the lines that fell inside one. */
async function walk(convention, { capacity, overflow, ops }) {
  const queue = await mount(`<queue-visualizer capacity="${capacity}" convention="${convention}" overflow="${overflow}"
    show="array pointers values stale formulas narration buttons code"></queue-visualizer>`);
  find(queue, 'input[type=checkbox]').click();
  let items = [];
  let innerLines = 0;
  for (const op of ops) {
    const before = items;
    const isRefused = queue.isFull() && (overflow === 'refuse' || convention.includes('linear'));
    if (op === '-') items = items.slice(1);
    else if (!isRefused) items = [...items, find(queue, '.entry').placeholder];
    await push(queue, op === '-' ? 'Dequeue' : 'Enqueue');

    for (;;) {
      const shown = checkStatements(queue);
      checkItems(queue, before, items);
      await checkQuestions(queue, shown, convention);
      // There is something to redo only while the operation has lines left.
      if (buttonOf(queue, 'Redo').ariaDisabled === 'true') {
        expect([shown.size, shown.heading.includes('in progress')]).to.eql([items.length, false]);
        break;
      }
      innerLines++;
      await push(codeOf(queue), 'Line forward');
    }
  }
  queue.remove();
  return innerLines;
}

const runs = fc.record({
  capacity: fc.integer({ min: 2, max: 4 }),
  overflow: fc.constantFrom('refuse', 'grow'),
  ops: fc.array(fc.constantFrom('+', '+', '-'), { minLength: 6, maxLength: 8 }),
});
/** It fills after an enqueue and after a dequeue, wraps, is refused both ways, empties, and writes over stale items. */
const EVERY_EDGE = { capacity: 2, overflow: 'refuse', ops: [...'-+++-+--+-'] };

describe('at every line, each number and each test on screen is true', function () {
  // Each case draws hundreds of frames, which takes a busy machine longer than the usual limit.
  this.timeout(120_000);

  for (const [seed, convention] of CONVENTIONS.entries()) {
    it(`of a queue alone in ${convention}`, async () => {
      let innerLines = 0;
      const check = async (run) => {
        innerLines += await walk(convention, run);
      };
      await fc.assert(fc.asyncProperty(runs, check), {
        seed,
        numRuns: 2,
        examples: [[EVERY_EDGE]],
        endOnFailure: true,
      });
      // The fewest are a linear queue’s, which takes only two items.
      expect(innerLines).to.be.at.least(4);
    });
  }

  for (const convention of ['next spare', 'last count', 'next flag', 'last reset 1-based', 'before count']) {
    it(`of a snake in ${convention}`, async () => {
      const game = await mountGame(`seed="7" cols="6" rows="4" capacity="5" pilot="cycle" tick="4"
        convention="${convention}" overflow="refuse" panels="screen queue narration code"`);
      const queue = find(game, 'queue-visualizer');
      const headings = new Set();
      for (let line = 0; line < 40; line++) {
        await push(codeOf(game), 'Line forward');
        const { variables, heading } = checkStatements(queue, game);
        headings.add(heading);
        const live = slotsOf(queue).filter(({ isLive }) => isLive);
        expect(live.map(({ number }) => `${number}`)).to.include.members(
          textsOf(find(game, 'console-screen'), '.snake .number'),
        );
        if ('count' in variables) expect(textOf(find(game, '.status'))).to.include(`Length ${variables.count} `);
      }
      expect([...headings]).to.include.members(['Enqueue in progress', 'Dequeue in progress']);
    });
  }

  for (const structure of ['counted-ring', 'shift']) {
    it(`and a snake's ${structure} never takes back the tail that has left`, async () => {
      const game = await mountGame(`seed="7" structure="${structure}" ${structure === 'shift' ? '' : 'capacity="4"'}
        panels="screen queue code"`);
      const liveCells = () =>
        slotsOf(find(game, 'queue-visualizer')).flatMap(({ isLive, item }) => (isLive ? item : []));
      const [{ x, y }] = game.snapshot().body;
      const hasTail = [];
      while (game.snapshot().tick === 0) {
        hasTail.push(Number(liveCells().includes(`(${x},${y})`)));
        await push(codeOf(game), 'Line forward');
      }
      expect(hasTail.join('')).to.match(/^1+0+$/);
    });
  }

  it('of a pointer that has wrapped and moved on within one tick', async () => {
    const game = await mountGame('preset="digits" seed="7" capacity="8" overflow="grow"');
    game.step(999);
    await rendered();
    const queue = find(game, 'queue-visualizer');
    expect(textOf(find(game, '.narration'))).to.include('read the queue to its end');
    checkMove(queue, variablesOf(queue));
  });
});

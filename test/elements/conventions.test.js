import { expect } from 'chai';
import { CONVENTIONS, modelOf } from '../support/conventions.js';
import { drawn, find, findAll, listen, mount, mountGame, partText, push, rendered, textOf, until } from './support.js';

const mountQueue = (attributes) => mount(`<queue-visualizer ${attributes}></queue-visualizer>`);
const pointersIn = (element) => findAll(element, '.pointer code').map(textOf);
const signed = (number) => String(number).replace('-', '−');

/** The number of the box that an arrow of the row points at; null if it points at none. */
function slotUnder(queue, pointer) {
  const { x, width } = find(queue, `.array .marker.${pointer} path`).getBoundingClientRect();
  const isUnder = (box) => Math.abs(box.x + box.width / 2 - x - width / 2) < 8;
  const number = findAll(queue, '.array .index').find((each) => isUnder(each.getBoundingClientRect()));
  return number ? textOf(number) : null;
}

describe('a queue alone', () => {
  for (const convention of CONVENTIONS) {
    it(`in ${convention} says and draws what its book does`, async () => {
      const queue = await mountQueue(`capacity="3" convention="${convention}" pointers="front rear"`);
      const model = modelOf(convention, 3);
      for (const op of '-AB-CD--E--') {
        if (op === '-') expect(queue.dequeue()).to.equal(model.dequeue());
        else expect(queue.enqueue(op)).to.equal(!model.state().isFull);
        if (op !== '-') model.enqueue(op);
        await rendered();

        const { pk, kk, size, isFull, stored } = model.state();
        const hasRear = !convention.includes('front-only');
        const shown = (hasRear ? [pk, kk] : [pk]).map(signed);
        expect([queue.pk, queue.kk, queue.size]).to.eql([pk, hasRear ? kk : null, size]);
        expect([queue.peek(), queue.isEmpty(), queue.isFull()]).to.eql([model.list[0], size === 0, isFull]);
        expect(pointersIn(queue)).to.eql(shown.map((slot, place) => `${['front', 'rear'][place]} = ${slot}`));
        expect(['pk', 'kk'].slice(0, shown.length).map((pointer) => slotUnder(queue, pointer))).to.eql(shown);
        expect(findAll(queue, '.stored b').map(textOf)).to.eql(stored === undefined ? [] : [`${stored}`]);
      }
    });
  }

  it('tells the steps in its book’s order and numbers', async () => {
    const queue = await mountQueue('capacity="5" convention="1-based last" start="3 5" ops="+X"');
    expect(textOf(find(queue, '.story'))).to.equal('kk wraps round to 1. Wrote X to slot 1. count = 4.');
    expect(textOf(find(queue, '.sums'))).to.include('kk = 5 % 5 + 1 = 1');
  });

  it('keeps two names in the order of their arrows at the edge of a phone', async () => {
    const queue = await mountQueue('pointers="frontmost r" show="array pointers" style="width: 340px"');
    await drawn();
    const middleOf = (selector) => {
      const { x, width } = find(queue, selector).getBoundingClientRect();
      return x + width / 2;
    };
    for (const part of ['path', 'text'])
      expect(middleOf(`.marker.pk ${part}`)).to.be.below(middleOf(`.marker.kk ${part}`));
  });

  it('that is linear refuses an item while slots stand free', async () => {
    const queue = await mountQueue('capacity="3" convention="linear" ops="+A +B +C - -"');
    await push(queue, 'Enqueue');
    expect(queue.size).to.equal(1);
    expect(partText(queue, 'panel')).to.include('Full: the array has ended.').and.include('Free slots: 2.');
    expect(findAll(queue, '.ring, select')).to.eql([]);
  });

  for (const [attributes, state] of [
    ['capacity="12" start="11 4"', [11, 4, 5, 'A']],
    ['capacity="10" convention="last" start="8 3" items="a b c d e Ann"', [8, 3, 6, 'a']],
    ['capacity="2" convention="count" start="1 1"', [1, 1, 0, undefined]],
    ['capacity="2" convention="count" start="1 1" items="X Y" ops="-"', [0, 1, 1, 'Y']],
    ['items="X Y"', [0, 2, 2, 'X']],
  ]) {
    it(`starts from ${attributes}`, async () => {
      const queue = await mountQueue(attributes);
      expect([queue.pk, queue.kk, queue.size, queue.peek(), queue.error]).to.eql([...state, null]);
    });
  }

  for (const [attributes, message] of [
    ['start="8 3"', 'start="8 3": give the front, from 0 to 7'],
    ['convention="linear" start="5 2"', 'never wraps round'],
    ['start="1 3" items="A B C"', 'a size of 2, not 3'],
    ['convention="last flag"', '“last” does not go with “flag”'],
    ['convention="last" overflow="overwrite"', 'only with convention = next spare'],
  ]) {
    it(`says why ${attributes} cannot be, and still works`, async () => {
      const queue = await mountQueue(attributes);
      expect(partText(queue, 'error')).to.include(message);
      expect(queue.enqueue('X')).to.equal(true);
    });
  }
});

describe('a game', () => {
  it('keeps its snake in the book’s queue, and its replay says so', async () => {
    const game = await mountGame('seed="7" convention="last 1-based" tick="1"');
    expect(game.snapshot().queue).to.eql({ pk: 2, kk: 5, size: 4, capacity: 16 });
    expect(pointersIn(game)).to.eql(['pk = 2', 'kk = 5']);
    expect(game.toReplay()).to.match(/^v=2&.*convention=last\+count\+1-based/);
  });

  it('names the tail after the front pointer only where that pointer is on it', async () => {
    const tagsIn = async (convention) =>
      findAll(await mountGame(`convention="${convention}"`), '.marks text').map(textOf);
    expect([await tagsIn('last'), await tagsIn('before')]).to.eql([['pk'], []]);
  });

  it('on a linear queue stops at the array’s end, and says how many slots are free', async () => {
    const game = await mountGame('seed="7" capacity="7" convention="linear"');
    game.step(9);
    await rendered();
    expect(game.snapshot()).to.include({ status: 'broken', tick: 3 });
    expect(partText(game, 'narration')).to.match(/^Tick 3\. The array has ended\..*Free slots: 3\./);
    expect(textOf(find(game, '.status'))).to.match(/^The array has ended/);
  });
});

describe('what a page sets once', () => {
  const mountPage = (markup) =>
    mount(`<div data-snake-pointers="front rear" data-snake-convention="last">${markup}</div>`);

  it('reaches every element that it can apply to, and an element’s own attribute wins', async () => {
    const page = await mountPage(`<queue-visualizer items="A"></queue-visualizer>
      <queue-visualizer items="A" convention="before" pointers="f r"></queue-visualizer>
      <p data-snake-convention="1-based"><queue-visualizer items="A"></queue-visualizer></p>
      <queue-visualizer items="A" overflow="overwrite"></queue-visualizer>
      <snake-game></snake-game><snake-game bug="no-modulo"></snake-game><snake-game replay="v=1&seed=7"></snake-game>`);
    const elements = [...page.querySelectorAll('queue-visualizer, snake-game')];
    expect(elements.map((each) => pointersIn(each).join(', '))).to.eql([
      'front = 0, rear = 0',
      'f = 0, r = 1',
      'front = 1, rear = 2',
      'front = 0, rear = 1',
      'front = 0, rear = 3',
      'front = 0, rear = 4',
      'front = 0, rear = 4',
    ]);
    expect(elements.filter(({ error }) => error)).to.eql([]);
  });

  it('is no error where it cannot apply', async () => {
    const page = await mountPage(
      '<snake-game preset="digits"></snake-game><snake-game structure="deque"></snake-game>',
    );
    expect([...page.children].map(({ error }) => error)).to.eql([null, null]);
  });

  it('is followed as it changes, and new names keep what was done', async () => {
    const page = await mountPage('<queue-visualizer></queue-visualizer><snake-game></snake-game>');
    const [queue, game] = page.children;
    queue.enqueue('A');
    game.step(2);
    page.dataset.snakePointers = 'head tail';
    await rendered();
    expect([queue, game].map(pointersIn)).to.eql([
      ['head = 0', 'tail = 0'],
      ['head = 2', 'tail = 5'],
    ]);
    page.dataset.snakeConvention = 'reset';
    await rendered();
    expect(pointersIn(queue)).to.eql(['head = −1', 'tail = −1']);
  });

  it('is named when it is bad', async () => {
    const page = await mountPage('<queue-visualizer></queue-visualizer>');
    const heard = listen(page);
    page.dataset.snakeConvention = 'round';
    await until(() => heard.length > 0);
    expect(page.firstElementChild.error).to.include('data-snake-convention="round"');
  });
});

import { expect } from 'chai';
import { find, findAll, mount, mountGame, push, rendered, textOf } from './support.js';

async function mountQueue(attributes = 'capacity="3"') {
  const queue = await mount(`<queue-visualizer ${attributes}></queue-visualizer>`);
  const changes = [];
  queue.parentNode.addEventListener('snake-change', ({ detail }) => changes.push({ ...detail, then: queue.toArray() }));
  return { queue, changes };
}

const boxesOf = (queue) => findAll(queue, '.array [role=option] .value').map(textOf);

describe('a script', () => {
  it('hears of each operation once it is done, and of each refusal', async () => {
    const { queue, changes } = await mountQueue();
    expect([queue.dequeue(), queue.enqueue('A'), queue.enqueue('B'), queue.enqueue('C'), queue.dequeue()]).to.eql([
      undefined,
      true,
      true,
      false,
      'A',
    ]);
    expect(changes).to.eql([
      { operation: 'dequeue', item: undefined, ok: false, then: [] },
      { operation: 'enqueue', item: 'A', ok: true, then: ['A'] },
      { operation: 'enqueue', item: 'B', ok: true, then: ['A', 'B'] },
      { operation: 'enqueue', item: 'C', ok: false, then: ['A', 'B'] },
      { operation: 'dequeue', item: 'A', ok: true, then: ['B'] },
    ]);
  });

  it('hears the same from the buttons, and nothing from `ops` or from a question', async () => {
    const { queue, changes } = await mountQueue('ops="+A"');
    for (const name of ['Enqueue', 'Peek', 'Dequeue', 'Undo', 'Redo', 'Clear']) await push(queue, name);
    expect(changes.map(({ operation, then }) => `${operation} ${then.join('')}`)).to.eql([
      'enqueue AB',
      'dequeue B',
      'undo AB',
      'redo B',
      'clear ',
    ]);
  });

  it('undoes and redoes no further than there is anything to', async () => {
    const { queue, changes } = await mountQueue('items="A" ops="+B"');
    expect([queue.redo(), queue.undo(), queue.undo(), queue.toArray(), queue.redo(), queue.toArray()]).to.eql([
      false,
      true,
      false,
      ['A'],
      true,
      ['A', 'B'],
    ]);
    expect(changes.map(({ ok }) => ok)).to.eql([false, true, false, true]);
  });

  for (const convention of ['next spare', 'last count', 'last reset', 'before linear', 'next flag 1-based']) {
    it(`clears a ${convention} queue to a new one, and undoes that`, async () => {
      const fresh = await mountQueue(`capacity="4" convention="${convention}"`);
      const { queue } = await mountQueue(`capacity="4" convention="${convention}" ops="+A +B +C -"`);
      const stateOf = (each) => [
        each.pk,
        each.kk,
        each.size,
        each.isFull(),
        boxesOf(each),
        textOf(find(each, '.facts .pointer')),
      ];
      queue.clear();
      await rendered();
      expect(stateOf(queue)).to.eql(stateOf(fresh.queue));
      queue.enqueue('D');
      expect(queue.toArray()).to.eql(['D']);
      queue.undo();
      queue.undo();
      expect(queue.toArray()).to.eql(['B', 'C']);
    });
  }

  it('gets back the very items that it gave, whatever they are, and sees them drawn', async () => {
    const { queue } = await mountQueue('capacity="9"');
    const items = [0, false, null, '', NaN, [1, 2], { id: 7 }, '<b>x</b>'];
    for (const item of items) expect(queue.enqueue(item)).to.equal(true);
    queue.undo();
    queue.redo();
    await rendered();
    expect(boxesOf(queue)).to.eql(['0', 'false', 'null', '""', 'NaN', '[1,2]', '{id:7}', '<b>x</b>', '']);
    for (const item of items) expect(Object.is(queue.dequeue(), item)).to.equal(true);
  });

  it('may act from inside its listener', async () => {
    const { queue } = await mountQueue();
    queue.addEventListener('snake-change', ({ detail }) => detail.operation === 'enqueue' && queue.dequeue());
    expect([queue.enqueue('A'), queue.toArray()]).to.eql([true, []]);
  });

  it('reads a game’s snake, and cannot change it', async () => {
    const game = await mountGame('id="driven" seed="7"');
    const { queue, changes } = await mountQueue('for="driven"');
    queue.clear();
    expect([queue.undo(), queue.toArray(), changes]).to.eql([false, game.snapshot().body, []]);
  });
});

it('a link holds a clearing, which can be undone', async () => {
  const { queue } = await mountQueue('id="cleared" ops="+A +B"');
  queue.clear();
  queue.enqueue({ id: 1 });
  await push(queue, 'Share');
  const { hash } = new URL(find(queue, 'textarea').value);
  queue.remove();
  history.replaceState(null, '', hash);
  const opened = (await mountQueue('id="cleared"')).queue;
  history.replaceState(null, '', location.pathname + location.search);
  expect(opened.toArray()).to.eql(['{id:1}']);
  opened.undo();
  opened.undo();
  expect(opened.toArray()).to.eql(['A', 'B']);
});

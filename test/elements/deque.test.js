import { expect } from 'chai';
import { mountOne, pointersOf, storyOf } from './structure-support.js';
import { find, findAll, push, textOf, withMotion } from './support.js';

describe('a deque', () => {
  it('steps back through 0, and says why n is added', async () => {
    const { element: deque, changes } = await mountOne('queue', 'ends="both" items="A B"');
    await push(deque, 'Add first');
    expect(textOf(find(deque, '.sums')))
      .to.include('pk = (0 − 1 + 8) % 8 = 7')
      .and.include('Without + 8');
    expect([deque.removeLast(), deque.toArray(), changes]).to.eql([
      'B',
      ['C', 'A'],
      ['addFirst C true', 'removeLast B true'],
    ]);
  });

  it('is asked for by a queue that is called at the wrong end', async () => {
    const { element: queue, changes } = await mountOne('queue', 'items="A"');
    expect([queue.addFirst('X'), queue.removeLast(), queue.toArray(), changes]).to.eql([false, undefined, ['A'], []]);
    expect(queue.error).to.equal('“removeLast()” needs a deque. Add ends="both".');
    queue.enqueue();
    expect(queue.error).to.equal(null);
  });

  it('calls its count by the third name, in the picture, the sentence and the code', async () => {
    const { element: queue } = await mountOne(
      'queue',
      'convention="front-only" pointers="Head Tail NumItems" ops="+A"',
    );
    await push(queue, 'Code');
    expect([textOf(find(queue, '.stored code')), pointersOf(queue), queue.kk]).to.eql([
      'NumItems = 1',
      ['Head = 0'],
      null,
    ]);
    expect(storyOf(queue)).to.equal('Wrote A to slot 0. NumItems = 1.');
    expect(textOf(find(queue, '.listing')))
      .to.include('slots[(Head + NumItems) % n] ← item')
      .and.not.include('Tail');
  });

  it('is drawn in its new array once it has halved', async () => {
    const pass = await withMotion();
    const { element: queue } = await mountOne('queue', 'overflow="resize" start="6 1" show="array pointers values"');
    queue.dequeue();
    await pass(400);
    expect(findAll(queue, '.old .slot')).to.have.length(8);
    await pass(3000);
    expect(findAll(queue, '.slot .value').map(textOf)).to.eql(['B', 'C', '', '']);
  });

  it('keeps the stale item in its old array while it halves, and reads out the new array', async () => {
    const set = 'ends="both" capacity="4" convention="next count" overflow="resize" items="A B" ops="rear-"';
    const { element: queue } = await mountOne('queue', `${set} show="array pointers values stale code"`);
    await push(queue, 'Line back');
    expect(findAll(queue, '.old .stale .value').map(textOf)).to.eql(['B']);
    expect(findAll(queue, '[role=option] title').map(textOf)).to.eql(['0 A just written', '1 empty']);
  });
});

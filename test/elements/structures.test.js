import { expect } from 'chai';
import {
  buttonNamed,
  choose,
  drawn,
  find,
  findAll,
  mount,
  mountGame,
  mouse,
  press,
  push,
  rendered,
  SLOW,
  textOf,
  until,
  withMotion,
} from './support.js';

async function mountOne(kind, attributes = '') {
  const element = await mount(`<${kind}-visualizer ${attributes}></${kind}-visualizer>`);
  const changes = [];
  element.addEventListener('snake-change', ({ detail: { operation, item, ok } }) =>
    changes.push(`${operation} ${item} ${ok}`),
  );
  await drawn();
  return { element, changes };
}

const pointersOf = (element) => findAll(element, '.pointer code').map(textOf);
const storyOf = (element) => textOf(find(element, '.story'));
const nodesOf = (element) => findAll(element, '[role=option] .slot:not(.link) .value').map(textOf);
const nodeBox = (element, item) =>
  findAll(element, '[role=option] .slot:not(.link)')
    .find((node) => textOf(node) === item)
    .firstElementChild.getBoundingClientRect();

describe('<stack-visualizer>', () => {
  it('pushes, peeks and pops, and tells of an overflow and an underflow', async () => {
    const { element: stack, changes } = await mountOne('stack', 'capacity="2"');
    expect([stack.top, stack.pop(), stack.push('A'), stack.push(), stack.push('C')]).to.eql([
      -1,
      undefined,
      true,
      true,
      false,
    ]);
    await rendered();
    expect(storyOf(stack)).to.include('Overflow');
    expect([stack.toArray(), stack.peek(), stack.top, stack.pop(), stack.size]).to.eql([['A', 'B'], 'B', 1, 'B', 1]);
    expect(changes).to.eql(['pop undefined false', 'push A true', 'push B true', 'push C false', 'pop B true']);
  });

  it('has its own convention and name, whatever the page says of queues', async () => {
    const page = await mount(`<div data-snake-convention="before flag" data-snake-pointers="head tail">
      <stack-visualizer items="A"></stack-visualizer>
      <stack-visualizer items="A" convention="next 1-based" pointers="TopOfStackPointer"></stack-visualizer>
    </div>`);
    expect([...page.children].flatMap(pointersOf)).to.eql(['top = 0', 'TopOfStackPointer = 2']);
  });

  it('has single buttons, and steps its code by line', async () => {
    const { element: stack } = await mountOne(
      'stack',
      'show="array pointers values push pop code" code-language="java"',
    );
    await push(stack, 'Push A');
    await push(stack, 'Line back');
    expect([textOf(find(stack, '.current')), stack.top, find(stack, '.slot.head')]).to.eql([
      'top = top + 1;',
      0,
      undefined,
    ]);
  });

  it('follows a game with the stack of a depth-first search on its board', async () => {
    const game = await mountGame('id="g" seed="3" pilot="depth-first" show="numbers search" panels="screen"');
    const { element: stack } = await mountOne('stack', 'for="g"');
    await push(game, 'Back to the start of the search');
    expect(stack.toArray()).to.eql([{ x: 3, y: 5 }]);
    await push(game, 'Pop');
    expect([stack.peek(), stack.size, stack.push('X')]).to.eql([{ x: 3, y: 6 }, 3, false]);
    expect(textOf(find(game, '.sentence'))).to.include('Popped (3,5)');
  });
});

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

describe('<list-visualizer>', () => {
  it('changes at any place, and names a place that is not there', async () => {
    const { element: list, changes } = await mountOne('list', 'items="A B"');
    expect([list.insert(1, 'X'), list.addFirst('Y'), list.remove('2'), list.dequeue(), list.insert(3, 'Z')]).to.eql([
      true,
      true,
      'X',
      'Y',
      false,
    ]);
    expect(list.error).to.include('“insert(3)” names a place that is not there');
    expect([list.remove(null), list.remove(0.5), list.toArray(), list.isConnected]).to.eql([
      undefined,
      undefined,
      ['A', 'B'],
      true,
    ]);
    expect(changes.slice(0, 5)).to.eql([
      'insert X true',
      'addFirst Y true',
      'remove X true',
      'dequeue Y true',
      'insert Z false',
    ]);
  });

  it('leaves the page when `remove` has no place, as any element does', async () => {
    const { element: list } = await mountOne('list', 'items="A"');
    list.remove();
    expect([list.isConnected, list.toArray()]).to.eql([false, ['A']]);
  });

  it('takes an item and a place from the keyboard', async () => {
    const { element: list } = await mountOne('list', 'items="A B C"');
    const [item, place] = findAll(list, 'input');
    item.value = '<b>';
    place.focus();
    await press('3', 'Enter');
    expect(nodesOf(list)).to.eql(['A', 'B', 'C', '<b>']);
    expect(storyOf(list)).to.include('Followed 2 links to reach C.');
    place.value = 'two';
    await push(list, 'Remove');
    expect(storyOf(list)).to.equal('There is no such place: the places run from 0 to 3.');
  });

  it('shows each line of an insertion: the new node hangs below until it is linked in', async () => {
    const { element: list } = await mountOne('list', 'items="A B" ops="1+X" show="arrows pointers values code"');
    const isBelow = () => nodeBox(list, 'X').top > nodeBox(list, 'A').bottom;
    expect(isBelow()).to.equal(false);
    await push(list, 'Line back');
    expect([textOf(find(list, '.current')), isBelow(), list.toArray()]).to.eql([
      'node.next ← before.next',
      true,
      ['A', 'B'],
    ]);
    expect(findAll(list, '.local .name').map(textOf)).to.eql(['before', 'node']);
  });

  it('shows no link back in a taken slot before it is written, and hangs the node below until none passes it by', async () => {
    const set = 'storage="array" links="double" items="A B" ops="1+X" show="arrows pointers values code"';
    const { element: list } = await mountOne('list', set);
    const seen = [];
    for (let line = 0; line < 3; line++) {
      const words = textOf(find(list, '[data-index="2"] title'));
      seen.unshift([
        words.includes('prev = 0'),
        words.includes('prev'),
        nodeBox(list, 'X').top > nodeBox(list, 'A').bottom,
      ]);
      await push(list, 'Line back');
    }
    expect(seen).to.eql([
      [false, false, true],
      [true, true, true],
      [true, true, false],
    ]);
  });

  it('moves one pointer at a time, and the same way back', async () => {
    const pass = await withMotion();
    const { element: list } = await mountOne('list', 'items="A B"');
    const { left, top } = nodeBox(list, 'B');
    list.insert(1, 'X');
    await pass(0);
    expect(nodeBox(list, 'B').left).to.be.closeTo(left, 1);
    await pass(900);
    expect([nodeBox(list, 'B').left > left + 50, nodeBox(list, 'X').top > top + 30]).to.eql([true, true]);
    await pass(3000);
    expect(nodeBox(list, 'X').top).to.be.closeTo(top, 2);
    list.undo();
    await pass(0);
    expect([nodesOf(list), nodeBox(list, 'B').left > left + 50]).to.eql([['A', 'B'], true]);
    await pass(3000);
    expect(nodeBox(list, 'B').left).to.be.closeTo(left, 1);
  });

  it('goes on showing a node that it removes until that is freed, but not to a screen reader', async () => {
    const pass = await withMotion();
    const { element: list } = await mountOne('list', 'items="A B"');
    list.dequeue();
    await pass(0);
    const leaving = () => findAll(list, '.slot .value').filter((text) => textOf(text) === 'A');
    expect(leaving().some((text) => text.checkVisibility({ checkOpacity: true }))).to.equal(true);
    expect(nodesOf(list)).to.eql(['B']);
    await pass(3000);
    expect(leaving()).to.eql([]);
  });

  it('passes from table to arrows under the slider, which stays where it is, and no box passes through another', async () => {
    const { element: list } = await mountOne('list', 'storage="array" items="A B C" slots="3 0 5"');
    const slider = find(list, 'input[type=range]');
    const { top } = slider.getBoundingClientRect();
    const orderBy = (side) => ['A', 'B', 'C'].sort((a, b) => nodeBox(list, a)[side] - nodeBox(list, b)[side]);
    expect([orderBy('top'), findAll(list, '.arrow').length]).to.eql([['B', 'A', 'C'], 0]);
    slider.focus();
    for (let step = 0; step < 10; step++) {
      await press('PageUp');
      const [a, b] = [nodeBox(list, 'A'), nodeBox(list, 'B')];
      expect(a.right <= b.left || b.bottom <= a.top + 2).to.equal(true);
    }
    await press('End');
    expect([orderBy('left'), nodeBox(list, 'A').top, slider.getBoundingClientRect().top]).to.eql([
      ['A', 'B', 'C'],
      nodeBox(list, 'C').top,
      top,
    ]);
    expect(findAll(list, '.arrow.shaft')).to.have.length(2 + 4);
  });

  it('is read node by node with the arrow keys', async () => {
    const { element: list } = await mountOne('list', 'items="A B" links="double" sentinel');
    buttonNamed(list, 'Full screen').focus();
    await press('Tab', 'ArrowRight');
    expect(textOf(find(list, '#cursor title'))).to.equal('A next = B, prev = dummy in the list');
    expect(findAll(list, '.unseen tbody tr').map((row) => textOf(row.lastElementChild))).to.eql([
      'in the list, front',
      'in the list',
      'in the list, rear',
    ]);
  });

  it('gives nothing away in a blank, to the eye or to a screen reader', async () => {
    const { element: list } = await mountOne('list', 'storage="array" capacity="3" items="Ann" show="array"');
    expect(textOf(find(list, '.panel'))).not.to.match(/Ann|−1|front|free/);
  });

  it('draws a window on 10,000 nodes, round the latest change', async () => {
    const { element: list } = await mountOne(
      'list',
      `items="${Array.from({ length: 10_000 }, (_, place) => place).join(' ')}"`,
    );
    list.insert(5000, 'X');
    await rendered();
    expect(nodesOf(list)).to.include.members(['0', '4999', 'X', '5000', '9999']).and.have.length.below(60);
    expect(storyOf(list)).to.include('Followed 4999 links');
  });

  it('saves its arrows in a picture', async () => {
    const { element: list } = await mountOne('list', 'items="Ann Bob"');
    const picture = new DOMParser().parseFromString(list.toSVG(), 'image/svg+xml');
    expect([...picture.querySelectorAll('text')].map(textOf)).to.include.members(['Ann', 'Bob', 'front', 'rear']);
    expect(picture.querySelectorAll('path[d="M0 0h100"]')).to.have.length(1);
  });
});

describe('the linked snake', () => {
  it('wears its nodes’ labels, and lights a node and its segment together', async () => {
    const game = await mountGame(`id="g" seed="7" structure="linked" tick="2" ${SLOW}`);
    const { element: list } = await mountOne('list', 'for="g"');
    expect(findAll(game, '.snake .number').map(textOf)).to.eql(['C', 'D', 'E', 'F']);
    expect(findAll(list, '.index.tag').map(textOf)).to.eql(['C', 'D', 'E', 'F']);
    expect(list.toArray()).to.eql(game.snapshot().body);
    await mouse('move', findAll(list, '[role=option] .slot.live')[1]);
    expect([textOf(find(game, '.slot.lit')), find(game, '.pointed').getAttribute('x')]).to.eql(['3,5', '18.75%']);
  });

  it('floats away when a pointer moves too early', async () => {
    const pass = await withMotion();
    const game = await mountGame(`seed="7" structure="linked" bug="early-pointer" ${SLOW}`);
    await drawn();
    game.step();
    await pass(0);
    const tops = () => findAll(game, '.snake .lost').map((segment) => segment.getBoundingClientRect().top);
    const before = tops();
    await pass(6000);
    expect(tops().map((top, place) => top < before[place] - 5)).to.eql([true, true, true]);
    expect(findAll(game, '.slot.lost')).to.have.length(4);
  });

  it('counts its nodes in the cost panel, which a ring does not', async () => {
    const rowsOf = async (structure) =>
      findAll(await mountGame(`structure="${structure}" tick="1" panels="cost"`), 'tbody tr').map(textOf);
    expect((await rowsOf('linked')).at(-1)).to.equal('Nodes made15');
    expect((await rowsOf('ring')).join()).not.to.include('Nodes');
  });

  it('joins the race', async () => {
    const race = await mount('<snake-race cols="4" rows="2" setups="structure=ring; structure=linked"></snake-race>');
    await choose(race, 'Counter', 'Nodes made');
    await push(race, 'To the end');
    await until(() => textOf(race.shadowRoot).includes('“Circular queue” costs least: 0, against 1'));
  });

  it('is asked for by a list that follows any other snake', async () => {
    await mountGame('id="g"');
    expect((await mountOne('list', 'for="g"')).element.error).to.include('structure="linked"');
  });
});

describe('a link', () => {
  for (const [format, kind] of [
    ['deque', 'queue'],
    ['stack', 'stack'],
    ['list', 'list'],
  ]) {
    it(`to a ${format} opens as it was saved, and is shared again as the same link`, async () => {
      const links = await (await fetch(`/test/fixtures/${format}-links/v2.json`)).json();
      for (const { link, items, pointers } of links) {
        history.replaceState(null, '', `#${link}`);
        const { element } = await mountOne(kind, 'id="s"');
        expect([element.toArray(), pointersOf(element)]).to.eql([items, pointers]);
        await push(element, 'Share');
        expect(find(element, 'dialog textarea').value.split('#')[1]).to.equal(link);
        element.parentNode.remove();
      }
      expect(links).to.have.length(2);
    });
  }

  it('stops at an operation that its structure does not have, and says so', async () => {
    history.replaceState(null, '', '#stack=s&v=2&op=%2BA&op=front%2BB&op=%2BC&done=3');
    const { element: stack } = await mountOne('stack', 'id="s"');
    expect(stack.toArray()).to.eql(['A']);
    expect(textOf(find(stack, '[role=alert]'))).to.include('“front+B” cannot be done to a stack');
  });
});

describe('a quiz', () => {
  async function mountQuiz(subject, attributes) {
    const quiz = await mount(`<snake-quiz practice for="s" ${attributes}></snake-quiz>${subject}`);
    await quiz.updateComplete;
    await drawn();
    return quiz;
  }
  const TABLE = '<list-visualizer id="s" hidden storage="array" items="Ann Bob" slots="3 0 5"></list-visualizer>';

  it('takes a popped item in any case, and gives it back as it is written', async () => {
    const quiz = await mountQuiz(
      '<stack-visualizer id="s" hidden items="Ann Bob"></stack-visualizer>',
      'id="pop" ask="item"',
    );
    find(quiz, 'input').focus();
    await press('A', 'N', 'N', 'Enter');
    expect(textOf(find(quiz, '.verdict')))
      .to.include('You said Ann. You took the oldest item')
      .and.include('Answer: Bob.');
  });

  it('takes a slot of a table by pointing', async () => {
    const quiz = await mountQuiz(TABLE, 'id="slot" ask="slot" ops="1+X"');
    await mouse('click', find(quiz, '[data-index="5"] .slot:not(.link) rect'));
    await push(quiz, 'Check');
    expect(textOf(find(quiz, '.verdict'))).to.include('Right.');
  });

  it('takes null for a table’s null pointer', async () => {
    const quiz = await mountQuiz(TABLE, 'id="null" ask="trace" ops="+X"');
    find(quiz, '.trace input').focus();
    await press(...['5', 'null', '3', '1'].flatMap((cell) => [...cell, 'Enter']));
    expect(textOf(find(quiz, '.verdict'))).to.include('Marks: 4 of 4');
  });

  for (const structure of ['deque', 'stack', 'list', 'table']) {
    it(`on a ${structure} can be sat to its end, whatever it asks`, async () => {
      const quiz = await mount(
        `<snake-quiz practice id="all-${structure}" structure="${structure}" questions="8" seed="3"></snake-quiz>`,
      );
      await drawn();
      for (let place = 0; place < 8; place++) {
        const field = find(quiz, 'input');
        (field ?? find(quiz, '.row button')).focus();
        await press(...(field ? ['1', 'Enter'] : ['Enter']));
        expect(textOf(find(quiz, '.verdict'))).to.match(/Right\.|Answer: /);
        await press('Enter');
      }
    });
  }

  it('names what does not go with its subject', async () => {
    const quiz = await mountQuiz(TABLE, 'ask="top free" ops="7-" convention="last" structure="stack"');
    expect(quiz.error.split('\n').map((line) => line.split('=')[0])).to.eql(['structure', 'convention', 'ask', 'ops']);
  });
});

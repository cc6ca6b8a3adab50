import { expect } from 'chai';
import { mountOne, nodeBox, nodesOf, storyOf } from './structure-support.js';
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

import { expect } from 'chai';
import {
  buttonNamed,
  drawn,
  fakeClock,
  find,
  findAll,
  mount,
  mountGame,
  mouse,
  pendingTimers,
  PRESETS,
  press,
  push,
  rendered,
  SLOW,
  textOf,
  until,
  withMotion,
} from './support.js';

const SIDE = 32;
const FIGURE = `seed="7" pilot="greedy" tick="23" panels="screen controls" show="numbers search" ${SLOW}`;
const REWIND = 'Back to the start of the search';

const panelOf = (game) => find(game, 'snake-search-panel');
const inPanel = (game, selector) => find(panelOf(game), selector);
const placeIn = (game) => textOf(inPanel(game, '.count'));
const isFinished = (game) => /^(\d+)\/\1$/.test(placeIn(game));
const inRow = (game, state) => findAll(panelOf(game), `.slot.${state} .value`).map(textOf);

/** The cells that a console draws in a state. */
function onBoard(element, state) {
  const outlines = findAll(element, `.glass .search .${state}`).map((path) => path.getAttribute('d'));
  const cellOf = ([, x, y]) => `${Math.floor(x / SIDE)},${Math.floor(y / SIDE)}`;
  return [...outlines.join('').matchAll(/[ML]([\d.]+) ([\d.]+)/g)].map(cellOf);
}

async function scrubTo(game, value) {
  Object.assign(inPanel(game, 'input'), { value }).dispatchEvent(new Event('input'));
  await rendered();
}

describe('the pilot’s search', () => {
  it('opens finished, with the path that the pilot then takes', async () => {
    const game = await mountGame(FIGURE);
    const path = onBoard(game, 'route');
    expect(textOf(inPanel(game, '.sentence'))).to.contain('Dequeued (5,5): food, 7 moves away.');
    game.step(7);
    const { body } = game.snapshot();
    expect(body.slice(-8).map(({ x, y }) => `${x},${y}`)).to.eql(path);
  });

  it('steps by one dequeue, with the same cells waiting on the board and in the row', async () => {
    const game = await mountGame(`${FIGURE} style="width: 760px"`);
    await push(game, REWIND);
    expect([inRow(game, 'waiting'), onBoard(game, 'route')]).to.eql([['11,4'], []]);
    for (let dequeues = 1; dequeues < 7; dequeues++) {
      const [front] = inRow(game, 'waiting');
      await push(game, 'Dequeue');
      expect([inRow(game, 'current'), onBoard(game, 'current')]).to.eql([[front], [front]]);
      expect(onBoard(game, 'waiting')).to.eql(inRow(game, 'waiting'));
      expect(onBoard(game, 'taken')).to.have.length(dequeues - 1);
    }
    await push(game, 'Step back');
    expect([placeIn(game), game.currentTick]).to.eql(['5/76', 23]);
  });

  it('takes real keys and a real mouse, and tells a screen reader', async () => {
    const game = await mountGame(FIGURE);
    inPanel(game, 'input').focus();
    await press('Home', 'ArrowRight');
    buttonNamed(game, 'Dequeue').focus();
    await press('Enter');
    await mouse('click', buttonNamed(game, 'Dequeue'));
    expect([placeIn(game), game.currentTick, game.playing]).to.eql(['3/76', 23, false]);
    expect(textOf(inPanel(game, '[role=status]'))).to.match(/^Dequeued \(12,4\): no food\. .*\(12,3\) \(13,4\)\.$/);
  });

  it('lights the cell of the box that is pointed at', async () => {
    const game = await mountGame(FIGURE);
    await scrubTo(game, 1);
    await mouse('move', inPanel(game, '.slot.waiting path'));
    await until(() => find(game, '.pointed'));
    expect(inRow(game, 'lit')).to.eql(['11,5']);
  });

  it('can be watched, paused and watched to its end, and then runs no clock', async () => {
    const pass = await fakeClock();
    const game = await mountGame(FIGURE);
    await drawn();
    await push(game, 'Watch');
    expect(placeIn(game)).to.equal('0/76');
    await pass(2000);
    await push(panelOf(game), 'Pause');
    await pass(2000);
    expect(placeIn(game)).to.equal('2/76');
    await push(game, 'Watch');
    await pass(20_000);
    expect([placeIn(game), pendingTimers()]).to.eql(['76/76', 0]);
  });

  for (const method of ['play', 'step', 'reset']) {
    it(`is shown finished, and no longer watched, after ${method}()`, async () => {
      const game = await mountGame(FIGURE);
      await push(game, 'Watch');
      game[method]();
      await rendered();
      expect(isFinished(game)).to.equal(true);
      expect(buttonNamed(game, 'Watch')).not.to.equal(undefined);
    });
  }

  it('pauses the game when it is stepped', async () => {
    const game = await mountGame(FIGURE);
    game.play();
    await push(game, 'Step back');
    expect([game.playing, placeIn(game)]).to.eql([false, '75/76']);
  });

  it('slides the row after a dequeue, unless the reader prefers stillness', async () => {
    const game = await mountGame(FIGURE);
    const slide = () => new DOMMatrix(getComputedStyle(inPanel(game, '.diagram > g')).transform).e;
    await scrubTo(game, 5);
    await push(game, 'Dequeue');
    expect(slide()).to.equal(0);
    const pass = await withMotion();
    await push(game, 'Dequeue');
    expect(slide()).to.be.above(20);
    await pass(300);
    expect(slide()).to.equal(0);
  });

  it('has nothing to show within a tick, or after the end', async () => {
    const [halted, over] = [await mountGame(FIGURE), await mountGame('show="search" tick="99"')];
    halted.stepLine();
    await rendered();
    for (const game of [halted, over]) {
      expect(findAll(game, '.glass .search')).to.have.length(0);
      expect(textOf(inPanel(game, '.sentence'))).to.equal('The pilot searches only before a tick begins.');
    }
  });

  for (const lang of ['en', 'pl', 'ru', 'zh-Hans', 'zh-Hant']) {
    it(`keeps its height on a phone, in ${lang}`, async () => {
      const game = await mountGame(`${FIGURE} lang="${lang}" style="width: 344px"`);
      await drawn();
      const heights = new Set();
      for (const dequeues of [0, 1, 14, 40, 76]) {
        await scrubTo(game, dequeues);
        heights.add(game.offsetHeight);
      }
      game.stepLine();
      await rendered();
      expect([...heights]).to.eql([game.offsetHeight]);
    });
  }

  it('lies over the characters of every preset', async () => {
    for (const preset of PRESETS) {
      const game = await mountGame(`seed="7" preset="${preset}" show="search"`);
      await scrubTo(game, 1);
      expect(onBoard(game, 'waiting'), preset).to.have.length(inRow(game, 'waiting').length).and.not.to.eql([]);
    }
  });

  it('is on a console that follows the game, and in its saved picture at once', async () => {
    const game = await mountGame(`id="searching" ${FIGURE}`);
    const screen = await mount('<console-screen for="searching"></console-screen>');
    await scrubTo(game, 9);
    expect(onBoard(screen, 'current')).to.eql(['13,4']);
    expect(screen.toSVG()).not.to.contain('>40<');
    game.step();
    expect(screen.toSVG()).to.contain('>40<');
  });
});

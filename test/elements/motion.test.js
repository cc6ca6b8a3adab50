import { expect } from 'chai';
import {
  createGame,
  drawn,
  find,
  findAll,
  mount,
  mountGame,
  partText,
  pendingTimers,
  push,
  rendered,
  stepUntil,
  textOf,
  withMotion,
} from './support.js';

const OPTIONS = { seed: 7, pilot: 'greedy' };
const WRAP = stepUntil(createGame(OPTIONS), ({ queue }) => queue.kk === 0).tick;
const ARRAY = 'show="array pointers values stale numbers"';

const middleOf = (element) => {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
};
const slotOf = (host, index) => find(host, `.array [data-index="${index}"] path`);
const arrowOf = (host, name) => find(host, `.array .marker.${name} path:not(.trail)`);
const flyersIn = (host) => findAll(host, '.array .flyer').filter((flyer) => getComputedStyle(flyer).opacity > 0);
const flying = (host) => flyersIn(host).map(textOf);

/** The slot that a pointer stands under; a fraction on its way to the next. */
function placeOf(host, name) {
  const [first, second] = [0, 1].map((index) => middleOf(slotOf(host, index)).x);
  return Math.round(((middleOf(arrowOf(host, name)).x - first) / (second - first)) * 10) / 10;
}

/** What is seen in each box: its own value, or an earlier one that lies over it. */
function valuesOf(host) {
  const covers = findAll(host, '.array .cover').filter((cover) => getComputedStyle(cover).opacity > 0);
  const earlier = covers.flatMap((cover) => [...cover.querySelectorAll('.slot')]);
  const outlineOf = (slot) => slot.querySelector('path').getAttribute('d');
  return findAll(host, '.array [role=option]').map((slot) => {
    const seen = earlier.find((each) => outlineOf(each) === outlineOf(slot)) ?? slot;
    return textOf(seen.querySelector('.value'));
  });
}

const pictureOf = (host) => ({
  pk: placeOf(host, 'pk'),
  kk: placeOf(host, 'kk'),
  flying: flying(host),
  values: valuesOf(host),
});

/** What `look` sees every 50 ms for a while. */
async function film(pass, ms, look) {
  const frames = [];
  for (let time = 0; time < ms; time += 50) {
    await pass(50);
    frames.push(look());
  }
  return frames;
}

const withoutRepeats = (items) => items.filter((item, place) => item !== items[place - 1]);

describe('a step', () => {
  let pass;
  beforeEach(async () => {
    pass = await withMotion();
  });
  async function mountScene(attributes = '') {
    const game = await mountGame(`seed="7" pilot="greedy" panels="screen queue narration" ${ARRAY} ${attributes}`);
    await drawn();
    return game;
  }

  /** In words, what is going on in a picture of the move from tick 1 to tick 2. */
  function beatOf({ pk, kk, flying: [item] }) {
    if (item) return `${item} flies`;
    if (pk % 1) return 'pk slides';
    return kk % 1 ? 'kk slides' : undefined;
  }

  it('changes the state at once, and then plays it in the program’s order', async () => {
    const game = await mountScene('tick="1"');
    const before = game.snapshot();
    game.step();
    await rendered();
    const [tail, head] = [before.body[0], game.snapshot().body.at(-1)].map(({ x, y }) => `${x},${y}`);
    expect(partText(game, 'narration')).to.include('Tick 2.');
    expect(textOf(find(game, '.array [data-index="5"] title'))).to.equal(`5 ${head} in the queue, just written`);

    const frames = await film(pass, 1200, () => pictureOf(game));
    expect(withoutRepeats(frames.map(beatOf).filter(Boolean))).to.eql([
      `${tail} flies`,
      'pk slides',
      `${head} flies`,
      'kk slides',
    ]);
    expect(frames.filter(({ flying: [item] }) => item === head).map(({ values }) => values[5]))
      .to.have.length.above(3)
      .and.not.include(head);
    expect(frames.at(-1)).to.deep.include({ pk: 2, kk: 6, flying: [] });
  });

  it('back is the same pictures in reverse', async () => {
    const game = await mountScene('tick="1"');
    const at = async (by, times) => {
      game.step(by);
      await rendered();
      const frames = [];
      for (const [place, time] of times.entries()) {
        await pass(time - (times[place - 1] ?? 0));
        frames.push(pictureOf(game));
      }
      await pass(2000);
      return frames;
    };
    // An ordinary tick takes 1,040 ms.
    const forwards = await at(1, [80, 270, 600, 930]);
    const backwards = await at(-1, [110, 440, 770, 960]);
    expect(forwards.map(beatOf).filter(Boolean)).to.have.length(4);
    expect(backwards.reverse()).to.eql(forwards);
  });

  it('flies the new cell from the head on the board to its slot', async () => {
    const game = await mountScene('tick="1"');
    game.step();
    await rendered();
    const distanceFrom = (element) => {
      const [a, b] = [element, flyersIn(game)[0].firstElementChild].map(middleOf);
      return Math.hypot(a.x - b.x, a.y - b.y);
    };
    await pass(385);
    expect(distanceFrom(find(game, '.snake .head'))).to.be.below(5);
    await pass(430);
    expect(distanceFrom(slotOf(game, 5))).to.be.below(5);
  });

  it('takes kk past the end and round to slot 0 at a wrap, with no jump', async () => {
    const game = await mountScene(`tick="${WRAP - 1}"`);
    game.step();
    await rendered();
    await pass(800);
    const places = await film(pass, 750, () => placeOf(game, 'kk'));
    expect([places[0], places.at(-1)]).to.eql([15, 0]);
    expect(Math.max(...places)).to.be.above(15);
    expect(places.filter((place) => place > 1 && place < 14)).to.have.length.above(2);
  });

  it('changes a box at once as its item lands, with no fading', async () => {
    const seen = new Set();
    for (const ops of ['+A', '+A +B +C - - - +D +E']) {
      const queue = await mount(`<queue-visualizer capacity="6" ops="${ops}" ${ARRAY}></queue-visualizer>`);
      queue.enqueue('F');
      await rendered();
      const opacities = () => findAll(queue, '.cover, .flyer, .trail').map((each) => getComputedStyle(each).opacity);
      for (const opacity of (await film(pass, 1200, opacities)).flat()) seen.add(opacity);
    }
    expect(seen).to.have.keys('0', '1');
  });

  it('cuts in on the one before', async () => {
    const game = await mountScene('tick="1"');
    game.step();
    await pass(600);
    game.step();
    await rendered();
    expect(pictureOf(game)).to.deep.include({ pk: 2, kk: 6, flying: [] });
    await pass(1100);
    expect(pictureOf(game)).to.deep.include({ pk: 3, kk: 7, flying: [] });
  });

  it('by one line plays that line alone', async () => {
    const game = await mountScene('tick="1"');
    const beats = [];
    while (game.currentTick === 1) {
      game.stepLine();
      await rendered();
      await pass(110);
      beats.push(beatOf(pictureOf(game))?.replace(/^\d+,\d+ /, ''));
    }
    expect(beats.filter(Boolean)).to.eql(['flies', 'pk slides', 'flies', 'kk slides']);
  });

  const SKIPS = {
    'a seek': (game) => game.seek(2),
    'several ticks at once': (game) => game.step(2),
    'fast play': (game) => {
      game.tickMs = 100;
      game.play();
      game.step();
    },
  };
  for (const [name, act] of Object.entries(SKIPS)) {
    it(`is skipped in ${name}`, async () => {
      const game = await mountScene('tick="1"');
      act(game);
      await pass(40);
      const { pk, kk } = game.snapshot().queue;
      expect(pictureOf(game)).to.deep.include({ pk, kk, flying: [] });
    });
  }

  it('in slow play is over before the next tick', async () => {
    const game = await mountScene('tick="1" tick-ms="500"');
    game.play();
    await pass(700);
    expect(beatOf(pictureOf(game))).to.be.a('string');
    await pass(280);
    expect(pictureOf(game)).to.deep.include({ pk: 2, kk: 6, flying: [] });
  });

  it('is left to the browser, and redraws the queue only once it is over', async () => {
    const game = await mountScene('tick="1"');
    const queue = find(game, 'queue-visualizer');
    game.step();
    await rendered();
    let redrawings = 0;
    queue.addController({ hostUpdated: () => redrawings++ });
    const properties = queue.shadowRoot
      .getAnimations()
      .flatMap(({ effect }) => effect.getKeyframes().flatMap(Object.keys));
    expect(new Set(properties)).to.have.keys('transform', 'opacity', 'offset', 'computedOffset', 'easing', 'composite');
    await film(pass, 1200, () => {});
    expect(redrawings).to.equal(1);
  });

  it('leaves nothing running once it is over, or once the game has left the page', async () => {
    const game = await mountScene();
    const { shadowRoot } = find(game, 'queue-visualizer');
    const running = () => [shadowRoot.getAnimations().length, pendingTimers()];
    game.step();
    await rendered();
    expect(running()).to.not.include(0);
    await pass(1200);
    expect(running()).to.eql([0, 0]);
    game.step();
    await rendered();
    game.remove();
    await rendered();
    expect(running()).to.eql([0, 0]);
  });

  it('of a shifted array ripples from the far end, and writes the head last', async () => {
    const game = await mountScene('structure="shift" tick="1"');
    game.step();
    await rendered();
    const seen = new Set((await film(pass, 1900, () => flying(game))).flat());
    const cells = game.snapshot().body.map(({ x, y }) => `${x},${y}`);
    expect([...seen].slice(1)).to.eql(cells);
  });

  it('that doubles the queue shows both arrays, and each item crossing in order', async () => {
    const queue = await mount(
      `<queue-visualizer capacity="4" overflow="grow" ops="+A +B - - +C +D +E" ${ARRAY}></queue-visualizer>`,
    );
    queue.enqueue('F');
    await rendered();
    const valuesIn = (selector) => findAll(queue, `${selector} .value`).map(textOf).join('|');
    await pass(290);
    expect([valuesIn('.old'), valuesIn('[role=option]')]).to.eql(['E|B|C|D', '|||||||']);
    expect([...new Set((await film(pass, 1900, () => flying(queue))).flat())]).to.eql([...'CDEF']);
    expect([valuesIn('.old'), valuesIn('[role=option]')]).to.eql(['', 'C|D|E|F||||']);
  });

  it('through a deal really swaps the two cards, either way', async () => {
    const game = await mountGame('seed="7" cols="4" rows="2" pilot="cycle" panels="deck"');
    for (let stage = 0; stage < 2; stage++) await push(game, 'Step forward');
    const positionOf = (card) => middleOf(findAll(game, '.flyer').find((flyer) => textOf(flyer) === card)).x;
    for (const [name, way] of [
      ['Step forward', -1],
      ['Step back', 1],
    ]) {
      await push(game, name);
      await pass(150);
      const before = ['7', '−1'].map(positionOf);
      await pass(400);
      expect(['7', '−1'].map((card, place) => Math.sign(positionOf(card) - before[place]))).to.eql([way, -way]);
      await pass(300);
      expect(flying(game)).to.eql([]);
    }
  });

  it('through one shuffle swaps two cards', async () => {
    const bias = await mount('<shuffle-bias></shuffle-bias>');
    await push(bias, 'Next swap');
    await pass(300);
    expect(findAll(bias, '.flyer').map(textOf)).to.have.length(2).and.include('C');
  });
});

it('with reduced motion, a step is shown at once', async () => {
  const game = await mountGame(`seed="7" panels="queue" ${ARRAY}`);
  game.step();
  await rendered();
  expect(pictureOf(game)).to.deep.include({ pk: 1, kk: 5, flying: [] });
});

it('halted in a doubling, the queue shows both arrays and the copies made so far', async () => {
  const { tick } = stepUntil(createGame({ ...OPTIONS, capacity: 5 }), ({ queue }) => queue.capacity > 5);
  const game = await mountGame(`seed="7" pilot="greedy" capacity="5" tick="${tick - 1}" panels="queue" ${ARRAY}`);
  const copied = [];
  while (game.currentTick < tick) {
    game.stepLine();
    await rendered();
    if (find(game, '.old')) copied.push(findAll(game, '[role=option].live').length);
  }
  expect(copied).to.eql([1, 2, 3, 4]);
});

it('the slider bends the row into the ring, and changes nothing else', async () => {
  const queue = await mount(
    '<queue-visualizer capacity="6" ops="+A +B" show="bend pointers values"></queue-visualizer>',
  );
  const slider = find(queue, 'input[type=range]');
  const gapAt = async (value) => {
    slider.value = value;
    slider.dispatchEvent(new Event('input'));
    await rendered();
    expect(findAll(queue, '.value').map(textOf).join('')).to.equal('AB');
    const [first, second, last] = [0, 1, 5].map((index) => middleOf(find(queue, `[data-index="${index}"] path`)));
    return Math.hypot(last.x - first.x, last.y - first.y) / Math.hypot(second.x - first.x, second.y - first.y);
  };
  const gaps = [await gapAt(0), await gapAt(40), await gapAt(80), await gapAt(100)];
  expect(gaps).to.eql([...gaps].sort((a, b) => b - a));
  expect([gaps[0], gaps[3]].map(Math.round)).to.eql([5, 1]);
});

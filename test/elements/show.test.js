import { expect } from 'chai';
import {
  buttonNamed,
  drawn,
  find,
  findAll,
  mount,
  mountGame,
  mouse,
  press,
  push,
  rendered,
  textOf,
} from './support.js';

const mountQueue = (show) => mount(`<queue-visualizer ops="+X +Y - +Z" show="${show}"></queue-visualizer>`);
const allWords = (host) =>
  textOf(host.shadowRoot) + findAll(host, '[aria-label]').map((each) => each.getAttribute('aria-label'));
const controlsIn = (host) =>
  findAll(host, 'button, select, input').map((each) => each.getAttribute('aria-label') ?? each.innerText.trim());

describe('show', () => {
  const SIGNS = {
    array: '.array',
    ring: '.ring',
    bend: '.bend, .slider',
    pointers: '.marker, .pointer',
    stale: '.stale',
    formulas: '.sums, .heading',
    narration: '.story',
    buttons: '.entry',
    overflow: 'select',
    save: '.menu',
  };
  const ALL = [...Object.keys(SIGNS), 'values'];

  for (const [word, sign] of Object.entries(SIGNS)) {
    it(`without ${word} takes that out of the DOM, and nothing else`, async () => {
      const queue = await mountQueue(ALL.filter((each) => each !== word).join(' '));
      expect(Object.values(SIGNS).filter((each) => !find(queue, each))).to.eql([sign]);
    });
  }

  it('without values, or without pointers, is a blank that gives them away to nobody', async () => {
    expect(allWords(await mountQueue('array ring pointers stale')))
      .to.match(/pk/)
      .and.not.match(/[XYZ]|in the queue/);
    expect(allWords(await mountQueue('array ring values')))
      .to.match(/Y/)
      .and.not.match(/pk|kk|X|just written/);
  });

  for (const attributes of ['show="array"', 'preset="arcade"']) {
    it(`leaves no cell of the grid nameless with ${attributes}`, async () => {
      const game = await mountGame(`seed="1" panels="grid" ${attributes}`);
      const textless = findAll(game, '[role=option]').filter((cell) => !textOf(cell));
      expect(textless).not.to.be.empty;
      for (const cell of textless) expect(cell.getAttribute('aria-label')).to.include(`${cell.dataset.index} (`);
    });
  }

  it('counts the size and “Full” as formulas', async () => {
    const full = (show) => mount(`<queue-visualizer capacity="2" ops="+A" show="${show}"></queue-visualizer>`);
    expect(allWords(await full('array pointers values formulas'))).to.match(/Full.*size/);
    expect(allWords(await full('array pointers values'))).not.to.match(/Full|size|in use/);
  });

  it('takes typed words kindly, names a bad one, and then shows the usual', async () => {
    expect(
      findAll(await mountQueue('Ring，VALUES'), '.ring .value')
        .map(textOf)
        .join(''),
    ).to.equal('YZ');
    const queue = await mountQueue('ring colours');
    expect(queue.error).to.include('show="ring colours": use one of array, ring');
    expect(find(queue, '.array')).to.exist;
  });

  it('changes live, and loses nothing', async () => {
    const queue = await mountQueue('array values');
    queue.enqueue('Q');
    queue.show = 'ring values';
    await rendered();
    expect(findAll(queue, '.ring [role=option] .value').map(textOf).join('')).to.equal('YZQ');
  });

  it('is passed on by a game to its own panels, but not to one that follows it', async () => {
    const game = await mountGame('id="g" seed="7" show="ring pointers"');
    const follower = await mount('<queue-visualizer for="g"></queue-visualizer>');
    const texts = (host, selector) => findAll(host, selector).map(textOf).join('');
    expect(texts(game, '.value, .cells [role=option], .caption, .legend, .heading code')).to.equal('');
    expect([find(game, '.ring'), find(find(game, 'queue-visualizer'), '.array')].map(Boolean)).to.eql([true, false]);
    expect(texts(follower, '.array .value')).to.include('0,5');
  });

  it('tells a game’s story once', async () => {
    for (const panels of ['queue', 'queue narration']) {
      const game = await mountGame(`tick="1" panels="${panels}" show="array narration"`);
      expect(findAll(game, '.story, .narration').map(textOf)).to.have.length(1);
    }
  });

  it('leaves out a panel, and its tab, of which nothing is listed', async () => {
    const game = await mountGame('show="numbers"');
    expect([find(game, 'queue-visualizer'), findAll(game, '.tabs button').map(textOf)]).to.eql([
      undefined,
      ['Food deck', 'Grid'],
    ]);
  });

  it('draws an array for a structure that has no ring', async () => {
    const game = await mountGame('structure="shift" panels="queue" show="ring values"');
    expect(findAll(game, '.array .value')).to.have.length(4);
  });
});

describe('controls', () => {
  const NAMES = {
    step: ['Tick back', 'Tick forward'],
    lines: ['Line back', 'Line forward'],
    play: ['Play'],
    restart: ['Restart'],
    timeline: ['Timeline: dots are meals, squares are wraps'],
    speed: ['Speed'],
    pilot: ['Autopilot'],
    pad: ['left', 'up', 'down', 'right'],
    share: ['Share'],
    fullscreen: ['Full screen'],
    keys: ['Keys'],
    '': [],
  };
  for (const [word, names] of Object.entries(NAMES)) {
    it(`“${word}” has just its own, and in plain view`, async () => {
      const game = await mountGame(`panels="screen controls queue" controls="${word}"`);
      await drawn();
      findAll(game, '.tabs').forEach((tabs) => tabs.remove());
      expect(controlsIn(game)).to.eql(names);
      expect(findAll(game, 'button, select, input').filter((each) => !each.offsetWidth)).to.eql([]);
    });
  }

  it('without lines leaves the code panel no way to step', async () => {
    const game = await mountGame('panels="controls code" controls="step"');
    expect(controlsIn(game)).to.eql([...NAMES.step, 'Code', 'Copy']);
  });

  it('go into a link and an embed code, with show', async () => {
    const game = await mountGame('controls="share step" show=""');
    await push(game, 'Share');
    const copy = await mount(findAll(game, 'dialog textarea')[1].value.split('\n')[1]);
    expect([controlsIn(copy).includes('Play'), find(copy, '.snake'), copy.error]).to.eql([false, undefined, null]);
    expect(find(game, 'dialog textarea').value).to.include('show=%20&controls=share%20step');
  });
});

describe('the menu of rarer controls', () => {
  const isOpen = (game) => buttonNamed(game, 'Share').offsetWidth > 0;
  const CLOSINGS = {
    'its own button': (game) => mouse('click', buttonNamed(game, 'More')),
    Escape: () => press('Escape'),
    'a click elsewhere': (game) => mouse('click', find(game, '.glass')),
    'the focus leaving': (game) => buttonNamed(game, 'Restart').focus(),
    'a choice': (game) => mouse('click', buttonNamed(game, 'Keys')),
  };
  for (const [name, close] of Object.entries(CLOSINGS)) {
    it(`opens, and is closed by ${name}`, async () => {
      const game = await mountGame();
      const states = [isOpen(game)];
      await mouse('click', buttonNamed(game, 'More'));
      states.push(isOpen(game));
      await close(game);
      expect([...states, isOpen(game)]).to.eql([false, true, false]);
    });
  }
});

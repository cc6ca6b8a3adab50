import { expect } from 'chai';
import {
  createGame,
  drawn,
  fakeClock,
  findAll,
  listen,
  mount,
  mountGame,
  parseReplay,
  partText,
  press,
  push,
  rendered,
  SLOW,
  until,
} from './support.js';

const seedOf = (game) => parseReplay(game.toReplay()).seed;

describe('game options', () => {
  const options = {
    seed: 9,
    cols: 9,
    rows: 6,
    structure: 'counted-ring',
    capacity: 7,
    overflow: 'refuse',
    placement: 'retry',
    collision: 'scan',
    paint: 'all',
    bug: 'food-on-snake',
    pilot: 'greedy',
    moves: 'R D',
    tick: 6,
  };
  const ways = { attributes: (game, name, value) => game.setAttribute(name, value), properties: Reflect.set };
  for (const [way, set] of Object.entries(ways)) {
    it(`are taken as ${way}, and seen straight afterwards`, async () => {
      const game = await mountGame();
      for (const [name, value] of Object.entries(options)) set(game, name, value);
      const engine = createGame(options);
      expect([game.snapshot(), game.toReplay(), game.error]).to.eql([engine.snapshot(), engine.toReplay(), null]);
    });
  }

  it('are read as teachers type them', async () => {
    const game = await mountGame('preset=" Classroom " seed="７" moves="“2r, 2 down; ←”" tick="5"');
    expect(game.snapshot()).to.eql(createGame({ seed: 7, moves: 'R2 D2 L', tick: 5 }).snapshot());
  });

  it('start one new game for a batch, with the same seed', async () => {
    const pass = await fakeClock();
    const game = await mountGame('capacity="8"');
    const seed = seedOf(game);
    const heard = listen(game);
    game.seek(2);
    // Taken one at a time, the first change would be an error.
    Object.assign(game, { structure: 'deque', capacity: undefined, cols: 8 });
    await pass(20);
    expect(game.snapshot()).to.eql(createGame({ seed, structure: 'deque', cols: 8 }).snapshot());
    expect(heard).to.eql([['seek', { tick: 2 }]]);
  });

  it('do nothing when set to the same value', async () => {
    const game = await mountGame('seed="7" moves="R2" tick="1"');
    game.step(3);
    game.setAttribute('tick', '1');
    Object.assign(game, { seed: 7, moves: 'r r', preset: 'classroom' });
    await rendered();
    expect(game.currentTick).to.equal(4);
  });

  it('only seek for `tick`', async () => {
    const game = await mountGame('seed="7"');
    game.turn('down');
    game.step(3);
    const heard = listen(game);
    game.tick = 1;
    expect(parseReplay(game.toReplay())).to.include({ moves: 'D3', tick: 1 });
    expect(heard).to.eql([['seek', { tick: 1 }]]);
  });

  it('win over the replay', async () => {
    const link = 'https://example.org/?utm_source=x#v=1&amp;seed=7&amp;moves=R2D2&amp;tick=4';
    const game = await mountGame(`replay="${link}" seed="8"`);
    expect(game.snapshot()).to.eql(createGame({ seed: 8, moves: 'R2D2', tick: 4 }).snapshot());
  });
});

describe('the other attributes', () => {
  it('never restart the game', async () => {
    const game = await mountGame('seed="7"');
    game.step(3);
    const before = game.snapshot();
    const view = {
      'tick-ms': 90,
      autoplay: 'false',
      panels: 'screen',
      menus: '',
      pointers: 'a b',
      'code-language': 'cpp',
      lang: 'pl',
      theme: 'dark',
    };
    for (const [name, value] of Object.entries(view)) {
      game.setAttribute(name, value);
      await rendered();
      expect([game.snapshot(), game.error], name).to.eql([before, null]);
    }
  });

  it('are never written back', async () => {
    const game = await mountGame();
    game.tickMs = 60_000;
    game.turn('up');
    game.step(2);
    game.play();
    await rendered();
    expect(game.getAttributeNames()).to.eql([]);
  });

  it('choose the panels', async () => {
    const all = ['screen', 'controls', 'narration', 'queue', 'deck', 'grid'];
    const game = await mountGame();
    const shown = () => all.filter((name) => game.shadowRoot.querySelector(`[part~=${name}]`));
    expect(shown()).to.eql(all);
    game.panels = 'Grid, screen';
    await rendered();
    expect(shown()).to.eql(['screen', 'grid']);
  });

  it('rename the pointers everywhere', async () => {
    const game = await mountGame('seed="1" tick="1" pointers="first last"');
    const text = [game, ...findAll(game, ':is(queue-visualizer, console-screen)')].map(
      (each) => each.shadowRoot.textContent,
    );
    for (const each of text)
      expect(each)
        .to.include('first')
        .and.not.match(/\b[pk]k\b/);
  });

  it('choose the theme', async () => {
    const brightness = async (theme) => {
      const game = await mountGame(`theme="${theme}"`);
      return Number(getComputedStyle(game.shadowRoot.querySelector('[part~=frame]')).backgroundColor.match(/\d+/)[0]);
    };
    expect(await brightness('dark')).to.be.below(80);
    expect(await brightness('light')).to.be.above(180);
  });
});

describe('autoplay', () => {
  it('starts once the game is in view', async () => {
    const spacer = await mount('<div style="height: 300vh"></div>');
    const game = await mountGame(`autoplay ${SLOW}`);
    await drawn();
    expect(game.playing).to.equal(false);
    spacer.remove();
    await until(() => game.playing);
  });

  it('is off when "false", and yields to a pause that follows at once', async () => {
    const off = await mountGame(`autoplay="false" panels="narration" ${SLOW}`);
    const paused = await mountGame(`panels="narration" ${SLOW}`);
    paused.autoplay = true;
    paused.pause();
    const on = await mountGame(`autoplay panels="narration" ${SLOW}`);
    await until(() => on.playing);
    expect([off.playing, paused.playing]).to.eql([false, false]);
  });
});

describe('seeds', () => {
  it('are drawn when absent, and kept by reset', async () => {
    const [one, other] = [await mountGame(), await mountGame()];
    const seed = seedOf(one);
    one.reset();
    expect(seedOf(one)).to.equal(seed).and.not.equal(seedOf(other));
  });

  for (const [attribute, isKept] of [
    ['', false],
    ['seed="0"', true],
    ['replay="v=1&seed=5"', true],
  ]) {
    it(`are ${isKept ? 'kept' : 'drawn again'} by Play again with ${attribute || 'no seed'}`, async () => {
      const game = await mountGame(`${attribute} ${SLOW}`);
      const seed = seedOf(game);
      game.step(99);
      await rendered();
      await push(game, 'Play again');
      expect([seedOf(game) === seed, game.currentTick, game.playing]).to.eql([isKept, 0, true]);
    });
  }

  it('are drawn again by the space bar after the end', async () => {
    const game = await mountGame(SLOW);
    const seed = seedOf(game);
    game.step(99);
    game.focus();
    await press(' ');
    expect([seedOf(game) === seed, game.currentTick]).to.eql([false, 0]);
  });
});

describe('a bad option', () => {
  const cases = [
    ['cols', '3', /4 to 200/],
    ['preset', 'viper', /classroom, digits/],
    ['moves', 'wasd', /ambiguous/],
    ['moves', 'R0', /zero/],
    ['tick', '1000001', /0 to 1,?000,?000/],
    ['tick-ms', '0', /1 to 60,?000/],
    ['panels', 'menu', /screen, controls/],
    ['theme', 'pink', /auto, light, dark/],
    ['pointers', 'one', /two different names/],
    ['replay', 'v=3&cols=9', /version 3/],
    ['overflow', '<img src=x>', /grow, refuse/],
  ];
  for (const [name, value, allowed] of cases) {
    it(`${name}="${value}" is shown, kept and fired, and the rest still holds`, async () => {
      const game = await mountGame(`seed="7" rows="6"`);
      const heard = listen(game.parentElement);
      game.setAttribute(name, value);
      expect(game.error).to.include(`${name}="${value}"`).and.match(allowed);
      expect(game.snapshot()).to.eql(createGame({ seed: 7, rows: 6 }).snapshot());
      await until(() => heard.length > 0);
      expect(heard).to.eql([['error', { message: game.error }]]);
      expect(partText(game, 'error')).to.equal(game.error);
      game.removeAttribute(name);
      await rendered();
      expect([game.error, findAll(game, '[part~=error]').length]).to.eql([null, 0]);
    });
  }

  it('has the engine’s message when it would have no effect', async () => {
    const game = await mountGame('preset="arcade" cols="20"');
    expect(() => createGame({ preset: 'arcade', cols: 20 })).to.throw(game.error);
    expect(game.error).to.include('preset = classroom');
  });

  it('is fired late enough for a listener added after the markup', async () => {
    const holder = await mount('<div></div>');
    holder.innerHTML = '<snake-game cols="1" rows="1"></snake-game>';
    expect(holder.firstChild.error.split('\n')).to.have.length(2);
    const heard = listen(holder);
    await until(() => heard.length === 2);
  });

  it('may be any value at all', async () => {
    const game = await mountGame();
    for (const name of ['seed', 'moves', 'replay', 'panels', 'pointers', 'tickMs', 'theme']) {
      for (const value of [{}, Object.create(null), [], NaN, true, Symbol('odd'), () => 1]) {
        game[name] = value;
        expect(game.error, name).to.be.a('string');
        await game.updateComplete;
      }
      game[name] = undefined;
    }
    expect(game.error).to.equal(null);
  });
});

import { expect } from 'chai';
import { createGame, fakeClock, listen, mountGame, parseReplay, PRESETS, SLOW, stepUntil, until } from './support.js';

describe('the methods of <snake-game>', () => {
  const calls = [
    ['step'],
    ['turn', 'down'],
    ['turn', 'left'],
    ['turn', 'up'],
    ['step', 3],
    ['stepLine'],
    ['stepLine', 40],
    ['step', -1],
    ['stepLine', -3],
    ['turn', 'up'],
    ['seek', 30],
    ['step', 0],
    ['step', -99],
    ['seek', 12],
    ['step', 60],
    ['reset'],
  ];
  for (const preset of PRESETS) {
    it(`do what the engine's do in ${preset}`, async () => {
      const game = await mountGame(`preset="${preset}" seed="7" pilot="greedy" moves="R2" tick="1"`);
      const engine = createGame({ preset, seed: 7, pilot: 'greedy', moves: 'R2', tick: 1 });
      for (const [method, ...args] of calls) {
        for (const each of [game, engine]) each[method](...args);
        const { x, y } = engine.snapshot().body.at(-1) ?? { x: 0, y: 0 };
        const view = (each) => [each.snapshot(), each.toReplay(), each.cellAt(x, y)];
        expect(view(game), `${method}(${args})`).to.eql(view(engine));
        expect(game.currentTick).to.equal(engine.snapshot().tick);
      }
    });
  }

  it('work before the element is in a page', () => {
    const game = Object.assign(document.createElement('snake-game'), { seed: 7, moves: 'R2 D' });
    game.step(3);
    expect(game.snapshot()).to.eql(createGame({ seed: 7, moves: 'R2 D', tick: 3 }).snapshot());
  });

  it('give a snapshot that is safe to keep and to change', async () => {
    const game = await mountGame('seed="1"');
    const kept = game.snapshot();
    const copy = structuredClone(kept);
    game.snapshot().body[0].x = 99;
    expect(game.snapshot()).to.eql(copy);
    game.step(2);
    expect(kept).to.eql(copy);
  });

  it('write the moves ahead, and a pilot’s, into the replay', async () => {
    const game = await mountGame('seed="7" pilot="greedy"');
    game.seek(40);
    const later = game.snapshot();
    game.seek(10);
    expect(parseReplay(game.toReplay())).to.include({ tick: 10 }).and.not.have.property('pilot');
    const copy = await mountGame(`replay="${game.toReplay()}"`);
    expect(copy.snapshot()).to.eql(game.snapshot());
    copy.seek(40);
    expect(copy.snapshot()).to.eql(later);
  });

  it('show a bad argument rather than throw it', async () => {
    const game = await mountGame();
    game.turn('north');
    expect(game.error).to.match(/north.*up, right, down, left/);
    game.step('far');
    expect([game.error, game.currentTick]).to.eql(['ticks="far": use a number.', 0]);
    game.step();
    expect(game.error).to.equal(null);
  });
});

describe('the clock', () => {
  it('opens paused, plays, and pauses', async () => {
    const pass = await fakeClock();
    const game = await mountGame('pilot="cycle" tick-ms="5"');
    await pass(50);
    expect([game.playing, game.currentTick]).to.eql([false, 0]);
    game.play();
    await pass(16);
    expect([game.playing, game.currentTick]).to.eql([true, 3]);
    game.pause();
    await pass(50);
    expect([game.playing, game.currentTick]).to.eql([false, 3]);
  });

  it('stops at the end of the game, and stays stopped', async () => {
    const game = await mountGame('cols="6" tick-ms="1"');
    game.play();
    await until(() => !game.playing);
    game.play();
    expect([game.playing, game.snapshot().status]).to.eql([false, 'over']);
  });

  it('takes up a new speed without waiting for the slow tick', async () => {
    const game = await mountGame(`pilot="cycle" ${SLOW}`);
    game.play();
    game.tickMs = 5;
    await until(() => game.currentTick > 1);
    expect(game.playing).to.equal(true);
  });

  it('has read-only `playing` and `currentTick`', async () => {
    const game = await mountGame();
    expect([Reflect.set(game, 'playing', true), Reflect.set(game, 'currentTick', 3)]).to.eql([false, false]);
  });
});

describe('events', () => {
  it('come as tick, eat, over, each after the state has changed', async () => {
    const game = await mountGame('seed="1" cols="4" rows="2" pilot="cycle"');
    const heard = listen(game);
    const seen = [];
    game.addEventListener('snake-tick', () => seen.push(game.currentTick));
    game.step(Infinity);
    const end = game.snapshot();
    expect(end.status).to.equal('won');
    expect(heard.slice(-3)).to.eql([
      ['tick', { tick: end.tick }],
      ['eat', { tick: end.tick, ...end.body.at(-1), value: 1 }],
      ['over', end],
    ]);
    expect(seen).to.eql(Array.from({ length: end.tick }, (_, tick) => tick + 1));
    expect(heard.filter(([name]) => name === 'eat')).to.have.length(end.score);
  });

  for (const preset of PRESETS) {
    it(`tell of the food that was eaten in ${preset}`, async () => {
      const game = await mountGame(`preset="${preset}" seed="3" pilot="greedy"`);
      const heard = listen(game);
      const { food } = game.snapshot();
      const { tick } = stepUntil(game, () => heard.at(-1)[0] === 'eat');
      expect(food.map((each) => ({ tick, ...each }))).to.deep.include(heard.at(-1)[1]);
    });
  }

  for (const [status, attributes] of [
    ['over', ''],
    ['broken', 'bug="no-modulo" pilot="cycle"'],
  ]) {
    it(`include one snake-over for a game that ends ${status}`, async () => {
      const game = await mountGame(`seed="1" ${attributes}`);
      const heard = listen(game);
      game.step(99);
      game.step();
      expect(heard.filter(([name]) => name === 'over')).to.eql([['over', { ...game.snapshot(), status }]]);
    });
  }

  it('are one snake-seek for a jump or a rewind, and none for standing still', async () => {
    const game = await mountGame('seed="1" pilot="greedy"');
    const heard = listen(game);
    game.step(-1);
    game.seek(50);
    game.step(-5);
    game.stepLine(-1);
    game.stepLine(-1);
    game.step(-1);
    game.reset();
    expect(heard).to.eql([50, 45, 44, 44, 44, 0].map((tick) => ['seek', { tick }]));
  });

  it('wait for the last line of a tick', async () => {
    const game = await mountGame('seed="1"');
    const heard = listen(game);
    game.stepLine(2);
    expect([heard, game.snapshot().line]).to.eql([[], 2]);
    while (game.snapshot().line > 0) game.stepLine();
    expect(heard).to.eql([['tick', { tick: 1 }]]);
  });

  it('bubble out of a shadow tree', async () => {
    const game = await mountGame();
    const holder = game.parentElement;
    holder.attachShadow({ mode: 'open' }).append(game);
    const heard = listen(holder);
    game.step();
    expect(heard[0]).to.eql(['tick', { tick: 1 }]);
  });
});

import { expect } from 'chai';
import { buttonNamed, createGame, drawn, fakeClock, find, listen, mountGame, pendingTimers, press } from './support.js';

const LONG = 'seed="1" cols="200" rows="100" pilot="cycle" panels="controls"';
/** This snake cannot grow, so it never dies. */
const ENDLESS = 'seed=1&cols=200&rows=100&pilot=greedy&capacity=5&overflow=refuse&tick=1000000';

describe('a long seek', () => {
  let pass;
  // However fast the machine, each look at the time finds that 20 ms more have passed.
  beforeEach(async () => {
    pass = await fakeClock();
    let now = 0;
    performance.now = () => {
      now += 20;
      return now;
    };
  });

  async function passUntil(holds) {
    for (let ms = 0; ms < 1000 && !holds(); ms++) await pass(1);
  }

  it('shows progress, and ends with one snake-seek', async () => {
    const game = await mountGame(LONG);
    const heard = listen(game);
    game.seek(1200);
    expect(game.currentTick).to.be.within(1, 1199);
    await game.updateComplete;
    expect(find(game, 'progress').position).to.be.within(0.01, 0.99);
    await passUntil(() => heard.length > 0);
    expect([heard, find(game, 'progress')]).to.eql([[['seek', { tick: 1200 }]], undefined]);
    const options = { seed: 1, cols: 200, rows: 100, pilot: 'cycle', tick: 1200 };
    expect(game.snapshot()).to.eql(createGame(options).snapshot());
  });

  it('says when it has reached the opening tick', async () => {
    const game = await mountGame(`${LONG} tick="1200"`);
    const heard = listen(game);
    await passUntil(() => game.currentTick === 1200);
    expect(heard).to.eql([['seek', { tick: 1200 }]]);
  });

  it('is one of more than 1,000 new ticks, on any machine', async () => {
    const game = await mountGame(LONG);
    game.seek(1000);
    expect(game.currentTick).to.equal(1000);
  });

  it('is also an opening that makes the greedy pilot search a large board', async () => {
    location.hash = 'v=1&seed=1&cols=200&rows=100&pilot=greedy&tick=1000';
    const game = await mountGame('panels="controls"');
    expect(game.currentTick).to.be.within(1, 50);
    expect(find(game, 'progress')).not.to.equal(undefined);
  });

  it('gives way to the next request', async () => {
    const game = await mountGame(LONG);
    game.seek(1_000_000);
    game.seek(3);
    await pass(30);
    expect([game.currentTick, find(game, 'progress')]).to.eql([3, undefined]);
  });

  const STOPS = {
    'pause()': (game) => game.pause(),
    'the Pause button': (game) => buttonNamed(game, 'Pause').click(),
    'the space bar': (game) => {
      game.focus();
      return press(' ');
    },
  };
  for (const [name, stop] of Object.entries(STOPS)) {
    it(`is stopped by ${name}, and says where`, async () => {
      const game = await mountGame(`replay="v=1&${ENDLESS}" panels="controls"`);
      const heard = listen(game);
      await pass(3);
      await stop(game);
      const tick = game.currentTick;
      await pass(60_000);
      expect([game.currentTick, game.playing, pendingTimers()]).to.eql([tick, false, 0]);
      expect(heard).to.eql([['seek', { tick }]]);
    });
  }

  const HIDINGS = {
    'is hidden': (game, isHidden) => game.toggleAttribute('hidden', isHidden),
    'has no box': (game, isHidden) => game.parentElement.style.setProperty('display', isHidden ? 'none' : ''),
    'is in a tab behind others': (_, isHidden) => {
      if (isHidden) Object.defineProperty(document, 'hidden', { value: true, configurable: true });
      else delete document.hidden;
      document.dispatchEvent(new Event('visibilitychange'));
    },
  };
  for (const [name, hide] of Object.entries(HIDINGS)) {
    it(`waits while the game ${name}`, async () => {
      const game = await mountGame(`replay="v=1&${ENDLESS}" panels="controls"`);
      await drawn();
      hide(game, true);
      await drawn();
      const tick = game.currentTick;
      await pass(30);
      const whileHidden = game.currentTick;
      hide(game, false);
      await drawn();
      await pass(3);
      expect(whileHidden).to.equal(tick);
      expect(game.currentTick).to.be.above(tick);
    });
  }
});

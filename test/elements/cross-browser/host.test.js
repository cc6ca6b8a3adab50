import { expect } from 'chai';
import { drawn, find, findAll, mount, mountGame, partText, push, rendered, until } from '../support.js';

describe('a game that the page moves', () => {
  it('keeps its history, runs one clock, and stops on removal', async () => {
    const holder = await mount(
      '<div><snake-game seed="7" pilot="cycle" tick="20" tick-ms="60000"></snake-game><p></p></div>',
    );
    const game = holder.firstChild;
    const before = game.snapshot();
    const timers = new Set();
    const { setTimeout: set, clearTimeout: clear } = window;
    window.setTimeout = (act, ms) => {
      const timer = set(act, ms);
      if (ms > 50_000) timers.add(timer);
      return timer;
    };
    window.clearTimeout = (timer) => {
      timers.delete(timer);
      clear(timer);
    };
    try {
      game.play();
      game.step(5);
      for (const parent of [holder.lastChild, holder, holder.lastChild]) {
        parent.append(game);
        await drawn();
      }
      await until(() => timers.size > 0);
      expect([game.playing, timers.size]).to.eql([true, 1]);
      game.remove();
      await rendered();
      expect(timers.size).to.equal(0);
    } finally {
      Object.assign(window, { setTimeout: set, clearTimeout: clear });
    }
    game.seek(20);
    expect(game.snapshot()).to.eql(before);
  });

  it('closes its dialog, and can open it again', async () => {
    const game = await mountGame();
    await push(game, 'Share');
    game.parentElement.append(game);
    await rendered();
    expect(find(game, 'dialog').open).to.be.false;
    await push(game, 'Keys');
    expect(find(game, 'dialog').matches(':modal')).to.be.true;
  });
});

describe('markup stays text', () => {
  const MARKUP = '<u>x</u>';

  for (const [tag, names] of [
    ['snake-game', ['preset', 'seed', 'moves', 'replay', 'panels', 'theme', 'tick-ms', 'pointers']],
    ['queue-visualizer', ['capacity', 'ops', 'for']],
  ]) {
    it(`in the attributes of ${tag}`, async () => {
      for (const name of names) {
        const element = await mount(`<${tag} ${name}="${MARKUP}"></${tag}>`);
        expect(partText(element, 'error'), name).to.include(MARKUP);
        expect(findAll(element, 'u'), name).to.eql([]);
      }
    });
  }

  it('in the pointers’ names', async () => {
    const game = await mountGame('pointers="<u> {n}$&" tick="1"');
    expect(partText(game, 'narration')).to.include('. <u> moves').and.include('. {n}$& moves');
    expect(findAll(game, 'u')).to.eql([]);
  });

  it('in a link', async () => {
    location.hash = `v=1&seed=7&moves=${encodeURIComponent(MARKUP)}`;
    const game = await mountGame();
    expect(partText(game, 'error')).to.include(MARKUP);
    expect(findAll(game, 'u')).to.eql([]);
  });

  it('in what a pupil enqueues', async () => {
    const queue = await mount('<queue-visualizer></queue-visualizer>');
    find(queue, 'input').value = MARKUP;
    await push(queue, 'Enqueue');
    expect(find(queue, '[role=status]').textContent).to.include(MARKUP);
    expect(findAll(queue, 'u')).to.eql([]);
  });
});

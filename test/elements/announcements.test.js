import { expect } from 'chai';
import {
  choose,
  createGame,
  find,
  findAll,
  mount,
  mountGame,
  PRESETS,
  press,
  push,
  rendered,
  textOf,
  until,
} from './support.js';

const regionOf = (game) => find(game, '.frame > [role=status]');
const spoken = (game) => textOf(regionOf(game));
const KEYS = { up: 'ArrowUp', right: 'ArrowRight', down: 'ArrowDown', left: 'ArrowLeft' };
const BACK = { up: 'down', right: 'left', down: 'up', left: 'right' };

describe('a pupil who cannot see the board', () => {
  it('hears the tick, the head, the way to the food and the pointers on each step', async () => {
    const game = await mountGame('seed="7" pointers="front rear" panels="screen"');
    game.focus();
    await press('.');
    const { body, queue, direction } = game.snapshot();
    const { x, y } = body.at(-1);
    expect(spoken(game))
      .to.match(/^Tick 1\. Read .* Food: \w+ \d/)
      .and.include(`Head at (${x},${y}), going ${direction}. Blocked: nothing.`)
      .and.include(`front = ${queue.pk}, rear = ${queue.kk}.`);
  });

  it('eats three times by what is announced alone', async () => {
    const game = await mountGame('seed="7"');
    let meals = 0;
    await choose(game, 'Speed', 'Tick per key');
    game.focus();
    for (let keys = 0; meals < 3 && keys < 80; keys++) {
      const [, going, blocked, way] = spoken(game).match(/going (\w+)\. Blocked: (.*?)\. Food: (.*?)\./);
      const isOpen = (direction) => direction !== BACK[going] && !blocked.includes(direction);
      await press(KEYS[[...way.match(/[a-z]+/g), ...Object.keys(KEYS)].find(isOpen)]);
      if (/ate the food/i.test(spoken(game))) meals++;
    }
    expect(meals).to.equal(3);
    expect([game.playing, game.snapshot().status]).to.eql([false, 'alive']);
  });

  it('is warned of a wall, and told of the crash', async () => {
    const game = await mountGame('seed="7" tick="99"');
    expect(spoken(game)).to.match(/Game over.*hit the wall/i);
    game.step(-1);
    await rendered();
    expect(spoken(game)).to.include(`Blocked: ${game.snapshot().direction}.`);
  });

  it('hears nothing from any live region during play, and the state on a pause', async () => {
    const game = await mountGame('seed="7" pilot="cycle" tick-ms="5"');
    const heard = new Set();
    game.addEventListener('snake-tick', async () => {
      await rendered();
      if (!game.playing) return;
      for (const region of findAll(game, '[role=status], [role=alert], [aria-live]:not([aria-live=off])'))
        heard.add(textOf(region));
    });
    game.play();
    await until(() => game.currentTick > 60);
    game.pause();
    await rendered();
    expect([...heard]).to.eql(['']);
    expect(spoken(game)).to.include(`Tick ${game.currentTick}.`);
  });

  for (const preset of PRESETS) {
    it(`is warned in ${preset} of just those turns that would hit something`, async () => {
      const options = { preset, seed: 7, moves: 'R3 D L U3 L2 D40' };
      const game = await mountGame(`preset="${preset}" seed="7" moves="${options.moves}" panels="narration"`);
      let warnings = 0;
      for (; game.snapshot().status === 'alive' && game.currentTick < 30; game.step()) {
        await rendered();
        const hits = Object.keys(KEYS).filter((direction) => {
          const trial = createGame({ ...options, tick: game.currentTick });
          trial.turn(direction);
          trial.step();
          const { status, body, direction: taken } = trial.snapshot();
          return taken === direction && (status === 'over' || body.length < game.snapshot().body.length);
        });
        warnings += hits.length;
        expect(spoken(game), `tick ${game.currentTick}`).to.include(`Blocked: ${hits.join(', ') || 'nothing'}.`);
      }
      expect(warnings).to.be.above(0);
    });
  }

  it('hears each cell that Shift and the arrows point at', async () => {
    const game = await mountGame('seed="7" cols="4" rows="2"');
    const board = find(game, '.board');
    const heard = [];
    for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowUp', 'Escape']) {
      // WebKit's driver cannot hold a key down.
      board.dispatchEvent(new KeyboardEvent('keydown', { key, shiftKey: true, bubbles: true, composed: true }));
      await rendered();
      heard.push(spoken(game));
    }
    const above = game.snapshot().food.some(({ x, y }) => x === 1 && y === 0) ? 'food' : 'empty';
    expect(heard.slice(0, 3)).to.eql(['Cell (2,1): the snake’s head.', 'Cell (1,1): snake.', `Cell (1,0): ${above}.`]);
    expect(heard[3]).to.include('Tick 0.');
  });

  it('hears a menu', async () => {
    expect(spoken(await mountGame('preset="arcade" menus'))).to.include('Press any key');
  });

  it('reads the queue as a table', async () => {
    const game = await mountGame('seed="7" capacity="8" tick="2"');
    const [heading, ...rows] = [...find(game, 'table').rows].map((row) => [...row.cells].map(textOf));
    const { body, queue } = game.snapshot();
    expect(heading).to.eql(['Slot', 'Item', 'State']);
    expect(rows.map(([slot]) => slot).join('')).to.equal('01234567');
    body.forEach(({ x, y }, place) => expect(rows[(queue.pk + place) % 8][1]).to.equal(`(${x},${y})`));
    expect(rows[queue.pk][2]).to.include('in the queue').and.include('pk');
    expect(rows[queue.kk][2]).to.include('kk');
    expect(rows[0][2]).to.include('stale');
  });

  it('hears what the queue alone did', async () => {
    const queue = await mount('<queue-visualizer ops="+A"></queue-visualizer>');
    await push(queue, 'Dequeue');
    expect(textOf(find(queue, '[role=status]'))).to.equal('Read A from slot 0. pk moves to 1.');
  });
});

import { expect } from 'chai';
import {
  buttonNamed,
  choose,
  createGame,
  drawn,
  fakeClock,
  find,
  findAll,
  mountGame,
  mouse,
  parseReplay,
  press,
  push,
  rendered,
  SLOW,
  textOf,
} from '../support.js';

async function focusedGame(attributes = '') {
  const game = await mountGame(`seed="7" ${SLOW} ${attributes}`);
  game.focus();
  return game;
}

/** Steps the game, and gives the direction of each tick. */
const headings = (game, ticks) => Array.from({ length: ticks }, () => (game.step(), game.snapshot().direction));

describe('keys', () => {
  for (const keys of [
    ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'],
    ['w', 'a', 's', 'd'],
  ]) {
    it(`${keys} start the game and steer`, async () => {
      const game = await focusedGame('moves="R3" tick="3"');
      const seen = [];
      for (const key of keys) {
        await press(key);
        seen.push(...headings(game, 2));
      }
      expect(seen).to.eql(['up', 'left', 'down', 'right'].flatMap((direction) => [direction, direction]));
      expect(game.playing).to.equal(true);
    });
  }

  it('wait two at most, without repeats or reversals', async () => {
    const game = await focusedGame();
    await press('ArrowRight', 'ArrowLeft', 'ArrowUp', 'ArrowUp', 'ArrowLeft', 'ArrowDown');
    expect(headings(game, 3)).to.eql(['up', 'left', 'left']);
    expect(game.snapshot().status).to.equal('alive');
  });

  it('that wait are cleared by rewinding', async () => {
    const game = await focusedGame('tick="2"');
    await press('ArrowUp');
    game.step(-1);
    expect(headings(game, 2)).to.eql(['right', 'right']);
  });

  it('play, pause and step', async () => {
    const game = await focusedGame();
    await press(' ');
    expect(game.playing).to.equal(true);
    await press(' ');
    expect(game.playing).to.equal(false);
    await press(' ', '.', '.', '.', ',');
    expect([game.playing, game.currentTick]).to.eql([false, 2]);
    await press('>', '>', '>', '<');
    expect(game.snapshot()).to.include({ tick: 2, line: 2 });
  });

  const waysIn = {
    'a click on the board': (game) => mouse('click', find(game, '.glass')),
    'a click on a slot': (game) => mouse('click', find(find(game, 'queue-visualizer'), '[role=option]')),
    'a click on a button': (game) => mouse('click', buttonNamed(game, 'Restart')),
    'the browser’s own focus()': (game) => HTMLElement.prototype.focus.call(game),
  };
  for (const [way, enter] of Object.entries(waysIn)) {
    it(`steer after ${way}`, async () => {
      const game = await mountGame(SLOW);
      await enter(game);
      await press('ArrowDown');
      expect([game.playing, ...headings(game, 1)]).to.eql([true, 'down']);
    });
  }

  it('play one tick each at the speed “Tick per key”', async () => {
    const game = await focusedGame();
    await choose(game, 'Speed', 'Tick per key');
    await press('ArrowDown', 'ArrowDown', 'ArrowRight');
    expect([game.playing, parseReplay(game.toReplay()).moves]).to.eql([false, 'D2R']);
  });

  it('never start the clock while the speed says “Tick per key”, which Play changes back', async () => {
    const game = await focusedGame();
    const speed = () => textOf(find(game, 'select[aria-label=Speed]').selectedOptions[0]);
    const usual = speed();
    await choose(game, 'Speed', 'Tick per key');
    await press(' ');
    expect([game.playing, game.currentTick, speed()]).to.eql([false, 1, 'Tick per key']);
    await push(game, 'Play');
    expect([game.playing, speed()]).to.eql([true, usual]);
  });

  it('drop nothing from a rewound game when the program ignores them', async () => {
    const game = await focusedGame('pilot="greedy"');
    game.step(37);
    game.seek(10);
    const before = game.toReplay();
    const back = { up: 'ArrowDown', down: 'ArrowUp', left: 'ArrowRight', right: 'ArrowLeft' };
    await press(back[game.snapshot().direction]);
    expect([game.toReplay(), textOf(find(game, '.count'))]).to.eql([before, '10/37']);
  });

  it('are listed by ?, and do not steer behind the list', async () => {
    const game = await focusedGame();
    game.play();
    await press('?', 'ArrowDown');
    expect([find(game, 'dialog').open, game.playing]).to.eql([true, false]);
    await push(game, 'Close');
    await press('ArrowUp');
    expect(headings(game, 1)).to.eql(['up']);
  });
});

describe('the pad and swipes', () => {
  function drag(game, pointerType, ...path) {
    path.forEach(([clientX, clientY, buttons = 1], place) => {
      const init = { pointerType, pointerId: 5, clientX, clientY, buttons, bubbles: true, composed: true };
      find(game, '.glass').dispatchEvent(new PointerEvent(place ? 'pointermove' : 'pointerdown', init));
    });
  }

  it('the pad starts the game and steers', async () => {
    const game = await focusedGame();
    await push(game, 'up');
    await push(game, 'left');
    expect([game.playing, ...headings(game, 2)]).to.eql([true, 'up', 'left']);
  });

  it('one touch turns twice', async () => {
    const game = await focusedGame();
    game.play();
    drag(game, 'touch', [100, 100], [102, 140], [104, 180], [60, 182]);
    expect(headings(game, 2)).to.eql(['down', 'left']);
  });

  it('a mouse, a tremble and a hovering pen do not steer', async () => {
    const game = await focusedGame();
    game.play();
    drag(game, 'mouse', [100, 100], [100, 180]);
    drag(game, 'touch', [100, 100], [100, 110]);
    drag(game, 'pen', [100, 100], [100, 180, 0]);
    expect(headings(game, 1)).to.eql(['right']);
  });
});

describe('the controls', () => {
  it('play, pause, step and restart', async () => {
    const game = await focusedGame('tick="1"');
    const states = [];
    for (const name of ['Play', 'Pause', 'Play', 'Tick forward', 'Tick forward', 'Tick back', 'Restart']) {
      await push(game, name);
      states.push([game.playing, game.currentTick]);
    }
    expect(states).to.eql([
      [true, 1],
      [false, 1],
      [true, 1],
      [false, 2],
      [false, 3],
      [false, 2],
      [false, 1],
    ]);
  });

  it('change the speed', async () => {
    const pass = await fakeClock();
    const game = await focusedGame('pilot="cycle"');
    await drawn();
    game.play();
    const ticksInTwoSeconds = async () => {
      const before = game.currentTick;
      await pass(2000);
      return game.currentTick - before;
    };
    const counts = [await ticksInTwoSeconds()];
    for (const speed of ['20 ticks/s', '1 tick/s', '8 ticks/s']) {
      await choose(game, 'Speed', speed);
      counts.push(await ticksInTwoSeconds());
    }
    expect(counts).to.eql([0, 40, 2, 16]);
  });

  for (const [pilot, name] of [
    ['greedy', 'Greedy'],
    ['cycle', 'Cycle'],
  ]) {
    it(`hand over to the ${pilot} pilot`, async () => {
      const game = await focusedGame();
      await choose(game, 'Autopilot', name);
      game.step(80);
      expect(game.snapshot()).to.eql(createGame({ seed: 7, pilot, tick: 80 }).snapshot());
      expect(game.snapshot().score).to.be.above(0);
    });
  }

  it('keep the pilot and the speed through Restart, and reach the opening as the page did', async () => {
    const game = await focusedGame('tick="3"');
    const opening = game.snapshot();
    await choose(game, 'Autopilot', 'Greedy');
    await choose(game, 'Speed', '1 tick/s');
    game.step(5);
    await push(game, 'Restart');
    expect(findAll(game, '.menu select').map((list) => textOf(list.selectedOptions[0]))).to.eql([
      '1 tick/s',
      'Greedy pilot',
    ]);
    expect(game.snapshot()).to.eql(opening);
    game.step(60);
    expect(game.snapshot()).to.eql(createGame({ seed: 7, moves: 'R3', pilot: 'greedy', tick: 63 }).snapshot());
  });

  it('restart at the opening, and from there at tick 0', async () => {
    const game = await focusedGame('tick="3"');
    game.step(2);
    const ticks = [];
    for (let presses = 0; presses < 2; presses++) {
      await push(game, 'Restart');
      ticks.push(game.currentTick);
    }
    expect(ticks).to.eql([3, 0]);
  });

  it('offer the cycle pilot only where it can fly', async () => {
    const game = await focusedGame('preset="turbo"');
    expect(textOf(find(game, 'select[aria-label=Autopilot]')))
      .to.include('Greedy')
      .and.not.include('Cycle');
  });
});

describe('the timeline', () => {
  const slider = (game) => find(game, 'input[type=range]');

  it('marks each meal and each wrap', async () => {
    const game = await focusedGame('pilot="greedy"');
    game.step(30);
    await rendered();
    const marks = (kind) => find(game, `path.${kind}`).getAttribute('d').split('M').length - 1;
    expect(marks('meals')).to.equal(game.snapshot().score).and.be.above(0);
    expect(marks('wraps')).to.be.above(0);
  });

  it('scrubs by key, without steering', async () => {
    const game = await focusedGame('moves="R3 D2 R3" tick="4"');
    expect([slider(game).value, slider(game).max]).to.eql(['4', '8']);
    slider(game).focus();
    await press('ArrowLeft', 'ArrowLeft');
    expect([game.currentTick, game.playing, slider(game).max]).to.eql([2, false, '8']);
  });

  it('scrubs by mouse, and then a steering key branches', async () => {
    const game = await focusedGame('moves="R3 D2 R3" tick="8"');
    await mouse('click', slider(game), 0.25);
    expect(game.currentTick).to.equal(2);
    await press('ArrowUp');
    game.step();
    await rendered();
    expect([parseReplay(game.toReplay()).moves, slider(game).max]).to.eql(['R2U', '3']);
  });
});

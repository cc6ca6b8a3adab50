import { expect } from 'chai';
import {
  fakeClock,
  find,
  mountGame,
  mouse,
  PRESETS,
  press,
  push,
  rendered,
  screenText,
  SLOW,
  textOf,
} from './support.js';

let boardTaps = 0;

/** Each tap lands apart from the last: under a fake clock they come so fast that WebKit would count a double click. */
function tapBoard(game) {
  boardTaps++;
  return mouse('click', find(game, '.glass'), boardTaps % 2 === 0 ? 0.4 : 0.6, 0.3);
}

const tap = (name) => (game) => push(game, name);
const key = (name) => () => press(name);
const WAYS = {
  keyboard: { start: key('x'), easy: key('1'), again: key('y'), quit: key('n') },
  pointer: { start: tapBoard, easy: tap('Easy'), again: tap('Play again'), quit: tap('Quit') },
};

async function openMenus(attributes) {
  const game = await mountGame(`menus seed="1" panels="screen" ${SLOW} ${attributes}`);
  game.focus();
  return game;
}

function crash(game) {
  game.step(500);
  expect(game.snapshot().status).to.equal('over');
}

describe('menus', () => {
  let pass;
  beforeEach(async () => {
    pass = await fakeClock();
  });

  for (const preset of PRESETS) {
    for (const [way, act] of Object.entries(WAYS)) {
      it(`run ${preset} from title to play again by ${way}`, async () => {
        const game = await openMenus(`preset="${preset}"`);
        const begin = async (action) => {
          await action(game);
          if (preset === 'arcade') {
            expect(screenText(game)).to.match(/1 +Easy[^]*2 +Normal[^]*3 +Hard/);
            await act.easy(game);
          }
          expect([game.playing, game.snapshot().status]).to.eql([true, 'alive']);
          expect(screenText(game)).not.to.match(/Press any key|Play again/);
        };
        const lose = async () => {
          crash(game);
          await pass(500);
          expect(screenText(game))
            .to.match(/Game over[^]*Play again\?/)
            .and.include(`Score ${game.snapshot().score}`);
        };

        expect([screenText(game).includes('Press any key'), game.playing]).to.eql([true, false]);
        await begin(act.start);
        await lose();
        await begin(act.again);
        await lose();
        await act.quit(game);
        expect(screenText(game)).to.include('Press any key');
        await begin(act.start);
      });
    }
  }

  for (const [digit, rate] of [
    ['1', 2],
    ['2', 4],
    ['3', 10],
  ]) {
    it(`set arcade to ${rate} ticks a second on key ${digit}`, async () => {
      const game = await openMenus('preset="arcade"');
      game.panels = 'screen controls';
      await press('Enter', digit);
      expect(textOf(find(game, 'select[aria-label=Speed]').selectedOptions[0])).to.equal(`${rate} ticks/s`);
    });
  }

  it('forget a key pressed just after death', async () => {
    const game = await openMenus('preset="digits"');
    crash(game);
    await press('y');
    await pass(500);
    expect(screenText(game)).to.include('Play again?');
    expect(game.snapshot().status).to.equal('over');
  });

  it('show the ending and the score when the worm wins', async () => {
    const game = await openMenus('preset="worm" pilot="greedy"');
    game.step(Infinity);
    await pass(60_000);
    expect(screenText(game)).to.match(RegExp(`You won![^]*Score ${game.snapshot().score}[^]*Play again\\?`));
    expect([game.playing, game.snapshot().status]).to.eql([false, 'won']);
  });

  it('give way to rewinding', async () => {
    const game = await openMenus('');
    crash(game);
    await pass(500);
    expect(screenText(game)).to.include('Play again?');
    await press(',');
    expect(screenText(game)).to.include('@');
  });

  it('are off when "false"; a finger can still play again without controls', async () => {
    const game = await mountGame(`menus="false" panels="screen" ${SLOW}`);
    expect(screenText(game)).to.include('OOO@');
    crash(game);
    await rendered();
    await push(game, 'Play again');
    expect([game.playing, game.currentTick]).to.eql([true, 0]);
  });
});

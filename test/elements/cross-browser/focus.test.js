import { sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import {
  buttonNamed,
  fakeClock,
  find,
  mountGame,
  mouse,
  partText,
  press,
  rendered,
  SLOW,
  textOf,
  until,
} from '../support.js';

const PANELS = 'panels="screen controls narration deck code"';
const mountPlayable = (attributes = '') => mountGame(`seed="7" moves="R3" ${SLOW} ${PANELS} ${attributes}`);
const boardHasFocus = (game) => game.shadowRoot.activeElement === find(game, '.board');

afterEach(() => sendMouse({ type: 'move', position: [1, 1] }));

describe('Space after a click', () => {
  const BUTTONS = ['Restart', 'Tick back', 'Play', 'Tick forward', 'Watch the deal', 'Step forward', 'Line forward'];
  for (const name of BUTTONS) {
    it(`on ${name} pauses the game, and does not press the button again`, async () => {
      const game = await mountPlayable('tick="1"');
      await mouse('click', buttonNamed(game, name));
      expect(boardHasFocus(game)).to.equal(true);
      game.step(2);
      game.play();
      const before = game.snapshot();
      await press(' ');
      expect([game.playing, game.snapshot()]).to.eql([false, before]);
    });
  }

  for (const name of ['Share', 'Keys', 'Copy']) {
    it(`on ${name}, and on its dialog’s Close, plays`, async () => {
      const game = await mountPlayable();
      if (name !== 'Copy') await mouse('click', buttonNamed(game, 'More'));
      await mouse('click', buttonNamed(game, name));
      await until(() => find(game, 'dialog').open);
      await mouse('click', buttonNamed(game, 'Close'));
      await press(' ');
      expect([find(game, 'dialog').open, game.playing]).to.eql([false, true]);
    });
  }

  for (const label of ['Speed', 'Autopilot', 'Code', 'Run until']) {
    it(`in the list “${label}” plays`, async () => {
      const game = await mountPlayable();
      const list = find(game, `select[aria-label="${label}"]`);
      // No driver can reach into a list that has dropped down.
      list.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true, composed: true }));
      list.focus();
      list.selectedIndex = 2;
      list.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
      list.dispatchEvent(new Event('change', { bubbles: true }));
      await press(' ');
      expect(game.playing).to.equal(true);
    });
  }
});

describe('a button that was reached by keyboard', () => {
  it('keeps the focus, and Space presses it', async () => {
    const game = await mountPlayable();
    buttonNamed(game, 'Tick forward').focus();
    await press(' ', ' ');
    expect([game.currentTick, game.playing]).to.eql([2, false]);
  });

  it('gives the focus up when an arrow steers, so that Space pauses', async () => {
    const game = await mountPlayable();
    buttonNamed(game, 'Restart').focus();
    await press('Enter', 'ArrowDown');
    game.step(2);
    await press(' ');
    expect([game.currentTick, game.playing]).to.eql([2, false]);
  });
});

describe('Space just after a death in play', () => {
  for (const attributes of ['', 'menus']) {
    it(`leaves the finished game, and later starts another [${attributes}]`, async () => {
      const pass = await fakeClock();
      const game = await mountPlayable(attributes);
      game.focus();
      game.play();
      game.step(99);
      const end = game.snapshot();
      for (const ms of [100, 900]) {
        await pass(ms);
        await press(' ');
        expect([game.playing, game.snapshot()]).to.eql([false, end]);
      }
      await pass(1000);
      await press(' ');
      expect([game.playing, game.currentTick]).to.eql([true, 0]);
    });
  }
});

describe('the opening sentence', () => {
  it('asks for a click while keys would go to the page, and then for the arrows', async () => {
    const game = await mountPlayable();
    expect(partText(game, 'narration')).to.include('Click the board');
    await mouse('click', find(game, '.glass'));
    expect(partText(game, 'narration')).to.include('Steer with the arrows').and.not.include('Click');
    game.shadowRoot.activeElement.blur();
    await rendered();
    expect(partText(game, 'narration')).to.include('Click the board');
  });

  for (const attributes of ['controls="play"', 'panels="screen narration"']) {
    it(`does not offer a step with ${attributes}, even once the board has the focus`, async () => {
      const game = await mountGame(`${attributes} ${SLOW}`);
      await mouse('click', find(game, '.glass'));
      expect(partText(game, 'narration')).to.include('steer with the arrow keys').and.not.include('step');
    });
  }

  for (const [attributes, ending] of [
    ['panels="controls narration"', 'Press Play, or step a tick.'],
    ['panels="controls narration" controls="step"', 'its head the rear.'],
    ['panels="controls narration" controls="play"', 'its head the rear.'],
    ['panels="narration"', 'its head the rear.'],
    ['menus', 'its head the rear.'],
  ]) {
    it(`names nothing that is not there with ${attributes}`, async () => {
      const game = await mountGame(attributes);
      expect(textOf(find(game, '.narration')).endsWith(ending)).to.equal(true);
    });
  }
});

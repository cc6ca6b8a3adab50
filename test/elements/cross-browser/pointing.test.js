import { sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import { drawn, find, findAll, mountGame, mouse, partText, press, rendered, textOf, until } from '../support.js';

const [COLS, ROWS] = [4, 2];
const mountSmall = () =>
  mountGame(`seed="7" cols="${COLS}" rows="${ROWS}" pilot="cycle" panels="screen queue deck grid"`);
const option = (game, panel, index) => find(find(game, `${panel}-visualizer`), `[role=option][data-index="${index}"]`);
const listOf = (game, panel) => find(find(game, `${panel}-visualizer`), '[role=listbox]');

/** What is lit: the board's cell as a map index, the queue's slot, the map's index and the deck's card. */
function lit(game) {
  const inPanel = (panel) => findAll(listOf(game, panel), '.lit');
  const indices = (panel) => inPanel(panel).map((each) => Number(each.closest('[data-index]').dataset.index));
  const along = (mark, name, cells) => Math.round((parseFloat(mark.getAttribute(name)) * cells) / 100);
  const board = findAll(game, 'rect.pointed').map((mark) => along(mark, 'y', ROWS) * COLS + along(mark, 'x', COLS));
  return {
    board,
    queue: indices('queue'),
    grid: indices('grid'),
    deck: inPanel('deck').map((slot) => textOf(slot.querySelector('.value'))),
  };
}

const NOTHING = { board: [], queue: [], grid: [], deck: [] };
/** The snake's second segment, at (1,1). */
const SEGMENT = { board: [5], queue: [1], grid: [5], deck: ['−1'] };

describe('the same thing lights up in every panel', () => {
  const park = () => sendMouse({ type: 'move', position: [1, 1] });
  beforeEach(park);

  const targets = {
    'a segment': (game) => [find(game, '.glass'), 1.5 / COLS, 1.5 / ROWS],
    'a slot': (game) => [find(option(game, 'queue', 1), '.value')],
    'a sector of the ring': (game) => [find(game, '.ring [data-index="1"] .value')],
    'a card': (game) => [option(game, 'deck', 5)],
    'a map cell': (game) => [option(game, 'grid', 5)],
  };
  for (const [name, target] of Object.entries(targets)) {
    it(`under a mouse on ${name}, until it leaves`, async () => {
      const game = await mountSmall();
      await drawn();
      await mouse('move', ...target(game));
      await until(() => lit(game).board.length > 0);
      expect(lit(game)).to.eql(SEGMENT);
      await park();
      await until(() => lit(game).board.length === 0);
      expect(lit(game)).to.eql(NOTHING);
    });
  }

  for (const [name, target] of Object.entries(targets)) {
    it(`but not in play, with the mouse left on ${name}: the grid follows the head`, async () => {
      const game = await mountSmall();
      game.tickMs = 60_000;
      await drawn();
      await mouse('click', ...target(game));
      await until(() => lit(game).board.length > 0);
      await press('ArrowRight');
      for (let tick = 0; tick < 3; tick++) {
        game.step();
        await drawn();
        const { x, y } = game.snapshot().body.at(-1);
        expect(partText(game, 'grid')).to.include(`map[${y * COLS + x}] = 2`);
        expect(lit(game)).to.eql(NOTHING);
      }
    });
  }

  async function focusByKeyboard(game, panel) {
    game.focus();
    for (let tabs = 0; tabs < 20 && !listOf(game, panel).matches(':focus'); tabs++) await press('Tab');
  }

  it('for the slot under the keyboard’s cursor, which does not steer', async () => {
    const game = await mountSmall();
    await focusByKeyboard(game, 'queue');
    await press('ArrowRight');
    expect([lit(game), game.playing]).to.eql([SEGMENT, false]);
    game.focus();
    await rendered();
    expect(lit(game)).to.eql(NOTHING);
  });

  it('for a dealt card and its food', async () => {
    const game = await mountSmall();
    const { x, y } = game.snapshot().food[0];
    const index = y * COLS + x;
    await focusByKeyboard(game, 'deck');
    await press('Home', ...Array(4).fill('ArrowRight'));
    expect(lit(game)).to.eql({ board: [index], queue: [], grid: [index], deck: [String(index)] });
  });

  it('for a map cell under the keyboard’s cursor', async () => {
    const game = await mountSmall();
    await focusByKeyboard(game, 'grid');
    await press('Home', 'ArrowDown', 'ArrowRight');
    expect(lit(game)).to.eql(SEGMENT);
  });

  it('after a tick has written to the slot that is picked out', async () => {
    const game = await mountSmall();
    await focusByKeyboard(game, 'queue');
    await press('ArrowRight', 'ArrowRight', 'ArrowRight', '.');
    expect(lit(game)).to.deep.include({ board: [7], queue: [3], grid: [7] });
    await press(',');
    expect(lit(game)).to.eql({ ...NOTHING, queue: [3] });
  });
});

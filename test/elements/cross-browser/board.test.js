import { expect } from 'chai';
import { createGame, drawn, find, findAll, mountGame, rendered, stepUntil, textOf } from '../support.js';

const SIDE = 32;

/** The number on each segment, by its cell. */
function numbersOn(game) {
  const entry = (text) => {
    return [['x', 'y'].map((axis) => Math.floor(text.getAttribute(axis) / SIDE)).join(), Number(textOf(text))];
  };
  return Object.fromEntries(findAll(game, '.snake .number').map(entry));
}
const shapes = (game, look) => find(game, `.snake .${look}`).getAttribute('d').split('M').length - 1;
const isSeen = (element) => element.getBoundingClientRect().width > 0;

describe('the classroom board', () => {
  for (const [side, moves] of Object.entries({ right: 'R9', top: 'U9', bottom: 'D9', left: 'U L9' })) {
    it(`marks a crash into its ${side} wall along that edge, and inside it`, async () => {
      const game = await mountGame(`seed="7" cols="8" rows="6" moves="${moves}" tick="20" panels="screen"`);
      await drawn();
      const mark = find(game, '.marks .wrong').getBBox();
      const { width, height } = find(game, '.glass').getBoundingClientRect();
      const gaps = {
        left: mark.x,
        top: mark.y,
        right: width - mark.x - mark.width,
        bottom: height - mark.y - mark.height,
      };
      expect(Math.min(mark.width, mark.height)).to.be.above(4);
      expect(Math.min(...Object.values(gaps))).to.be.above(-0.5);
      expect(gaps[side]).to.be.closeTo(0, 0.5);
    });
  }

  for (const structure of ['ring', 'counted-ring', 'shift']) {
    it(`gives each segment the slot that the array shows it in, with a ${structure}`, async () => {
      const game = await mountGame(`seed="7" pilot="greedy" structure="${structure}" panels="screen queue"`);
      for (let tick = 0; tick < 30; tick++) {
        game.step();
        await rendered();
        const inArray = findAll(game, '.array .slot:is(.live, .head)').map((slot) => [
          textOf(slot.querySelector('.value')),
          Number(slot.dataset.index),
        ]);
        const { body, food } = game.snapshot();
        expect(inArray).to.have.length(body.length);
        expect(numbersOn(game)).to.eql(Object.fromEntries(inArray));
        expect(['live', 'head', 'joints', 'food'].map((look) => shapes(game, look))).to.eql([
          body.length - 1,
          1,
          body.length - 1,
          food.length,
        ]);
      }
    });
  }

  for (const [structure, changed] of [
    ['ring', 0],
    ['shift', 3],
  ]) {
    it(`changes ${changed} of the numbers that stay on it, with a ${structure}`, async () => {
      const game = await mountGame(`seed="7" structure="${structure}"`);
      const before = numbersOn(game);
      game.step();
      await rendered();
      const kept = Object.entries(numbersOn(game)).filter(([cell]) => cell in before);
      expect([kept.length, kept.filter(([cell, slot]) => before[cell] !== slot).length]).to.eql([3, changed]);
    });
  }

  it('joins up a deque, but gives it no numbers', async () => {
    const game = await mountGame('seed="7" structure="deque"');
    expect([shapes(game, 'joints'), numbersOn(game)]).to.eql([3, {}]);
  });

  it('puts the front’s name on a blank cell beside the tail, however crowded it is', async () => {
    const game = await mountGame('seed="7" cols="8" rows="6" pilot="cycle" panels="screen queue"');
    let tags = 0;
    for (let jumps = 0; jumps < 60; jumps++) {
      game.step(4);
      await rendered();
      const tag = find(game, '.tag');
      if (!tag) continue;
      const [x, y] = [
        ['x', 8],
        ['y', 6],
      ].map(([axis, cells]) => Math.floor((parseFloat(tag.getAttribute(axis)) * cells) / 100));
      const [tail] = game.snapshot().body;
      expect([game.cellAt(x, y).char, Math.abs(x - tail.x) + Math.abs(y - tail.y)]).to.eql([' ', 1]);
      tags++;
    }
    expect(tags).to.be.above(20);
  });

  it('loses the snake between erasing and redrawing, as the screen does', async () => {
    const game = await mountGame('seed="7" paint="all"');
    const counts = [];
    while (game.currentTick === 0) {
      game.stepLine();
      await rendered();
      counts.push(shapes(game, 'live') + shapes(game, 'head') + Object.keys(numbersOn(game)).length);
    }
    expect([Math.min(...counts), counts.at(-1)]).to.eql([0, 8]);
  });

  it('gives no number to a segment that the queue has forgotten', async () => {
    const options = { seed: 7, pilot: 'greedy', capacity: 6, overflow: 'overwrite' };
    const { tick } = stepUntil(createGame(options), ({ queue }) => queue.size === 0);
    const game = await mountGame(`seed="7" pilot="greedy" capacity="6" overflow="overwrite" tick="${tick}"`);
    expect([shapes(game, 'live'), numbersOn(game)]).to.eql([5, {}]);
  });

  for (const attributes of ['show="array pointers"', 'preset="worm"']) {
    it(`is a console with ${attributes}`, async () => {
      const game = await mountGame(`seed="7" ${attributes}`);
      await drawn();
      expect([find(game, '.snake'), isSeen(find(game, 'canvas'))]).to.eql([undefined, true]);
    });
  }

  it('still has its characters for cellAt', async () => {
    const game = await mountGame('seed="7"');
    expect([2, 3].map((x) => game.cellAt(x, 5))).to.eql([
      { char: 'O', attr: 0x1f },
      { char: '@', attr: 0x1e },
    ]);
  });
});

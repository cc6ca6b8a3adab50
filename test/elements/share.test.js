import { expect } from 'chai';
import { findAll, mount, mountGame, push, until } from './support.js';

async function share(game) {
  await push(game, 'Share');
  const [link, embed] = findAll(game, 'dialog[open] textarea').map(({ value }) => value);
  await push(game, 'Close');
  return { link, embed };
}

function playABit(game) {
  game.turn('down');
  game.step(3);
  game.step(-1);
}

describe('a shared link', () => {
  const PAGE = ['', 'id="ćw 2&amp;b"', 'cols="9" pilot="greedy"']
    .map((own) => `<snake-game panels="controls" ${own}></snake-game>`)
    .join('');
  const mountPage = async () => [...(await mount(`<div>${PAGE}</div>`)).children];

  for (const place of [0, 1, 2]) {
    it(`opens the same game in widget ${place + 1} of 3, and in no other`, async () => {
      const before = await mountPage();
      playABit(before[place]);
      const { link } = await share(before[place]);
      before[0].parentElement.remove();
      history.replaceState(null, '', link);
      const after = await mountPage();
      expect(after[place].toReplay()).to.equal(before[place].toReplay());
      expect(after.map((game) => game.currentTick)).to.eql([0, 1, 2].map((each) => (each === place ? 2 : 0)));
    });
  }

  it('works for a game in a shadow tree', async () => {
    const [other, game] = await mountPage();
    (await mount('<div></div>')).attachShadow({ mode: 'open' }).append(game);
    playABit(game);
    const { link } = await share(game);
    game.reset();
    location.hash = new URL(link).hash;
    await until(() => game.currentTick === 2);
    expect(other.currentTick).to.equal(0);
  });

  it('is followed in an open page, where other fragments change nothing', async () => {
    const game = await mountGame('preset="turbo"');
    location.hash = 'v=1&preset=classroom&seed=7&moves=R5D3&tick=8';
    await until(() => game.currentTick === 8);
    game.step(-1);
    location.hash = 'chapter-2';
    await new Promise((resolve) => addEventListener('hashchange', resolve, { once: true }));
    expect(game.toReplay()).to.equal('v=1&preset=classroom&seed=7&moves=R5D3&tick=7');
  });

  it('keeps its game when the page seeks, and yields when the page asks for another', async () => {
    history.replaceState(null, '', '#v=1&preset=classroom&seed=7&moves=R5D3&tick=8');
    const game = await mountGame('seed="1"');
    game.tick = 2;
    expect(game.toReplay()).to.equal('v=1&preset=classroom&seed=7&moves=R5D3&tick=2');
    game.seed = 3;
    expect(game.toReplay()).to.include('seed=3').and.not.include('D3');
  });
});

describe('the embed code', () => {
  it('is escaped, and gives the same game and view', async () => {
    const game = await mountGame('panels="controls queue" tick-ms="90" theme="dark"');
    game.pointers = 'a"><i>b c&lt\'d';
    playABit(game);
    const { embed } = await share(game);
    const holder = await mount(`<div>${embed}</div>`);
    const [script, copy] = holder.children;
    expect(holder.querySelectorAll('*')).to.have.length(2);
    expect(script.getAttribute('src')).to.equal('snake-game.js');
    expect([copy.toReplay(), copy.error]).to.eql([game.toReplay(), null]);
    for (const name of ['pointers', 'panels', 'tickMs', 'theme']) expect(copy[name]).to.equal(game[name]);
  });
});

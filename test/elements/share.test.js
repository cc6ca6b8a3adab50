import { expect } from 'chai';
import {
  createGame,
  drawn,
  find,
  findAll,
  mount,
  mountGame,
  partText,
  push,
  rendered,
  SLOW,
  textOf,
  until,
} from './support.js';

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

  it('brings a game far down the page into view, and leaves one that is in view alone', async () => {
    const page = await mount(
      `<div>${'<snake-game panels="controls"></snake-game><p style="height: 300vh"></p>'.repeat(2)}</div>`,
    );
    const [first, second] = page.querySelectorAll('snake-game');
    location.hash = 'v=1&seed=7&tick=1';
    await until(() => first.currentTick === 1);
    await drawn();
    expect(scrollY).to.equal(0);
    location.hash = 'game=2&v=1&seed=7&tick=3';
    await until(() => scrollY > 0);
    expect(second.currentTick).to.equal(3);
    // Firefox scrolls by whole pixels.
    expect(second.getBoundingClientRect().top).to.be.closeTo(0, 1);
  });

  it('to a death restarts at tick 0, with its moves ahead', async () => {
    history.replaceState(null, '', '#v=1&seed=7&moves=U6&tick=6');
    const game = await mountGame();
    expect(game.snapshot().status).to.equal('over');
    game.step(-2);
    await push(game, 'Restart');
    expect(game.toReplay()).to.equal('v=1&preset=classroom&seed=7&moves=U6&tick=0');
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

describe('Play again', () => {
  const DEATH = 'v=1&preset=classroom&seed=7&moves=U6&tick=6';
  const shared = {
    link: (attributes) => {
      history.replaceState(null, '', `#${DEATH}`);
      return mountGame(attributes);
    },
    'embed code': (attributes) => mountGame(`replay="${DEATH}" ${attributes}`),
  };

  for (const [way, open] of Object.entries(shared)) {
    it(`leaves out the moves of a shared ${way}, which Restart brings back`, async () => {
      const game = await open(SLOW);
      await push(game, 'Play again');
      expect([game.playing, game.toReplay()]).to.eql([true, 'v=1&preset=classroom&seed=7&tick=0']);
      game.step(2);
      expect(game.snapshot()).to.eql(createGame({ seed: 7, tick: 2 }).snapshot());
      await push(game, 'Restart');
      expect(game.toReplay()).to.include('moves=U6');
    });
  }

  it('leaves out the page’s own moves too, in a game that a link has opened', async () => {
    const game = await shared.link(`${SLOW} moves="D2"`);
    await push(game, 'Play again');
    expect(game.toReplay()).not.to.include('moves');
  });

  it('plays a page’s own moves once more', async () => {
    const game = await mountGame(`${SLOW} seed="7" moves="U6" tick="6"`);
    await push(game, 'Play again');
    game.step(6);
    expect(game.toReplay()).to.equal(DEATH);
  });
});

describe('the moment and the look', () => {
  const GAME = 'seed="7" pilot="greedy"';
  const reopen = {
    link: ({ link }) => {
      history.replaceState(null, '', link);
      return mountGame();
    },
    'embed code': ({ embed }) => mount(embed.slice(embed.indexOf('<snake-game'))),
  };

  for (const [way, open] of Object.entries(reopen)) {
    it(`of line 9 in tick 12 are kept by the ${way}`, async () => {
      const game = await mountGame(`${GAME} tick="11"`);
      game.stepLine(9);
      const shared = await share(game);
      game.remove();
      const copy = await open(shared);
      expect(copy.snapshot()).to.eql(game.snapshot()).and.include({ tick: 11, line: 9 });
      expect(partText(copy, 'narration')).to.include('Tick 12, step 9');
    });

    it(`that a link gave are passed on by the ${way}`, async () => {
      history.replaceState(null, '', '#lang=pl&pointers=front+rear&tick-ms=500&v=1&seed=7&tick=2');
      const game = await mountGame();
      await push(game, 'Udostępnij');
      const [link, embed] = findAll(game, 'dialog[open] textarea').map(({ value }) => value);
      game.remove();
      history.replaceState(null, '', location.pathname + location.search);
      const copy = await open({ link, embed });
      expect(partText(copy, 'narration')).to.include('Takt 2.').and.include('rear');
      expect(textOf(find(copy, '.menu select').selectedOptions[0])).to.equal('Takty: 2/s');
    });
  }

  it('never run past the tick that a link names', async () => {
    history.replaceState(null, '', '#v=1&seed=7&line=900000&tick=2');
    expect((await mountGame()).snapshot()).to.include({ tick: 2, line: 10 });
  });

  it('are checked as attributes are, and yield to the page’s next word', async () => {
    history.replaceState(null, '', '#tick-ms=fast&pointers=a+b&line=x&v=1&seed=7&tick=2');
    const game = await mountGame('pointers="c d"');
    expect(game.error).to.include('tick-ms="fast"').and.include('line="x"');
    expect([partText(game, 'queue').includes('a = 2'), game.pointers]).to.eql([true, 'c d']);
    game.pointers = 'e f';
    await rendered();
    expect(partText(game, 'queue')).to.include('e = 2');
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
    expect(script.getAttribute('src')).to.equal(`${location.origin}/dist/snake-teaching.js`);
    expect([copy.toReplay(), copy.error]).to.eql([game.toReplay(), null]);
    for (const name of ['pointers', 'panels', 'tickMs', 'theme']) expect(copy[name]).to.equal(game[name]);
  });
});

import { expect } from 'chai';
import {
  drawn,
  fakeClock,
  find,
  findAll,
  mountGame,
  partText,
  PRESETS,
  push,
  rendered,
  stepUntil,
  textOf,
  withMotion,
} from '../support.js';

const xy = ({ x, y }) => `${x},${y}`;

/** The boxes of a panel's array. */
const boxesOf = (panel) =>
  findAll(panel, '[role=option]').map((slot) => {
    const box = slot.querySelector('.value');
    const index = Number(slot.dataset.index);
    return {
      index,
      text: textOf(box),
      is: (look) => slot.matches(look),
      label: slot.querySelector('title')?.textContent,
    };
  });

/** Calls `check(now, before)` on the rendered game after each tick. */
async function eachTick(game, ticks, check) {
  for (let before = game.snapshot(); before.tick < ticks && before.status === 'alive'; before = game.snapshot()) {
    game.step();
    await rendered();
    check(game.snapshot(), before);
  }
}

describe('the queue’s pictures', () => {
  const SMALL = 'seed="7" cols="8" rows="6" pilot="greedy" panels="queue narration"';

  for (const structure of ['ring', 'counted-ring']) {
    for (const overflow of ['grow', 'refuse', 'overwrite']) {
      it(`show the real ${structure} under ${overflow}`, async () => {
        const game = await mountGame(`${SMALL} structure="${structure}" overflow="${overflow}" capacity="6"`);
        const panel = find(game, 'queue-visualizer');
        let story = '';
        await eachTick(game, 25, ({ queue: { pk, kk, size, capacity }, body, status }) => {
          // A longer array is drawn with gaps.
          if (capacity > 16) return;
          const boxes = boxesOf(panel);
          const last = (kk + capacity - 1) % capacity;
          const rear = structure === 'ring' ? `kk = ${kk}` : `head = ${last}`;
          expect(boxes).to.have.length(capacity);
          expect(body.map((_, place) => boxes[(pk + place) % capacity].text)).to.eql(body.map(xy));
          expect(boxes.filter((box) => box.is('.live, .head'))).to.have.length(size);
          expect(boxes.filter((box) => box.is('.stale'))).to.have.length(boxes.filter((box) => box.text).length - size);
          expect(findAll(panel, '.ring .slot:is(.live, .head)')).to.have.length(size);
          expect(findAll(panel, '.ring .value').map(textOf)).to.eql(boxes.map(({ text }) => text));
          expect(boxes[pk].label).to.match(/\bpk\b/);
          expect(textOf(panel.shadowRoot)).to.include(`pk = ${pk}`).and.include(rear);
          const written = boxes.filter((box) => box.is('.written')).map(({ index }) => index);
          if (status === 'alive') expect(written).to.eql([last]);
          story += partText(game, 'narration');
        });
        expect(story).to.include({ grow: 'doubled to 12', refuse: 'refuses', overwrite: 'nothing checks' }[overflow]);
      });
    }
  }

  it('work out the size with today’s numbers, wrapped or not', async () => {
    const game = await mountGame(`${SMALL} capacity="8"`);
    const seen = new Set();
    await eachTick(game, 20, ({ queue: { pk, kk, size, capacity } }) => {
      seen.add(kk < pk);
      expect(textOf(find(game, 'queue-visualizer').shadowRoot)).to.include(
        `${kk}${kk < pk ? ` + ${capacity}` : ''} − ${pk} = ${size}`,
      );
    });
    expect(seen.size).to.equal(2);
  });

  for (const structure of ['deque', 'shift']) {
    it(`show the real ${structure}`, async () => {
      const game = await mountGame(`${SMALL} structure="${structure}"`);
      await eachTick(game, 20, ({ body }) => {
        const shown = boxesOf(find(game, 'queue-visualizer'))
          .filter((box) => box.is('.live, .head'))
          .map(({ text }) => text);
        expect(structure === 'shift' ? shown.reverse() : shown).to.eql(body.map(xy));
      });
    });
  }

  it('draw a window round each pointer of 4,000 slots', async () => {
    const game = await mountGame('preset="digits" seed="1" pilot="greedy" tick="150" panels="queue"');
    const { pk, kk } = game.snapshot().queue;
    expect(boxesOf(find(game, 'queue-visualizer')).map(({ index }) => index)).to.include.members([pk, kk]);
    expect(findAll(game, '*').length).to.be.below(600);
  });
});

describe('the narration', () => {
  const setUps = [
    ...PRESETS.map((preset) => `preset="${preset}"`),
    'capacity="5"',
    'capacity="5" structure="counted-ring"',
  ];
  for (const setUp of setUps) {
    it(`is true to each tick with ${setUp}`, async () => {
      const game = await mountGame(`${setUp} seed="3" pilot="greedy" panels="narration"`);
      let meals = 0;
      await eachTick(game, 90, (now, before) => {
        const text = partText(game, 'narration');
        const head = now.body.at(-1);
        const hasEaten = before.food.some((food) => xy(food) === xy(head));
        const hasGrown = now.body.length > before.body.length;
        const claim = (pattern) => text.match(pattern)?.[1];
        meals += hasEaten;
        expect(text).to.include(`Tick ${now.tick}.`);
        expect(claim(/(?:wrote|added) \((.*?)\)/i), text).to.equal(xy(head));
        expect(claim(/ate the food at \((.*?)\)/i), text).to.equal(hasEaten ? xy(head) : undefined);
        expect(claim(/(?:read|took) \((.*?)\)/i), text).to.equal(hasGrown ? undefined : xy(before.body[0]));
        expect(/tail stays/.test(text), text).to.equal(hasGrown);
        if (!now.queue) return;
        const { pk, kk, capacity } = now.queue;
        expect(Number(claim(/to slot (\d+)/)), text).to.equal((kk + capacity - 1) % capacity);
        expect(text.includes('doubled'), text).to.equal(capacity > before.queue.capacity);
        for (const [, name, to] of text.matchAll(/(pk|kk) (?:moves|wraps round) to (\d+)/g)) {
          expect(Number(to), text).to.equal({ pk, kk }[name]);
        }
      });
      expect(meals).to.be.above(0);
    });
  }

  for (const preset of PRESETS) {
    it(`never says between lines that a tail stays which then leaves, in ${preset}`, async () => {
      const game = await mountGame(`preset="${preset}" seed="3" tick="8" panels="narration"`);
      while (game.currentTick === 8) {
        game.stepLine();
        await rendered();
        expect(partText(game, 'narration')).not.to.include('tail stays');
      }
      expect(partText(game, 'narration')).to.match(/read|took/i);
    });
  }

  it('says the same of a tick however it was reached', async () => {
    const game = await mountGame('seed="3" pilot="greedy" panels="narration"');
    const told = [];
    await eachTick(game, 30, () => told.push(partText(game, 'narration')));
    for (const tick of [29, 4, 17, 30, 1]) {
      game.seek(tick);
      await rendered();
      expect(partText(game, 'narration')).to.equal(told[tick - 1]);
    }
  });

  const crashes = [
    ['classroom', 'U6', 'wall at (3,−1)'],
    ['digits', 'R6 L', 'snake at (42,21)'],
  ];
  for (const [preset, moves, words] of crashes) {
    it(`names the crash after ${moves}`, async () => {
      const game = await mountGame(`preset="${preset}" seed="3" moves="${moves}" tick="99" panels="narration"`);
      expect(partText(game, 'narration').replace('-', '−')).to.include(words).and.include('Game over');
    });
  }
});

describe('the food panel', () => {
  const DEAL = 'seed="7" cols="4" rows="2" pilot="cycle" panels="deck"';
  const caption = (game) => textOf(find(game, '.caption'));
  const cards = (game, look = '*') =>
    boxesOf(find(game, 'deck-visualizer'))
      .filter((box) => box.is(look))
      .map(({ text }) => text);
  const foodCards = (game) => game.snapshot().food.map(({ x, y }) => String(y * 4 + x));

  it('shows the dealt cards and the snake’s', async () => {
    const game = await mountGame(DEAL);
    expect(cards(game, '.food')).to.have.members(foodCards(game));
    expect(cards(game, '.live')).to.eql(['−1', '−1', '−1']);
  });

  it('steps through fill, mark, partition and each draw, and leaves the game alone', async () => {
    const game = await mountGame(DEAL);
    const [before, dealt] = [game.snapshot(), cards(game)];
    await push(game, 'Step forward');
    expect(cards(game)).to.eql([...'01234567']);
    await push(game, 'Step forward');
    expect(cards(game)).to.eql(['0', '1', '2', '3', '−1', '−1', '−1', '7']);
    await push(game, 'Step forward');
    expect([cards(game)[4], caption(game).includes('swap deck[4] and deck[7]')]).to.eql(['7', true]);
    await push(game, 'Step forward');
    expect(caption(game)).to.include('5 free cells');
    for (const [draw, card] of foodCards(game).entries()) {
      await push(game, 'Step forward');
      expect(caption(game)).to.include(`random(${5 - draw}) = ${cards(game).indexOf(card)}`);
      await push(game, 'Step forward');
      expect(cards(game)[4 - draw]).to.equal(card);
    }
    expect([cards(game), game.snapshot()]).to.eql([dealt, before]);
  });

  it('plays the deal again on request', async () => {
    const pass = await fakeClock();
    const game = await mountGame(DEAL);
    const result = caption(game);
    await push(game, 'Watch the deal');
    expect(caption(game)).to.include('deck[i] = i');
    await pass(1100);
    expect(caption(game)).to.include('become −1');
    await pass(20_000);
    expect(caption(game)).to.equal(result);
  });

  it('shows a deal happening in play, and its result on pausing', async () => {
    await withMotion();
    const game = await mountGame('seed="7" pilot="greedy" panels="deck" tick-ms="60000"');
    game.play();
    await drawn();
    stepUntil(game, (now, before) => now.food.length > before.food.length);
    await rendered();
    expect(caption(game)).to.include('deck[i] = i');
    game.pause();
    await rendered();
    expect(cards(game, '.food')).to.have.members(game.snapshot().food.map(({ x, y }) => String(y * 16 + x)));
  });

  it('shows the new game’s deal', async () => {
    const game = await mountGame(DEAL);
    game.seed = 8;
    await rendered();
    expect(cards(game, '.food')).to.have.members(foodCards(game));
  });

  it('shows each guess of a retry', async () => {
    const game = await mountGame(`${DEAL} placement="retry"`);
    expect(cards(game, '.food')).to.eql(game.snapshot().food.map(xy));
    expect(partText(game, 'panel')).to.include(
      `${cards(game).length} guesses, ${cards(game, '.stale').length} rejected.`,
    );
  });
});

describe('the grid', () => {
  it('shows the map, with the head’s index worked out', async () => {
    const game = await mountGame('seed="7" pilot="greedy" panels="grid"');
    await eachTick(game, 15, ({ body, food }) => {
      const map = Array(160).fill('0');
      for (const [cells, value] of [
        [body, '2'],
        [food, '1'],
      ])
        for (const { x, y } of cells) map[y * 16 + x] = value;
      const { x, y } = body.at(-1);
      expect(findAll(game, '[role=option]').map(textOf)).to.eql(map);
      expect(textOf(find(game, 'grid-visualizer').shadowRoot).replaceAll(' ', '')).to.include(
        `${y}×16+${x}→map[${y * 16 + x}]=2`,
      );
    });
  });
});

import { expect } from 'chai';
import { choose, find, findAll, mount, mountGame, press, push, rendered, screenText, textOf } from '../support.js';

describe('<console-screen> alone', () => {
  const small = () => mount('<console-screen cols="6" rows="2"></console-screen>');
  const lines = (screen) =>
    screen
      .toText()
      .split('\n')
      .map((line) => line.trimEnd());

  it('puts, writes and clears', async () => {
    const screen = await small();
    screen.put(0, 0, '@', 0x1e);
    screen.write(1, 1, '<b>', 0x4f);
    expect([screen.cellAt(0, 0), screen.cellAt(2, 1)]).to.eql([
      { char: '@', attr: 0x1e },
      { char: 'b', attr: 0x4f },
    ]);
    expect(lines(screen)).to.eql(['@', ' <b>']);
    screen.clear(0x20);
    expect([lines(screen), screen.cellAt(5, 1)]).to.eql([['', ''], { char: ' ', attr: 0x20 }]);
  });

  it('clips what falls outside', async () => {
    const screen = await small();
    screen.write(-2, 0, 'abcdefghij', 7);
    for (const [x, y] of [
      [6, 0],
      [-1, 1],
      [0, 2],
      [0, -1],
      [NaN, 1],
    ])
      screen.put(x, y, 'X', 7);
    expect(lines(screen)).to.eql(['cdefgh', '']);
  });

  it('gives a double-width character two cells', async () => {
    const screen = await small();
    screen.write(0, 0, '蛇a', 7);
    expect([0, 1, 2].map((x) => screen.cellAt(x, 0).char)).to.eql(['蛇', '', 'a']);
    screen.put(1, 0, 'x', 7);
    expect(lines(screen)[0]).to.equal(' xa');
  });

  it('paints 16 different colours', async () => {
    const screen = await mount('<console-screen cols="16" rows="1"></console-screen>');
    for (let x = 0; x < 16; x++) screen.put(x, 0, ' ', x << 4);
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const canvas = find(screen, 'canvas');
    const colourAt = (_, x) =>
      canvas
        .getContext('2d')
        .getImageData(((x + 0.5) * canvas.width) / 16, 1, 1, 1)
        .data.join();
    expect(new Set(Array.from({ length: 16 }, colourAt)).size).to.equal(16);
  });

  it('keeps its text when resized, and names a bad size', async () => {
    const screen = await small();
    screen.write(0, 0, 'hello', 7);
    screen.cols = 0;
    expect([lines(screen)[0], screen.error]).to.eql(['hello', 'cols="0": use a whole number from 1 to 500.']);
  });
});

describe('<queue-visualizer> alone', () => {
  const mountQueue = (attributes) => mount(`<queue-visualizer ${attributes}></queue-visualizer>`);
  const state = ({ pk, kk, size }) => [pk, kk, size];
  const items = (queue) => findAll(queue, '[role=option] .value').map(textOf);

  it('opens with its ops, and goes on by method', async () => {
    const queue = await mountQueue('capacity="4" ops="+A +B - +C"');
    expect([state(queue), items(queue)]).to.eql([
      [1, 3, 2],
      ['A', 'B', 'C', ''],
    ]);
    queue.enqueue('D');
    expect([queue.dequeue(), ...state(queue)]).to.eql(['B', 2, 0, 2]);
    expect(['pk', 'kk', 'size'].map((name) => Reflect.set(queue, name, 1))).to.eql([false, false, false]);
  });

  for (const [overflow, after] of [
    ['', [0, 1, 1]],
    ['grow', [0, 2, 2]],
    ['overwrite', [0, 0, 0]],
  ]) {
    it(`with two slots, when full, does ${overflow || 'refuse by default'}`, async () => {
      const queue = await mountQueue(`capacity="2" overflow="${overflow}" ops="+A +B"`);
      expect(state(queue)).to.eql(after);
    });
  }

  it('gives nothing when empty, and says so', async () => {
    const queue = await mountQueue('');
    expect([queue.dequeue(), ...state(queue)]).to.eql([undefined, 0, 0, 0]);
    await rendered();
    expect(textOf(find(queue, '[role=status]'))).to.include('empty');
  });

  it('has buttons, undo and redo, and shows typed text as text', async () => {
    const queue = await mountQueue('capacity="3"');
    await push(queue, 'Enqueue');
    find(queue, 'input').focus();
    await press('<', 'i', '>', 'Enter');
    await push(queue, 'Dequeue');
    expect([state(queue), items(queue)]).to.eql([
      [1, 2, 1],
      ['A', '<i>', ''],
    ]);
    await push(queue, 'Undo');
    await push(queue, 'Undo');
    expect([state(queue), items(queue)]).to.eql([
      [0, 1, 1],
      ['A', '', ''],
    ]);
    await push(queue, 'Redo');
    expect(state(queue)).to.eql([0, 2, 2]);
  });

  it('applies another rule from now on, and undoes and redoes each item under the rule that it met', async () => {
    const queue = await mountQueue('capacity="6" ops="+A +B +C +D +E - - +F +G +H"');
    const full = [state(queue), items(queue)];
    expect(full[1].join('')).to.equal('GBCDEF');
    await choose(queue, 'When full', 'grow');
    expect([state(queue), items(queue)]).to.eql(full);
    expect(textOf(find(queue, '[role=status]'))).to.include('refuses');

    expect(queue.enqueue('I')).to.equal(true);
    await rendered();
    expect(items(queue).join('')).to.equal('CDEFGI');
    for (const name of ['Undo', 'Undo', 'Redo']) await push(queue, name);
    expect([state(queue), items(queue)]).to.eql(full);
  });

  for (const ops of ['-', '+A - -']) {
    it(`has nothing to read after “${ops}”, even with no check for a full queue`, async () => {
      const queue = await mountQueue(`overflow="overwrite" ops="${ops}"`);
      expect(textOf(find(queue, '[role=status]'))).to.include('nothing to read');
      expect([queue.dequeue(), queue.size, queue.pk === queue.kk]).to.eql([undefined, 0, true]);
    });
  }

  it('takes pointer names, and names a bad attribute', async () => {
    const queue = await mountQueue('capacity="1" pointers="front rear" ops="+A"');
    expect(queue.error).to.include('capacity="1"');
    expect(textOf(queue.shadowRoot)).to.include('front = 0').and.include('rear = 1');
  });
});

describe('`for`', () => {
  const GAME = '<snake-game id="g" seed="7" pilot="greedy" tick="3"></snake-game>';
  const TAGS = ['console-screen', 'queue-visualizer', 'deck-visualizer', 'grid-visualizer'];
  const PANELS = TAGS.map((tag) => `<${tag} for="g"></${tag}>`).join('');
  const picture = (panel) => panel.toText?.() ?? findAll(panel, '.caption, .heading').map(textOf).join();
  const orders = { 'after the game': [GAME + PANELS], 'before it': [PANELS + GAME], 'long before': [PANELS, GAME] };

  for (const [order, pieces] of Object.entries(orders)) {
    it(`makes the four panels follow from ${order}`, async () => {
      for (const piece of pieces) await mount(piece);
      const game = document.getElementById('g');
      for (const change of [
        () => {},
        () => game.step(40),
        () => game.step(-9),
        () => game.setAttribute('preset', 'turbo'),
      ]) {
        change();
        await rendered();
        for (const tag of TAGS) {
          const panel = document.querySelector(tag);
          expect([picture(panel), panel.error], tag).to.eql([picture(find(game, tag)), null]);
          expect(picture(panel).trim()).not.to.equal('');
        }
      }
    });
  }

  it('can move to another game, and names one that is missing', async () => {
    const [, second] = [await mount(GAME), await mountGame('id="h" preset="worm"')];
    const screen = await mount('<console-screen for="g"></console-screen>');
    screen.for = 'h';
    expect(screen.toText()).to.equal(screenText(second));
    screen.for = 'nobody';
    expect(screen.error).to.include('for="nobody"');
  });

  it('is up to date straight after a method of the game’s, and drawn by the end of its own update', async () => {
    const game = await mount(GAME);
    const queue = await mount('<queue-visualizer for="g"></queue-visualizer>');
    game.step(2);
    expect(queue.kk).to.equal(game.snapshot().queue.kk);
    game.step(2);
    await queue.updateComplete;
    expect(textOf(queue.shadowRoot)).to.include(`kk = ${game.snapshot().queue.kk}`);
  });

  it('reads a game’s queue, and never changes it', async () => {
    const game = await mount(GAME);
    const queue = await mount('<queue-visualizer for="g"></queue-visualizer>');
    const before = game.snapshot();
    queue.enqueue('A');
    queue.dequeue();
    expect(game.snapshot()).to.eql(before);
    expect(before.queue).to.include({ pk: queue.pk, kk: queue.kk, size: queue.size });
  });
});

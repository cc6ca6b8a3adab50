import { expect } from 'chai';
import {
  buttonNamed,
  choose,
  createGame,
  drawn,
  find,
  findAll,
  listen,
  mountGame,
  partText,
  press,
  push,
  rendered,
  screenText,
  stepUntil,
  textOf,
  until,
} from './support.js';

const OPTIONS = { seed: 7, pilot: 'greedy' };
const PANELS = 'panels="screen controls narration queue deck grid code cost"';
const mountDebugger = (attributes = '') => mountGame(`seed="7" pilot="greedy" ${PANELS} ${attributes}`);
const firstTick = (holds) => stepUntil(createGame(OPTIONS), holds).tick;
const WRAP = firstTick(({ queue }) => queue.kk === 0);
const DEAL = firstTick((now, before) => now.food.length > before.food.length);

const litLine = (game) => textOf(find(game, '.listing [aria-current=step]'));
const listing = (game) =>
  findAll(game, '.listing div')
    .map(({ textContent }) => `${textContent}\n`)
    .join('');
const values = (game) => textOf(find(game, '.values'));
const panel = (game, name) => textOf(find(game, `${name}-visualizer`).shadowRoot);
const costs = (game, column) =>
  findAll(find(game, '[part=cost]'), 'tbody tr').map((row) => Number(textOf(row.children[column])));
const everything = (game) => [
  screenText(game),
  partText(game, 'narration'),
  values(game),
  costs(game, 2),
  panel(game, 'queue'),
  panel(game, 'grid'),
];

async function stepTo(game, text) {
  for (let lines = 0; lines < 1000; lines++) {
    await push(game, 'Line forward');
    if (litLine(game).includes(text)) return;
  }
  throw new Error(`No line holds ${text}`);
}

async function runUntil(game, goal) {
  await choose(game, 'Run until', goal);
  const heard = listen(game);
  await push(game, 'Run until');
  await until(() => heard.length > 0);
  await rendered();
}

describe('stepping by lines', () => {
  it('shows the slot written and kk not yet moved, in every panel', async () => {
    const game = await mountDebugger(`tick="${WRAP - 1}" code-language="python"`);
    await stepTo(game, 'self._slots[self._kk] = item');
    const { x, y } = createGame({ ...OPTIONS, tick: WRAP })
      .snapshot()
      .body.at(-1);
    expect(values(game)).to.include(`slot = 15, item = (${x},${y})`);
    expect(textOf(find(game, '.array [data-index="15"].written .value'))).to.equal(`${x},${y}`);
    expect(panel(game, 'queue')).to.include('kk = 15');
    expect(partText(game, 'narration')).to.include('to slot 15.');
    expect(screenText(game)).not.to.include('@');
    const mapped = () => textOf(find(find(game, 'grid-visualizer'), `[data-index="${y * 16 + x}"]`));
    expect([mapped(), costs(game, 1)[0]]).to.eql(['0', 2]);

    await push(game, 'Line forward');
    expect(values(game)).to.include('kk: 15 → 0');
    expect(panel(game, 'queue')).to.include('kk = (15 + 1) % 16 = 0');
    await push(game, 'Line forward');
    expect([mapped(), costs(game, 1)[0]]).to.eql(['2', 3]);
  });

  it('ends where a step ends, and goes back through the same pictures, by real keys', async () => {
    const game = await mountDebugger('tick="1"');
    const stepped = await mountDebugger('tick="2"');
    game.focus();
    const seen = [];
    while (game.currentTick < 2) {
      seen.push(everything(game));
      await press('>');
    }
    expect(seen).to.have.length(11);
    expect(game.snapshot()).to.eql(stepped.snapshot());
    expect(everything(game)).to.eql(everything(stepped));
    while (seen.length > 0) {
      await press('<');
      expect(everything(game)).to.eql(seen.pop());
    }
  });

  it('shows the deck half partitioned, and skips each long loop', async () => {
    const game = await mountDebugger(`tick="${DEAL - 1}" code-language="python"`);
    expect(buttonNamed(game, 'Skip the loop').ariaDisabled).to.equal('true');
    await stepTo(game, 'deck = list');
    await push(game, 'Skip the loop');
    expect(values(game)).to.include('i = 159');
    await stepTo(game, 'deck[i], deck[j] =');
    const [, i, j] = values(game).match(/deck\[(\d+)\] ↔ deck\[(\d+)\]/);
    expect(panel(game, 'deck')).to.include(`swap deck[${i}] and deck[${j}]`);
    await push(game, 'Skip the loop');
    await push(game, 'Line forward');
    expect(litLine(game)).to.equal('live = i');
    expect(panel(game, 'deck')).to.include('i and j have met: 153 free cells');
  });

  it('scrolls the lit line into view, and never the page', async () => {
    const game = await mountDebugger('code-language="cpp"');
    for (let line = 0; line < 11; line++) {
      await push(game, 'Line forward');
      await drawn();
      const [box, lit] = ['.listing', '.current'].map((selector) => find(game, selector).getBoundingClientRect());
      expect([lit.top >= box.top, lit.bottom <= box.bottom, scrollY]).to.eql([true, true, 0]);
    }
  });
});

describe('the values under the listing', () => {
  const MEAL = firstTick(({ score }) => score === 2);
  const SMALL = { ...OPTIONS, capacity: 5 };
  const DOUBLING = stepUntil(createGame(SMALL), ({ queue }) => queue.capacity > 5).tick;
  const shown = (game) => textOf(find(game, '.values')).replace(litLine(game), '').trim();

  for (const [attributes, line, expected] of [
    [`tick="${MEAL - 1}"`, 'score += 1', /^score = 2$/],
    [`tick="${DEAL - 1}"`, 'draw(cell, "*")', /^cell = \(\d+,\d+\)$/],
    ['', 'draw(tail, " ")', /^tail = \(0,5\)$/],
    [`capacity="5" tick="${DOUBLING - 1}"`, 'bigger[i] = self.at(i)', /^i = 0, item = /],
    [`capacity="5" tick="${DOUBLING - 1}"`, 'self._kk = total', /^pk = 0, kk = 4, n = 10$/],
  ]) {
    it(`are those of ${line}`, async () => {
      const game = await mountGame(`seed="7" pilot="greedy" panels="code" code-language="python" ${attributes}`);
      await stepTo(game, line);
      expect(shown(game)).to.match(expected);
    });
  }

  for (const [bug, line, expected] of [
    ['no-modulo', 'kk ← kk + 1', /^kk: 15 → 16$/],
    ['negative-size', 'return kk - pk', /^pk = \d+, kk = 0$/],
    ['swapped-index', 'map[head.x × 16 + head.y] ← 2', /^head = \(\d+,\d+\), index = /],
    ['food-on-snake', 'if false:', /^cell = /],
  ]) {
    it(`are those of the faulty line, which is lit, once ${bug} has stopped the game`, async () => {
      const game = await mountDebugger(`bug="${bug}" tick="900"`);
      expect([game.snapshot().status, litLine(game)]).to.eql(['broken', line]);
      expect(shown(game)).to.match(expected);
    });
  }

  it('stand under a lit line that is wholly in view, however narrow the panel', async () => {
    const game = await mountGame(`seed="7" panels="code" code-language="cpp" style="width: 320px"`);
    for (let line = 0; line < 11; line++) {
      await push(game, 'Line forward');
      const text = new Range();
      text.selectNodeContents(find(game, '.current'));
      const rights = [...text.getClientRects()].map(({ right }) => right);
      // A space that ends a wrapped line may hang past the edge.
      expect(Math.max(...rights), litLine(game)).to.be.below(find(game, '.listing').getBoundingClientRect().right + 10);
    }
  });
});

describe('run until', () => {
  it('a full queue says so, and goes nowhere, when the queue is full already', async () => {
    const game = await mountDebugger('capacity="5" overflow="refuse"');
    await choose(game, 'Run until', 'a full queue');
    await push(game, 'Run until');
    expect([game.currentTick, find(game, 'progress')]).to.eql([0, undefined]);
    expect(partText(game, 'code')).to.include('It is full already.');
  });

  for (const [goal, holds] of [
    ['the next wrap', ({ queue }) => queue.kk === 0],
    ['the next meal', ({ score }) => score > 0],
    ['new food', (now, before) => now.food.length > before.food.length],
    ['a full queue', ({ queue }) => queue.size === queue.capacity - 1],
    ['the end', ({ status }) => status !== 'alive'],
  ]) {
    it(`stops at ${goal}`, async () => {
      const game = await mountDebugger();
      await runUntil(game, goal);
      expect([game.currentTick, game.playing]).to.eql([firstTick(holds), false]);
    });
  }

  it('offers no wrap and no full queue where there is no ring', async () => {
    const { options } = find(await mountDebugger('structure="deque"'), 'select[aria-label="Run until"]');
    expect([...options].map(textOf)).to.eql(['the next meal', 'new food', 'the end']);
  });
});

describe('the listing', () => {
  for (const [language, line] of [
    ['python', 'self._rear = (self._rear + 1) % self._n'],
    ['cpp', 'rear = (rear + 1) % n;'],
    ['javascript', 'this.#rear = (this.#rear + 1) % this.#n;'],
    ['pseudocode', '(rear + 1) % n'],
  ]) {
    it(`uses the teacher’s names in ${language}`, async () => {
      const game = await mountDebugger(`code-language="${language}" pointers="front rear"`);
      await stepTo(game, line);
      expect(values(game)).to.include('rear: 4 → 5');
      expect(listing(game)).not.to.match(/(?<![a-z])(pk|kk)\b/);
    });
  }

  it('is copied as a program that runs', async () => {
    const game = await mountDebugger();
    await choose(game, 'Code', 'JavaScript');
    await push(game, 'Copy');
    const { value } = find(game, 'dialog[open] textarea');
    expect(value).to.equal(listing(game));
    const printed = [];
    new Function('console', value)({ log: (...words) => printed.push(words.join(' ')) });
    expect(printed.filter((line) => line.startsWith('alive'))).to.have.length(6);
  });

  it('keeps its place when either language changes', async () => {
    const game = await mountDebugger('code-language="python"');
    await stepTo(game, 'self._slots[self._kk] = item');
    const before = game.snapshot();
    Object.assign(game, { codeLanguage: 'cpp', lang: 'ru' });
    await rendered();
    expect(litLine(game)).to.equal('slots[kk] = item;');
    expect(partText(game, 'code')).to.include('Пропустить цикл');
    expect(partText(game, 'cost')).to.include('Сравнения');
    expect(game.snapshot()).to.eql(before);
  });

  it('is pseudocode for a classic program, and for a language that it lacks', async () => {
    const classic = await mountDebugger('preset="digits" code-language="python"');
    expect([...find(classic, 'select[aria-label=Code]').options].map(textOf)).to.eql(['Pseudocode']);
    expect(classic.error).to.equal('code-language="python": this has an effect only with preset = classroom.');
    const bad = await mountDebugger('code-language="cobol"');
    expect(bad.error).to.include('code-language="cobol": use one of pseudocode, python');
    expect(listing(bad)).to.equal(listing(await mountDebugger()));
  });
});

describe('the cost panel', () => {
  for (const [setup, expected] of [
    ['', [3, 1, 0, 3]],
    ['structure="shift"', [6, 1, 0, 3]],
    ['collision="scan"', [3, 3, 0, 3]],
    ['paint="all"', [3, 1, 0, 11]],
  ]) {
    it(`counts a plain tick of ${setup || 'the default game'}, and takes it back`, async () => {
      const game = await mountDebugger(`${setup} tick="1"`);
      const before = costs(game, 2);
      await push(game, 'Tick forward');
      expect(costs(game, 1)).to.eql(expected);
      expect(costs(game, 2)).to.eql(before.map((total, place) => total + expected[place]));
      await push(game, 'Tick back');
      expect(costs(game, 2)).to.eql(before);
    });
  }
});

describe('a planted bug', () => {
  for (const [bug, line, note, explanation] of [
    ['no-modulo', 'self._kk = self._kk + 1', 'IndexError', 'never wraps round'],
    ['negative-size', 'return self._kk - self._pk', '−1 % 16 is 15 there', 'cannot be negative'],
    ['swapped-index', 'mark(x * COLS + y, SNAKE)', 'No language notices', 'y × cols + x'],
    ['food-on-snake', 'return True', 'No language notices', 'which is taken'],
  ]) {
    it(`${bug} is marked, stops the game and is explained, until it is rewound`, async () => {
      const game = await mountDebugger(`bug="${bug}" code-language="python"`);
      expect(textOf(find(game, '.faulty'))).to.equal(line);
      expect(partText(game, 'code')).to.include(note);
      await runUntil(game, 'the end');
      expect(game.snapshot().status).to.equal('broken');
      expect(textOf(find(game, '.fault'))).to.include(explanation);
      await push(game, 'Line back');
      expect([game.snapshot().status, find(game, '.fault')]).to.eql(['alive', undefined]);
    });
  }

  it('that breaks the game before its first tick does not ask anyone to steer', async () => {
    const game = await mountGame('bug="food-on-snake" seed="4"');
    expect(partText(game, 'narration')).to.match(/^Tick 0\. Stopped by a bug\. Food has landed/);
  });

  it('overwrite is explained, without the stop', async () => {
    const game = await mountDebugger('capacity="6" overflow="overwrite"');
    await runUntil(game, 'a full queue');
    await runUntil(game, 'the next meal');
    expect(textOf(find(game, '.fault'))).to.include('The board has 6 segments, but the queue counts 0');
    const { currentTick } = game;
    await push(game, 'Tick forward');
    expect(game.snapshot()).to.include({ tick: currentTick + 1, status: 'alive' });
  });
});

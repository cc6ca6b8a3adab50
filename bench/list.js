// A long linked list against a short one, and the linked snake against the ring.
import { createGame } from '../dist/entries/engine.js';
import { frameTimer, interleave, openPage, ratio } from './measure.js';

const FRAMES = 40;
const TICKS = 100_000;

/** Runs in the page. Each piece of work is one tick's worth, drawn and set in motion. */
function prepare() {
  const add = (tag, properties) => document.body.appendChild(Object.assign(document.createElement(tag), properties));
  const tickOfList = (length) => {
    const list = add('list-visualizer', { items: Array.from({ length }, (_, place) => place % 100).join(' ') });
    return () => {
      // One at a time, since two operations in one frame have no motion.
      if (list.size > length) list.dequeue();
      else list.enqueue(7);
    };
  };
  const tickOfGame = (structure) => {
    const game = add('snake-game', { structure, seed: 11, pilot: 'cycle', tick: 300 });
    return () => game.step();
  };
  window.work = {
    ten: tickOfList(10),
    full: tickOfList(100),
    long: tickOfList(10_000),
    ring: tickOfGame('ring'),
    linked: tickOfGame('linked'),
  };
}

/** With no picture, the cycle pilot on a board that is large enough for all the ticks. */
const engineMs = (structure) => () => {
  const game = createGame({ structure, cols: 80, rows: 50, pilot: 'cycle', placement: 'retry' });
  const start = performance.now();
  game.step(TICKS);
  return performance.now() - start;
};

export async function benchList(browser) {
  const page = await openPage(browser);
  await page.setViewportSize({ width: 1280, height: 3200 });
  await page.evaluate(prepare);
  const timeOf = await frameTimer(page);
  const names = ['ten', 'full', 'long', 'ring', 'linked'];
  const ms = await interleave(Object.fromEntries(names.map((name) => [name, () => timeOf(name, FRAMES)])));
  const engine = await interleave({ ring: engineMs('ring'), linked: engineMs('linked') });
  return [
    ratio('Operation on a list, drawn, 10,000 ÷ 10 nodes', ms.long, ms.ten, { atMost: 1.5 }),
    ratio('The same, 10,000 ÷ 100 nodes', ms.long, ms.full),
    ratio('Tick of the widget, linked ÷ ring', ms.linked, ms.ring),
    ratio(`${TICKS} ticks of the engine, linked ÷ ring`, engine.linked, engine.ring),
  ];
}

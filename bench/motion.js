// The frames of a step's motion, in the default widget: an ordinary tick, and the heaviest one that we know.
import { createGame } from '../dist/entries/engine.js';
import { cpuClock, interleave, openPage, ratio } from './measure.js';

const FRAME_MS = 1000 / 60;
const OPTIONS = { seed: 7, pilot: 'greedy' };

/** From 16 slots to 32: two rings, two rows, and 15 items crossing in each. */
function tickBeforeDoubling() {
  const game = createGame(OPTIONS);
  while (game.snapshot().queue.capacity === 16) game.step();
  return game.snapshot().tick - 1;
}

/** Runs in the page. Steps once, and counts the frames that are drawn in the next second. */
async function framesOfStep() {
  const start = await new Promise(requestAnimationFrame);
  document.querySelector('snake-game').step();
  let frames = 0;
  while ((await new Promise(requestAnimationFrame)) - start < 1005) frames++;
  return frames;
}

export async function benchMotion(browser) {
  const page = await openPage(browser);
  await page.evaluate(
    (options) => document.body.append(Object.assign(document.createElement('snake-game'), options)),
    OPTIONS,
  );
  const cpuMs = await cpuClock(page);

  const measure = (tick, figureOf) => async () => {
    await page.evaluate(async (from) => {
      document.querySelector('snake-game').seek(from);
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    }, tick);
    const before = await cpuMs();
    const frames = await page.evaluate(framesOfStep);
    return figureOf(frames, (await cpuMs()) - before);
  };

  const figures = [];
  for (const [name, tick] of Object.entries({ 'an ordinary tick': 44, 'a doubling': tickBeforeDoubling() })) {
    const { frames, ms } = await interleave({
      frames: measure(tick, (count) => count),
      ms: measure(tick, (count, cpu) => cpu / count),
    });
    figures.push(
      { name: `Frames in a second of ${name}`, value: frames, atLeast: 59 },
      ratio(`Frame of ${name}, share of a 60 Hz frame`, ms, FRAME_MS, { atMost: 1 }),
    );
  }
  return figures;
}

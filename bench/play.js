// A tick of the default widget at its default speed. It plays on its own clock, so that its motion counts too.
import { cpuClock, gameScriptIn, interleave, openPage, ratio, root } from './measure.js';
import { RELEASE, releaseFolder } from './release.js';

const TICKS = 40;
/** Food is dealt three at a time, so this many meals include a deal. */
const MIN_MEALS = 3;

function addGame() {
  document.body.innerHTML = '<snake-game seed="7" pilot="greedy"></snake-game>';
}

async function restart() {
  document.querySelector('snake-game').reset();
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
}

async function playTicks(ticks) {
  const game = document.querySelector('snake-game');
  const listening = new AbortController();
  await new Promise((resolve) => {
    const { signal } = listening;
    game.addEventListener('snake-tick', ({ detail }) => detail.tick === ticks && resolve(), { signal });
    game.addEventListener('snake-over', resolve, { signal });
    game.play();
  });
  game.pause();
  listening.abort();
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return game.snapshot();
}

async function tickTimer(browser, checkout, reducedMotion = 'no-preference') {
  const page = await openPage(browser, gameScriptIn(checkout));
  await page.emulateMedia({ reducedMotion });
  await page.evaluate(addGame);
  const cpuMs = await cpuClock(page);
  return async () => {
    await page.evaluate(restart);
    const before = await cpuMs();
    const { tick, score } = await page.evaluate(playTicks, TICKS);
    const after = await cpuMs();
    if (tick !== TICKS || score < MIN_MEALS) throw new Error(`The game stopped at tick ${tick}, score ${score}`);
    return (after - before) / TICKS;
  };
}

export async function benchPlay(browser) {
  const contenders = {
    released: await tickTimer(browser, releaseFolder()),
    ours: await tickTimer(browser, root),
    still: await tickTimer(browser, root, 'reduce'),
  };
  const { released, ours, still } = await interleave(contenders, 3);
  return [
    ratio(`Tick of ordinary play, ${RELEASE} ÷ ours`, released, ours, { atLeast: 2.5 }),
    ratio('Our tick with motion ÷ without', ours, still),
  ];
}

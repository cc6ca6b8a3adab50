// A tick of the default widget, driven by its own clock, so that all that happens between two ticks counts too.
import { cpuClock, gameScriptIn, interleave, openPage, ratio, root } from './measure.js';
import { RELEASE, releaseFolder } from './release.js';

/** Fast, but longer than a frame, so that every tick is drawn. */
const TICK_MS = 25;
const TICKS = 80;
/** Food is dealt three at a time, so this many meals include two deals. */
const MIN_MEALS = 6;

function addGame(tickMs) {
  document.body.innerHTML = `<snake-game seed="7" pilot="greedy" tick-ms="${tickMs}"></snake-game>`;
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

async function tickTimer(browser, checkout) {
  const page = await openPage(browser, gameScriptIn(checkout));
  await page.evaluate(addGame, TICK_MS);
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
  const { released, ours } = await interleave({
    released: await tickTimer(browser, releaseFolder()),
    ours: await tickTimer(browser, root),
  });
  return [ratio(`Tick of the default widget in fast play, ${RELEASE} ÷ ours`, released, ours, { atLeast: 2 })];
}

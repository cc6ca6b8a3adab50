import { growSnake } from './long-snake.js';
import { frameTimer, interleave, openPage } from './measure.js';

const FRAMES = 60;
const FRAME_MS = 1000 / 60;

async function timerAt(browser, replay, tick) {
  const page = await openPage(browser);
  await page.evaluate(
    async ([replay, tick]) => {
      // The clock is set going, as in play, but so slowly that the benchmark supplies every tick.
      const game = document.body.appendChild(
        Object.assign(document.createElement('snake-game'), { replay, tick, tickMs: 60_000 }),
      );
      while (game.currentTick < tick) await new Promise((resolve) => setTimeout(resolve, 50));
      game.play();
      window.work = { tick: () => game.step() };
    },
    [replay, tick],
  );
  const time = await frameTimer(page);
  return async () => {
    await page.evaluate((tick) => document.querySelector('snake-game').seek(tick), tick);
    return time('tick', FRAMES);
  };
}

export async function benchWidget(browser) {
  const { replay, ticks } = growSnake([10, 3000]);
  const { short, long } = await interleave({
    short: await timerAt(browser, replay, ticks[10]),
    long: await timerAt(browser, replay, ticks[3000]),
  });
  await Promise.all(browser.contexts().map((context) => context.close()));
  const detail = `${long.toFixed(2)} ms against ${short.toFixed(2)} ms on 80×50`;
  return [
    { name: 'Widget tick, 3,000 ÷ 10 segments', value: long / short, atMost: 1.5, detail },
    { name: 'Widget tick, share of a 60 Hz frame', value: Math.max(long, short) / FRAME_MS, atMost: 0.25, detail },
  ];
}

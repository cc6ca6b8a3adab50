import { growSnake } from './long-snake.js';
import { frameTimer, interleave, openPage, ratio } from './measure.js';

const FRAMES = 60;

async function timerAt(browser, replay, tick) {
  const page = await openPage(browser);
  // Play this fast has no motion, but the slow clock below would be taken for slow play.
  await page.emulateMedia({ reducedMotion: 'reduce' });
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
  return [ratio('Widget tick on 80×50, 3,000 ÷ 10 segments', long, short, { atMost: 1.5 })];
}

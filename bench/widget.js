import { growSnake } from './long-snake.js';
import { frameTimer, gameScriptIn, interleave, openPage, ratio, root } from './measure.js';
import { RELEASE, releaseFolder } from './release.js';

const FRAMES = 60;
const FRAME_MS = 1000 / 60;

async function timerAt(browser, checkout, replay, tick) {
  const page = await openPage(browser, gameScriptIn(checkout));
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
  const { short, long, released } = await interleave({
    short: await timerAt(browser, root, replay, ticks[10]),
    long: await timerAt(browser, root, replay, ticks[3000]),
    released: await timerAt(browser, releaseFolder(), replay, ticks[3000]),
  });
  const slower = Math.max(long, short);
  return [
    ratio('Widget tick on 80×50, 3,000 ÷ 10 segments', long, short, { atMost: 1.5 }),
    ratio('Widget tick on 80×50, share of a 60 Hz frame', slower, FRAME_MS, { atMost: 0.25 }),
    ratio(`Widget tick on 80×50 with 3,000 segments, ${RELEASE} ÷ ours`, released, long),
  ];
}

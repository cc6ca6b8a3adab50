import { openPage } from './measure.js';

/** Counts the timer and frame callbacks that the page asks for, or that are still to come, during a second. */
function countCallbacks() {
  const wait = setTimeout.bind(window);
  const clear = clearTimeout.bind(window);
  const pending = new Set();
  let asked = 0;
  for (const name of ['setInterval', 'requestAnimationFrame', 'requestIdleCallback']) {
    const original = window[name].bind(window);
    window[name] = (...args) => {
      asked++;
      return original(...args);
    };
  }
  window.setTimeout = (callback, ms) => {
    const id = wait(() => {
      pending.delete(id);
      callback();
    }, ms);
    asked++;
    pending.add(id);
    return id;
  };
  window.clearTimeout = (id) => {
    pending.delete(id);
    clear(id);
  };
  window.callbacksInASecond = async () => {
    await new Promise((resolve) => wait(resolve, 500));
    asked = 0;
    await new Promise((resolve) => wait(resolve, 1000));
    return asked + pending.size;
  };
}

export async function benchIdle(browser) {
  const page = await openPage(browser);
  const session = await page.context().newCDPSession(page);
  const heap = async () => {
    for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
    return (await session.send('Runtime.getHeapUsage')).usedSize / 1e6;
  };
  const callbacksAfter = async (change) => {
    await page.evaluate(change);
    return page.evaluate(() => window.callbacksInASecond());
  };
  await page.evaluate(countCallbacks);

  const empty = await heap();
  const paused = await callbacksAfter(() => {
    document.body.innerHTML = `${'<snake-game pilot="cycle"></snake-game>'.repeat(30)}<div style="height: 200vh"></div>`;
    window.games = [...document.querySelectorAll('snake-game')].map((game) => new WeakRef(game));
  });
  const playing = await callbacksAfter(() => window.games.forEach((game) => game.deref().play()));
  if (playing === 0) throw new Error('The counter sees no callbacks even during play');
  const offScreen = await callbacksAfter(() => scrollTo(0, document.body.scrollHeight));
  const full = await heap();
  await callbacksAfter(() => document.body.replaceChildren());
  const emptied = await heap();
  const alive = await page.evaluate(() => window.games.filter((game) => game.deref()).length);

  const heaps = `heap ${empty.toFixed(1)} MB before, ${full.toFixed(1)} with them, ${emptied.toFixed(1)} after`;
  return [
    { name: '30 widgets, callbacks while paused', value: paused, atMost: 0 },
    { name: '30 widgets, callbacks while off screen', value: offScreen, atMost: 0 },
    { name: '30 widgets, alive after removal', value: alive, atMost: 0, detail: heaps },
  ];
}

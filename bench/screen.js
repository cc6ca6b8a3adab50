import { join } from 'node:path';
import { frameTimer, interleave, openPage, ratio, root } from './measure.js';

/** The same pictures for both: every cell new in character and colour, or the three cells that a tick changes. */
function defineWork() {
  const CELLS = 80 * 50;
  // Lehmer's generator, so that both pages get the same numbers. Each frame starts at another place among them.
  let seed = 1;
  const randomColours = Uint8Array.from({ length: 2 * CELLS }, () => {
    seed = (seed * 48271) % 0x7fffffff;
    return seed % 16;
  });

  let frame = 0;
  function repaint(backgrounds) {
    frame++;
    const start = frame % CELLS;
    for (let cell = 0; cell < CELLS; cell++) {
      const char = String.fromCharCode(33 + ((cell + frame) % 94));
      const foreground = 8 + ((cell + frame) % 8);
      window.put(cell % 80, Math.floor(cell / 80), char, (backgrounds[start + cell] << 4) | foreground);
    }
  }

  const allBlue = new Uint8Array(2 * CELLS).fill(1);
  window.work = {
    oneBackground: () => repaint(allBlue),
    randomBackgrounds: () => repaint(randomColours),
    tick() {
      frame++;
      const put = (behind, char, attr) => window.put((frame + 80 - behind) % 80, 20, char, attr);
      put(10, ' ', 0x1f);
      put(1, 'O', 0x1f);
      put(0, '@', 0x1e);
    },
  };
}

export async function benchScreen(browser) {
  const rot = await openPage(browser, join(root, 'node_modules/rot-js/dist/rot.min.js'));
  const size = await rot.evaluate(() => {
    const colours = '000 00a 0a0 0aa a00 a0a a50 aaa 555 55f 5f5 5ff f55 f5f ff5 fff'
      .split(' ')
      .map((hex) => `#${hex}`);
    const display = new window.ROT.Display({ width: 80, height: 50, fontSize: 13 });
    const canvas = document.body.appendChild(display.getContainer());
    window.put = (x, y, char, attr) => display.draw(x, y, char, colours[attr & 15], colours[attr >> 4]);
    return { width: canvas.width, height: canvas.height };
  });

  const ours = await openPage(browser);
  await ours.evaluate(async ({ width, height }) => {
    const screen = document.body.appendChild(
      Object.assign(document.createElement('console-screen'), { cols: 80, rows: 50 }),
    );
    const BORDERS = 4;
    Object.assign(screen.style, { width: `${width + BORDERS}px`, height: `${height + BORDERS}px` });
    window.put = (x, y, char, attr) => screen.put(x, y, char, attr);
    await new Promise((resolve) => setTimeout(resolve, 200));
  }, size);
  const ourSize = await ours.locator('canvas').evaluate(({ width, height }) => ({ width, height }));
  if (JSON.stringify(ourSize) !== JSON.stringify(size))
    throw new Error(`Unequal sizes: ${JSON.stringify([ourSize, size])}`);

  for (const page of [rot, ours]) await page.evaluate(defineWork);
  const [timeRot, timeOurs] = [await frameTimer(rot), await frameTimer(ours)];
  async function compare(name, work, frames, target) {
    const times = await interleave({ rot: () => timeRot(work, frames), ours: () => timeOurs(work, frames) });
    return ratio(`${name} at ${size.width}×${size.height}, rot-js ÷ ours`, times.rot, times.ours, target);
  }
  return [
    await compare('Full repaint on one background', 'oneBackground', 20, { atLeast: 12 }),
    await compare('Full repaint on random backgrounds', 'randomBackgrounds', 20, { atLeast: 12 }),
    await compare('Screen tick', 'tick', 60, { atLeast: 1 }),
  ];
}

import { frameTimer, interleave, openPage } from './measure.js';

/** The same pictures for both: every cell new in character and colour, or the three cells that a tick changes. */
function defineWork() {
  let frame = 0;
  window.work = {
    full() {
      frame++;
      for (let cell = 0; cell < 4000; cell++) {
        window.put(
          cell % 80,
          Math.floor(cell / 80),
          String.fromCharCode(33 + ((cell + frame) % 94)),
          0x18 + ((cell + frame) % 8),
        );
      }
    },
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
  const rot = await openPage(browser, 'node_modules/rot-js/dist/rot.min.js');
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
  const ourSize = await ours.evaluate(async ({ width, height }) => {
    const screen = document.body.appendChild(
      Object.assign(document.createElement('console-screen'), { cols: 80, rows: 50 }),
    );
    const BORDERS = 4;
    Object.assign(screen.style, { width: `${width + BORDERS}px`, height: `${height + BORDERS}px` });
    window.put = (x, y, char, attr) => screen.put(x, y, char, attr);
    await new Promise((resolve) => setTimeout(resolve, 200));
    const canvas = screen.shadowRoot.querySelector('canvas');
    return { width: canvas.width, height: canvas.height };
  }, size);
  if (JSON.stringify(ourSize) !== JSON.stringify(size))
    throw new Error(`Unequal sizes: ${JSON.stringify([ourSize, size])}`);

  for (const page of [rot, ours]) await page.evaluate(defineWork);
  const [timeRot, timeOurs] = [await frameTimer(rot), await frameTimer(ours)];
  const full = await interleave({ rot: () => timeRot('full', 20), ours: () => timeOurs('full', 20) });
  const tick = await interleave({ rot: () => timeRot('tick', 60), ours: () => timeOurs('tick', 60) });
  await Promise.all([rot.close(), ours.close()]);

  const detail = ({ ours, rot }) =>
    `${ours.toFixed(2)} ms against ${rot.toFixed(2)} ms at ${size.width}×${size.height}`;
  return [
    { name: 'Full repaint, rot-js ÷ ours', value: full.rot / full.ours, atLeast: 12, detail: detail(full) },
    { name: 'Screen tick, rot-js ÷ ours', value: tick.rot / tick.ours, atLeast: 1, detail: detail(tick) },
  ];
}

// Measures every speed target in one run. A miss is reported, not failed: only the size budget gates CI.
import { cpus } from 'node:os';
import { chromium } from 'playwright';
import { chromiumOptions } from '../test/support/find-browser.js';
import { benchIdle } from './idle.js';
import { benchScreen } from './screen.js';
import { benchSeek } from './seek.js';
import { benchWidget } from './widget.js';

const BENCHMARKS = { screen: benchScreen, widget: benchWidget, seek: benchSeek, idle: benchIdle };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = chosen.find((name) => !(name in BENCHMARKS));
if (unknown) throw new Error(`No benchmark is called ${unknown}. Use any of ${Object.keys(BENCHMARKS).join(', ')}.`);

const browser = await chromium.launch(chromiumOptions());
console.log(`${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version()}, Node ${process.versions.node}`);
try {
  for (const name of chosen) {
    for (const { name: label, value, atLeast = -Infinity, atMost = Infinity, detail } of await BENCHMARKS[name](
      browser,
    )) {
      const target = atMost === Infinity ? `at least ${atLeast}` : `at most ${atMost}`;
      const verdict = value >= atLeast && value <= atMost ? 'met   ' : 'MISSED';
      console.log(`${verdict} ${label}: ${Number(value.toFixed(2))} (${target})${detail ? `; ${detail}` : ''}`);
    }
  }
} finally {
  await browser.close();
}
await import('../scripts/size.js');

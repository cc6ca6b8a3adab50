import { createGame } from '../dist/entries/engine.js';
import { interleave } from './measure.js';

const SEEKS = 200;
const recorded = (tick) => createGame({ cols: 80, rows: 50, pilot: 'cycle', tick });

function memoryInUse() {
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** The mean time of a seek, over targets spread evenly by the golden ratio. */
const seekTimer = (game, ticks) => () => {
  const before = process.cpuUsage();
  for (let seek = 1; seek <= SEEKS; seek++) game.seek(Math.floor(((seek * 0.6180339887) % 1) * ticks));
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / SEEKS;
};

export async function benchSeek() {
  const shortGame = recorded(10_000);
  const before = memoryInUse();
  const longGame = recorded(100_000);
  const megabytes = (memoryInUse() - before) / 1e6;
  if (longGame.snapshot().tick !== 100_000) throw new Error('The long game ended early');

  const { short, long } = await interleave({ short: seekTimer(shortGame, 10_000), long: seekTimer(longGame, 100_000) });
  return [
    {
      name: 'Seek, 100,000 ÷ 10,000 ticks',
      value: long / short,
      atMost: 2,
      detail: `${long.toFixed(2)} ms against ${short.toFixed(2)} ms on 80×50`,
    },
    { name: 'History of 100,000 ticks, MB', value: megabytes, atMost: 10 },
  ];
}

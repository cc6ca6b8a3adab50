// From an edit to running again, the cost of a tick as a run grows long, and the memory. Times are by the clock.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { interleave, ratio, residentMegabytes, root, viewport } from './measure.js';
import { RELEASE, releaseFolder } from './release.js';
import { HEAD, serve } from './serve.js';

const pageWith = (attributes) =>
  `${HEAD}<script src="/dist/snake-teaching.js"></script><console-program seed="1" ${attributes}></console-program>`;
const LINES = 200;
const BATCH = 100;

const EXAMPLE = readFileSync(join(root, 'src/site/pages/examples/snake.cpp'), 'utf8');

/** The site's example, with functions that print added until it is long enough. */
function longProgram() {
  let source = EXAMPLE;
  for (let number = 0; source.split('\n').length < LINES; number++) {
    source += `
void report${number}(int score) {
    string line = "Score " + to_string(score * ${number});
    cout << line << ' ' << k.size() << endl;
}
`;
  }
  return source;
}

/** It goes round a square for ever. */
const ENDLESS = EXAMPLE.replace(
  /int main\(\)[^]*/,
  `int main() {
    setUp();
    for (int n = 1; tick(); n++) {
        if (n % 2 == 0) swap(dx, dy), dx = -dx;
        Sleep(200);
    }
}`,
);

/** Runs in the page. */
async function timeRun(source) {
  const program = Object.assign(document.querySelector('console-program'), { files: { 'main.cpp': source } });
  const start = performance.now();
  const { ok, message } = await program.run();
  if (!ok) throw new Error(message);
  program.pause();
  return performance.now() - start;
}

/** Runs in the page: the same Clang as its package runs it, with no flag but the one without which it cannot link. */
async function timePlainCompile(source) {
  const { runClang } = await import('/node_modules/@yowasp/clang/gen/bundle.js');
  // These stand in for Windows, so that only the standard headers are read.
  const files = {
    'main.cpp': source,
    'conio.h': 'inline int kbhit() { return 0; } inline int getch() { return 0; }',
    'windows.h': `typedef void *HANDLE; typedef short SHORT; struct COORD { SHORT X, Y; }; const int STD_OUTPUT_HANDLE = 0;
      inline HANDLE GetStdHandle(int) { return 0; } inline void Sleep(int) {} extern "C" int system(const char *) { return 0; }
      inline void SetConsoleCursorPosition(HANDLE, COORD) {} inline void SetConsoleTextAttribute(HANDLE, int) {}`,
  };
  const start = performance.now();
  await runClang(['clang++', '-fno-exceptions', '-I.', 'main.cpp', '-o', 'main'], files, { fetchProgress() {} });
  return performance.now() - start;
}

/** Runs in the page. Each tick is asked for and drawn by itself, as in play. */
async function timeTicks([from, count]) {
  const program = document.querySelector('console-program');
  await program.step(from - program.currentTick);
  const start = performance.now();
  for (let tick = 0; tick < count; tick++) {
    await program.step(1);
    await program.updateComplete;
  }
  if (program.currentTick !== from + count) throw new Error(`It stopped at tick ${program.currentTick}.`);
  return (performance.now() - start) / count;
}

/** Runs in the page, after a key: the program is run again from its start. */
async function timeStep() {
  const start = performance.now();
  await document.querySelector('console-program').step(1);
  return performance.now() - start;
}

async function timeTicksFrom(page, tick) {
  await page.bringToFront();
  await page.evaluate(timeRun, ENDLESS);
  return page.evaluate(timeTicks, [tick, BATCH]);
}

/** The release has to be told where the queue is. */
async function timeTicksBesideRelease(browser, ours) {
  const { origin, close } = await serve(releaseFolder(), {
    '/program': pageWith('array="k.x k.y" pointers="k.pk k.kk"'),
  });
  const released = await browser.newPage({ viewport });
  await released.goto(`${origin}/program`);
  const times = await interleave({
    released: () => timeTicksFrom(released, 100),
    ours: () => timeTicksFrom(ours, 100),
  });
  await released.close();
  close();
  return times;
}

export async function benchProgram(browser) {
  const { origin, close } = await serve(root, { '/program': pageWith('') });
  const page = await browser.newPage({ viewport });
  await page.goto(`${origin}/program`);
  const source = longProgram();
  let edits = 0;
  const edited = () => source.replace('Sleep(200)', `Sleep(${++edits})`);

  const idle = await residentMegabytes(browser);
  const first = await page.evaluate(timeRun, edited());
  const running = await residentMegabytes(browser);

  const ticks = await interleave({ early: () => timeTicksFrom(page, 100), late: () => timeTicksFrom(page, 10_000) });
  await page.evaluate(() => document.querySelector('console-program').step(-1));
  await page.locator('.console').press('x');
  const branching = await page.evaluate(timeStep);
  const played = await residentMegabytes(browser);

  const builds = await interleave({
    plain: () => page.evaluate(timePlainCompile, edited()),
    ours: () => page.evaluate(timeRun, edited()),
  });
  const newHeader = await page.evaluate(timeRun, `#include <deque>\n${edited()}`);
  const beside = await timeTicksBesideRelease(browser, page);
  close();

  return [
    ratio('C++, a plain warm compile ÷ from an edit to running', builds.plain, builds.ours, { atLeast: 2 }),
    ratio('C++, the same after an edit that adds a standard header', builds.plain, newHeader),
    ratio('C++, the first run ever ÷ a later one', first, builds.ours),
    ratio('C++, a tick at 10,000 ÷ at 100', ticks.late, ticks.early, { atMost: 1.2 }),
    ratio(`C++, a tick, ours ÷ ${RELEASE}`, beside.ours, beside.released, { atMost: 1.2 }),
    { name: 'C++, steering differently at tick 10,000, ms', value: branching },
    { name: 'C++, memory before Run, MB', value: idle },
    { name: 'C++, memory once running, MB', value: running },
    { name: 'C++, memory after those runs, MB', value: played },
  ];
}

// Stepping through a long run by lines, and its memory. Times are by the clock.
import { interleave, ratio, residentMegabytes, root, viewport } from './measure.js';
import { HEAD, serve } from './serve.js';

const PAGE = `${HEAD}<script src="/dist/snake-teaching.js"></script><console-program></console-program>`;
const LINES = 1_000_000;
const BATCH = 100;

/** Each round runs nine lines. */
const ringProgram = (rounds) => ({
  'main.c': `
int slot[12], front, rear;
void put(int x) {
    slot[rear] = x;
    rear = (rear + 1) % 12;
}
int take(void) {
    int x = slot[front];
    front = (front + 1) % 12;
    return x;
}
int main(void) {
    for (int n = 0; n < 5; n++) put(n);
    for (int n = 0; n < ${rounds}; n++) {
        put(n);
        take();
    }
}`,
});

/** Runs in the page: from Run until the last line is drawn. */
export async function timeRun(files) {
  const program = Object.assign(document.querySelector('console-program'), { files });
  const start = performance.now();
  const { ok, message } = await program.run();
  if (!ok) throw new Error(message);
  await program.step(Infinity);
  await program.updateComplete;
  return performance.now() - start;
}

/** Runs in the page, on the timeline of lines. */
export async function timeSeek(timeline, line) {
  if (line > timeline.max) throw new Error(`The run has only ${timeline.max} lines.`);
  const start = performance.now();
  timeline.value = line;
  timeline.dispatchEvent(new Event('input', { bubbles: true }));
  await document.querySelector('console-program').updateComplete;
  return performance.now() - start;
}

/** Runs in the page: steps on and back again, each drawn by itself. */
async function timeSteps(count) {
  const program = document.querySelector('console-program');
  const start = performance.now();
  for (let step = 0; step < count; step++) {
    await program.stepLine(step < count / 2 ? 1 : -1);
    await program.updateComplete;
  }
  if (!program.structures()[0]?.items) throw new Error('The ring is not drawn.');
  return (performance.now() - start) / count;
}

export async function benchStepping(browser) {
  const { origin, close } = await serve(root, { '/program': PAGE });
  const page = await browser.newPage({ viewport });
  await page.goto(`${origin}/program`);
  await page.evaluate(timeRun, ringProgram(10));
  const short = await page.evaluate(timeRun, ringProgram(20));
  const before = await residentMegabytes(browser);
  const long = await page.evaluate(timeRun, ringProgram(LINES / 8));
  const after = await residentMegabytes(browser);

  const seek = (line) => page.locator('.lines').getByRole('slider').evaluate(timeSeek, line);
  const stepsAt = (line) => () => seek(line).then(() => page.evaluate(timeSteps, BATCH));
  const steps = await interleave({ early: stepsAt(100), late: stepsAt(LINES) });
  const seeks = await interleave({ back: () => seek(100), on: () => seek(LINES) });
  await page.evaluate(timeRun, ringProgram((20 * LINES) / 8));
  const pastLimit = await residentMegabytes(browser);
  close();

  return [
    ratio('C, a step at line 1,000,000 ÷ at line 100', steps.late, steps.early, { atMost: 2 }),
    { name: 'C, going back 1,000,000 lines, ms', value: seeks.back },
    { name: 'C, going on 1,000,000 lines, ms', value: seeks.on },
    ratio('C, from Run to the end of 1,100,000 lines ÷ of 200', long, short),
    { name: 'C, memory that the long run adds, MB', value: after - before },
    { name: 'C, the same for 22,000,000 lines, whose oldest have gone, MB', value: pastLimit - before },
  ];
}

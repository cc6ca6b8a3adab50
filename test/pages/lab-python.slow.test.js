// What only Python does.
import { expect, test } from 'vitest';
import { PROGRAMS } from '../fixtures/lab/all.js';
import { run } from '../support/lab.js';
import { warmLab } from '../support/warm-page.js';

const { right, pasted } = PROGRAMS.queue.python;
const printout = (page) => page.locator('.printout').textContent();

test('a run finds nothing of the one before', async () => {
  const page = await warmLab('python');
  await run(
    page,
    `import builtins, math, os, random, sys, fractions
kept = builtins.left = math.pi = os.environ["LEFT"] = "1"
open("left.txt", "w").write("1")
print(random.random())`,
  );
  const firstDraw = await printout(page);
  await run(
    page,
    `import builtins, math, os, random, sys
print("kept" in globals(), hasattr(builtins, "left"), math.pi == "1", "LEFT" in os.environ)
print(os.path.exists("left.txt"), "fractions" in sys.modules, random.random() == ${firstDraw.trim()})`,
  );
  expect(await printout(page)).toBe('False False False False\nFalse False False\n');
});

test('it is CPython, and runs the tests under __main__', async () => {
  const page = await warmLab('python');
  const main = 'import sys\nif __name__ == "__main__": print(sys.implementation.name, Queue(3).size())';
  expect((await run(page, right.spare + main)).ok).toBe(true);
  expect(await printout(page)).toBe('cpython 0\n');
});

test('a character that only looks right is named, marked and fixed', async () => {
  const page = await warmLab('python');
  for (const [code, name, line] of pasted) {
    expect((await run(page, code)).message).toMatch(RegExp(`Line ${line} .*${name}`));
    expect(await page.locator('.culprit').count()).toBeGreaterThan(0);
    await page.getByRole('button', { name: 'Fix it and run' }).click();
    await page.locator('.verdict.passed').waitFor();
  }
});

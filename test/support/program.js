// For tests that drive a <console-program> from Node.
import { useWarmProgram } from './warm-page.js';

export const PROGRAM = '<console-program id="program" seed="7"></console-program>';

export const driverOf = (page) => {
  const element = page.locator('console-program');
  const call = (method, ...args) => element.evaluate((host, [method, args]) => host[method](...args), [method, args]);
  const lines = async () =>
    (await call('toText'))
      .trimEnd()
      .split('\n')
      .map((line) => line.trimEnd());
  return {
    page,
    element,
    call,
    lines,
    read: (path) => call('read', path),
    step: (ticks) => call('step', ticks),
    tick: () => element.evaluate((host) => host.currentTick),
    standing: () => element.locator('.standing p').first().innerText(),
    cellAt: (x, y) => element.locator('console-screen').evaluate((screen, [x, y]) => screen.cellAt(x, y), [x, y]),

    /** Starts a text or some files, and pauses at tick 0. Bytes may be given as a Buffer. */
    start(source) {
      const files = Object.entries(typeof source === 'string' ? { 'main.cpp': source } : source);
      const plain = files.map(([name, content]) => [name, typeof content === 'string' ? content : [...content]]);
      return element.evaluate(async (host, entries) => {
        host.files = Object.fromEntries(entries);
        const result = await host.run();
        host.step(-Infinity);
        return result;
      }, plain);
    },

    /** Runs a Python script or some files as far as they go, and types each line of `input` when it is asked for. */
    async play(source, input = []) {
      const result = await driverOf(page).start(typeof source === 'string' ? { 'main.py': source } : source);
      await call('step', 1e6);
      for (const line of input) {
        await call('focus');
        await page.keyboard.type(`${line}\n`);
        await call('step', 1e6);
      }
      return result;
    },

    async press(...keys) {
      await call('focus');
      for (const key of keys) await page.keyboard.press(key);
    },
  };
};

/** One program for a whole test file. Returns a function that gives its driver. `more` is given the program's id. */
export function useProgram(more = () => '', language = 'cpp') {
  const pageOf = useWarmProgram((id) => `<console-program id="${id}" seed="7"></console-program>${more(id)}`, language);
  return () => driverOf(pageOf());
}

/** A C program whose `main` has this body, which begins on line BODY. */
export const inC = (body, globals = '') => ({
  'main.c': `#include <conio.h>\n#include <windows.h>\n${globals}\nint main(void) {\n${body}\n}`,
});
export const BODY = 5;

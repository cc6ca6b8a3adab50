// Small programs, through the real compiler and machine.
import { describe, expect, test } from 'vitest';
import { HEADERS } from '../../src/runtimes/cpp/compiler/headers.js';
import { newconio, turbo, windows } from '../fixtures/programs/calls.js';
import { encodings, legacyConstructs } from '../fixtures/programs/legacy-constructs.js';
import { everyThird } from '../support/matrix.js';
import { useProgram } from '../support/program.js';

const driver = useProgram();

describe.each(Object.entries({ windows, turbo, newconio, legacyConstructs, encodings }))(
  '%s',
  { timeout: 120_000 },
  (_, cases) => {
    test.each(everyThird(cases))('$name', async ({ source, keys = [], screen, attrs = {}, wide }) => {
      const { start, press, step, lines, cellAt, standing } = driver();
      const { ok, message } = await start(source);
      expect(ok, message).toBe(true);
      await press(...keys);
      await step(50);
      expect(await lines()).toEqual(screen);
      expect(await standing()).toMatch(/has ended/);
      expect((await cellAt(1, 0)).char === '').toBe(Boolean(wide));
      for (const [place, attr] of Object.entries(attrs)) {
        expect((await cellAt(...place.split(',').map(Number))).attr, place).toBe(attr);
      }
    });
  },
);

test('the machine has every function that a header declares', { timeout: 120_000 }, async () => {
  const declared = Object.values(HEADERS).flatMap((text) => text.match(/^__C_LINKAGE$[^]*?^__END_C_LINKAGE$/gm) ?? []);
  const names = declared.join().match(/\w+(?=\()/g);
  expect(names).toEqual(expect.arrayContaining(['bioskey', 'Sleep', 'gettext']));
  const includes = ['bios', 'conio', 'dos', 'io', 'windows'].map((name) => `#include <${name}.h>\n`).join('');
  const source = `${includes}void *all[] = {${names}};\nint main() { clrscr(); return all[0] == 0; }`;
  expect(await driver().start({ 'main.c': source })).toEqual({
    ok: true,
    message: expect.stringContaining('status 0'),
  });
});

// A program that crashes, or cannot be run.
import { describe, expect, test } from 'vitest';
import { BODY, inC, useProgram } from '../support/program.js';

const driver = useProgram();
const SLOW = { timeout: 120_000 };

describe('a crash stops on its line, with its history', SLOW, () => {
  test.each([
    ['a[n] = 1;', /Index 3 is outside the array, whose slots are 0 to 2/],
    ['s.last[n - 4] = 1;', /Index −1 is outside/],
    ['n = 1 % (n - 3);', /divided by zero/],
    ['n = *(int *)(long)(n - 3);', /null pointer/],
    ['n = *(int *)(long)(n << 28);', /outside its memory/],
    ['{ int *p = a; p[n] = 1; }', /wrote outside its array/],
    ['{ int local[3], *p = local; p[n] = 1; }', /wrote outside its array/],
    ['{ int sized[n], *p = sized; p[n] = 1; }', /wrote outside its array/],
    ['{ int *p = malloc(12); p[n] = 1; }', /wrote outside its array/],
    ['{ int *p = malloc(12); p[5000] = 1; }', /wrote outside its array/],
    ['{ char word[3]; sscanf("long", "%s", word); }', /wrote outside its array/],
    ['{ char *word = malloc(4); strcpy(word, "long"); }', /wrote outside its array/],
    ['sscanf("1", "%d", &s.last[n - 2]);', /Index 1 is outside/],
    ['sscanf("1", "%d", n);', /null pointer/],
    ['{ int *p = malloc(4); free(p); malloc(4); n = *p; }', /used memory that has been freed/],
    ['{ char *p = strdup("a"); free(p); puts(p); }', /used memory that has been freed/],
    ['{ int *p = malloc(4); free(p); free(p); }', /used memory that has been freed/],
    ['abort();', /aborted/],
    ['for (;;) memset(malloc(1 << 20), 0, 9);', /more than 64 MB/],
    ['for (FILE *f = fopen("x", "w");;) fwrite(a, 1, 9999, f);', /more than 4 MB/],
    ['for (;;) puts("again");', /printed for 10 seconds/],
  ])('%s', async (line, words) => {
    const { start, step, standing, read, element } = driver();
    await start(inC(`for (n = 0; n < 3; n++) Sleep(1);\n${line}`, 'int a[3], n; struct { int last[1], more; } s;'));
    await step(99);
    expect(await standing()).toMatch(words);
    expect(await standing()).toContain(`main.c, line ${BODY + 1}`);
    expect(await element.locator('.faulty').textContent()).toBe(line);
    await step(-Infinity);
    await step(1);
    expect(await read('n')).toBe(1);
  });

  test.each([
    ['v[2] = 1;', /outside the array or the container/],
    ['v.at(2) = 1;', /exception was thrown \(std::out_of_range\)/],
    ['throw Oops();', /exception was thrown \(Oops\)/],
    ['main();', /stack overflowed/],
  ])('%s', async (line, words) => {
    const { message } = await driver().start(
      `#include <vector>\nstd::vector<int> v(2); struct Oops {};\nint main() {\n${line}\n}`,
    );
    expect(message).toMatch(words);
    expect(message).toMatch(/^main.cpp, line [34]:/);
  });

  test('the address just past an array may end a range', async () => {
    const { start, lines } = driver();
    await start(
      '#include <algorithm>\nint a[2] = {2, 1};\nint main() { std::sort(&a[0], &a[2]); std::reverse(a, a + 2); printf("%d", a[0]); }',
    );
    expect(await lines()).toEqual(['2']);
  });

  test('a loop that never ends is stopped, and one that changes nothing only rests', async () => {
    const { start, step, standing } = driver();
    await start(inC('for (unsigned i = 0;; i++) n = i;', 'int n;'));
    await step(Infinity);
    expect(await standing()).toMatch(/line 5 .*computed or printed for 10 seconds/);
    await start(inC('for (;;);'));
    await step(Infinity);
    expect(await standing()).toMatch(/line 5 .*nothing changes/);
  });

  test('without the checks it goes on from there', async () => {
    const { element, start, step, press, lines } = driver();
    await start(
      inC(
        'int key = getch(); int *p = malloc(8); p[2] = 1; free(p); free(p); s.a[2] = key; printf("%c", s.b);',
        'struct { int a[2], b; } s;',
      ),
    );
    await press('z');
    await step(1);
    await element.getByRole('button', { name: 'Go on without the checks' }).click();
    await expect.poll(lines).toEqual(['z']);
    const check = element.getByRole('checkbox', { name: 'Check memory' });
    expect(await check.isChecked()).toBe(false);
    await check.check();
  });
});

describe('what cannot run is refused, by name and line', SLOW, () => {
  test.each([
    ['#include <graphics.h>', /^main.cpp, line 2: Graphics are not supported \(graphics.h\)/],
    ['#include <WinSock2.h>', /^main.cpp, line 2: Sockets/],
    ['#include <ncurses.h>', /^main.cpp, line 2: A Unix terminal/],
    ['void f() { std::thread t(f); }', /^main.cpp, line 2: Threads/],
    ['void f() { try {} catch (...) {} }', /^main.cpp, line 2: Catching an exception/],
    ['char *video = (char *)0xB8000000L;', /^main.cpp, line 2: Video memory/],
    ['int x = y;', /^main.cpp, line 2: use of undeclared identifier 'y'$/],
    ['void f(); int x = (f(), 1);', /^main.cpp, line 2: undefined symbol: f\(\)$/],
    ['int x = GetNumberOfConsoleFonts();', /line 2: .*part of Windows, it is not supported/],
    ['#include "/etc/passwd"', /line 2: .*file not found/],
    [`char big[] = "${'x'.repeat(500_000)}";`, /too large/],
  ])('case %#', async (line, words) => {
    expect(await driver().start(`// try, catch (all) and std::thread in a comment\n${line}\nint main() {}`)).toEqual({
      ok: false,
      message: expect.stringMatching(words),
    });
  });

  test('a program that only might catch can be run anyway', async () => {
    const { element, start, lines } = driver();
    await start('int main() { try { puts("ran"); } catch (...) {} }');
    await element.getByRole('button', { name: 'Run it anyway' }).click();
    await expect.poll(lines, SLOW).toEqual(['ran']);
  });

  test('an error in another file opens that file, at its word', async () => {
    const { element, start } = driver();
    await start({ 'main.cpp': '#include "żółw.h"\nint main() {}', 'żółw.h': '\n/* ł */ int x = oops;' });
    expect(await element.locator('.culprit').textContent()).toBe('oops');
  });
});

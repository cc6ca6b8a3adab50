import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { codeOf, forClang } from '../../src/runtimes/cpp/source/lexer.js';
import { needsOf } from '../../src/runtimes/cpp/source/unsupported.js';
import { Cursor, leb } from '../../src/runtimes/cpp/wasm/bytes.js';
import { projectOf } from '../../src/runtimes/projects.js';
import { bytesOf, CODE_PAGES, decode, encode } from '../../src/runtimes/source/code-pages.js';
import { likeliestPage } from '../../src/runtimes/source/encodings.js';

const withCode = (text) => projectOf({ 'main.cpp': text });

describe('code pages', () => {
  test.each(CODE_PAGES)('%s gives back every character that it has', (page) => {
    const text = [...'aéłя═■─汉漢あ한'].filter((char) => bytesOf(char, page)).join('');
    expect(text.length).toBeGreaterThan(1);
    expect(decode(encode(text, page), page)).toBe(text);
  });

  test.each([
    [936, '// 蛇的长度'],
    [936, 'puts("■");'],
    [936, 'puts("游戏结束");'],
    [950, '// 蛇的長度'],
    [950, 'puts("遊戲結束");'],
    [1251, '// длина змейки'],
    [1251, 'puts("Игра окончена");'],
    [866, 'puts("Игра окончена");'],
    [1250, '// długość węża'],
    [1250, 'puts("Wyjście");'],
    [852, 'puts("Długość węża");'],
    [1252, 'puts("Puntuación: año");'],
    [437, 'puts("╔════╗");'],
    [949, 'puts("게임을 시작합니다");'],
    [932, 'puts("ゲームを始める");'],
  ])('a file in %s is known by %s', (page, line) => {
    expect(decode(encode(line, page), likeliestPage([encode(`int main() {\n${line}\n}`, page)]))).toBe(line);
  });

  test.each([
    ['// ■ only in a comment, ż', 437],
    ['puts("█");', 437],
    ['puts("●");', 65001],
    ['puts("●"); // 蛇身', 936],
    ['puts("Счёт");', 866],
    ['setlocale(0, ""); puts("Счёт");', 1251],
    ['SetConsoleOutputCP(CP_UTF8); puts("得分");', 65001],
  ])('%s is printed in %s', (text, page) => {
    expect(withCode(text).codePage).toBe(page);
  });
});

test.each([
  ['#include <conio.h>\nint main() { clrscr(); }', 'turbo'],
  ['#include <dos.h>\nvoid gotoxy(int x, int y) {}\nint main() { gotoxy(1, 1); }', 'windows'],
  ['#define clrscr() system("cls")\nint main() { clrscr(); game.delay(1); /* textcolor(1) */ }', 'windows'],
  ['#include <windows.h>\nint main() { Timer delay(50); }', 'windows'],
  ['#include "NewConio.h"\nmain() { clrscr(); }', 'newconio'],
])('%j is for %s', (text, dialect) => {
  expect(withCode(text).dialect).toBe(dialect);
});

test('of several programs the nearest is compiled, unless another is chosen', () => {
  const files = { 'v2/main.c': 'int main() {}', 'v2/a.c': '', 'snake.c': 'int main() {}', 'lib/b.c': '' };
  expect(projectOf(files).units).toEqual(['snake.c', 'lib/b.c']);
  expect(projectOf(files, { main: 'v2/main.c' }).units).toEqual(['v2/main.c', 'v2/a.c']);
});

test.each([
  'using std::thread;',
  'std::this_thread::sleep_for(t);',
  'throw 1;',
  'int colour = 0xb8;',
  'puts("catch (x)");',
])('%s needs nothing that is not here', (line) => {
  expect(needsOf(withCode(`#include <thread>\nint main() { ${line} }`))).toEqual([]);
});

test('no text has its lines moved on the way to Clang', () => {
  const pieces = fc.constantFrom('"', "'", '\\', '\n', '//', '/*', '*/', 'R"(', ')"', '■', 'L', 'a', '#include "', ' ');
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 30 }), (parts) => {
      const text = parts.join('');
      expect(codeOf(text)).toHaveLength(text.length);
      expect(forClang(text, 936).split('\n')).toHaveLength(text.split('\n').length);
    }),
  );
});

test('a number is read back from its bytes, as signed and as unsigned', () => {
  fc.assert(
    fc.property(fc.nat(), (number) => {
      const bytes = Uint8Array.from(leb(number));
      expect([new Cursor(bytes).signed(), new Cursor(bytes).unsigned()]).toEqual([number, number]);
    }),
  );
});

// wincon.h: screens, their cursors and their cells. A COORD or a SMALL_RECT arrives as a pointer to its shorts.
import { range } from '../../../../core/structures/bounds.js';
import { RIGHT_HALF } from '../../../../core/structures/text-screen.js';
import { COST } from '../../../console/clock.js';
import { Screen } from '../../../console/screen.js';
import { glyphOf } from '../../../console/terminal.js';
import { codePageOf, decode } from '../../../source/code-pages.js';
import type { CppPc, SystemCalls } from '../cpp-pc.js';
import { bytesOfGlyph } from './cells.js';

const STD_INPUT_HANDLE = -10;
export const INPUT_HANDLE = 3;
const FIRST_SCREEN_HANDLE = 7;
const INVALID_HANDLE = -1;
const MAX_SCREENS = 16;
const REVERSE_VIDEO = 0x4000;
const CURSOR_SIZE = 25;
const CHAR_INFO_BYTES = 8;
/** More than any screen has. */
const MAX_CELLS = 2 ** 15;

const attrOf = (word: number) => (word & REVERSE_VIDEO ? ((word & 15) << 4) | ((word >> 4) & 15) : word & 0xff);

export function consoleOutputCalls(pc: CppPc): SystemCalls {
  const { memory, terminal, clock } = pc;
  const coordAt = (address: number) => memory.shorts(address, 2) as [number, number];

  /** A call whose first argument is a screen's handle. It fails if there is no such screen, or if `act` gives false. */
  const onScreen =
    (act: (screen: Screen, ...args: number[]) => unknown) =>
    (handle: number, ...args: number[]) => {
      const screen = terminal.screens[handle - FIRST_SCREEN_HANDLE];
      clock.spend(COST.call);
      return Number(!!screen && act(screen, ...args) !== false);
    };

  /** Acts on so many cells, row after row, as far as the screen goes. The cursor stays. */
  function along(
    screen: Screen,
    count: number,
    from: number,
    done: number,
    act: (x: number, y: number, place: number) => void,
  ) {
    const [left, top] = coordAt(from);
    const start = top * screen.cols + left;
    const length = screen.reaches(left, top) ? Math.min(count >>> 0, screen.cells.length - start) : 0;
    for (let place = 0; place < length; place++) {
      act((start + place) % screen.cols, Math.floor((start + place) / screen.cols), place);
    }
    memory.setInts(done, length);
  }

  /** A code for each cell that the text takes. */
  const cellsOf = (text: string) =>
    [...text].flatMap((char) => (terminal.isWide(char) ? [glyphOf(char), RIGHT_HALF] : glyphOf(char)));

  function putAlong(screen: Screen, codes: number[], count: number, from: number, done: number) {
    along(screen, count, from, done, (x, y, place) =>
      screen.put(x, y, codes[place % codes.length] ?? 0, screen.attrAt(x, y)),
    );
  }

  function codesAlong(screen: Screen, count: number, from: number, done: number): number[] {
    const codes: number[] = [];
    along(screen, count, from, done, (x, y) => codes.push(screen.codeAt(x, y)));
    return codes.filter((code) => code !== RIGHT_HALF);
  }

  /** The A calls take text in the code page, and the W calls in Unicode. */
  const WIDTHS = {
    A: {
      text: (address: number, length: number) => decode(memory.bytes(address, length), terminal.page),
      char: (value: number) => decode(Uint8Array.of(value), terminal.page) || '?',
    },
    W: {
      text: (address: number, length: number) =>
        range(0, Math.min(length, MAX_CELLS))
          .map((place) => WIDTHS.W.char(memory.int(address + 4 * place)))
          .join(''),
      char: (value: number) => String.fromCodePoint(value & 0xfffff),
    },
  };

  const inBothWidths = Object.entries(WIDTHS).flatMap(([suffix, { text, char }]) =>
    Object.entries({
      WriteConsoleOutputCharacter(screen: Screen, address: number, length: number, from: number, done: number) {
        const codes = cellsOf(text(address, length));
        putAlong(screen, codes, codes.length, from, done);
      },
      FillConsoleOutputCharacter: (screen: Screen, value: number, count: number, from: number, done: number) =>
        putAlong(screen, cellsOf(char(value)), count, from, done),
      WriteConsoleOutput(screen: Screen, cells: number, size: number, from: number, region: number) {
        const [width, height] = coordAt(size);
        const [fromX, fromY] = coordAt(from);
        const [left = 0, top = 0, right = 0, bottom = 0] = memory.shorts(region, 4);
        for (let y = top; y <= Math.min(bottom, top + height - fromY - 1); y++) {
          for (let x = left; x <= Math.min(right, left + width - fromX - 1) && screen.reaches(x, y); x++) {
            const cell = cells + CHAR_INFO_BYTES * ((fromY + y - top) * width + fromX + x - left);
            screen.put(x, y, glyphOf(char(memory.int(cell))), attrOf(memory.int(cell + 4)));
          }
        }
      },
    }).map(([name, act]) => [name + suffix, onScreen(act)]),
  );

  /** A buffer taller than any window is for scrolling back, and says nothing of the game's height. */
  function setSize(screen: Screen, cols: number, rows: number) {
    const [leastCols, leastRows] = screen.windowSize;
    if (cols < leastCols || rows < leastRows) return false;
    screen.isElastic = rows > 100;
    screen.resize(cols, screen.isElastic ? screen.rows : rows);
    return true;
  }

  return {
    instant: {
      ...Object.fromEntries(inBothWidths),
      GetStdHandle: (which) => (which === STD_INPUT_HANDLE ? INPUT_HANDLE : FIRST_SCREEN_HANDLE),
      CreateConsoleScreenBuffer() {
        const { screens, active } = terminal;
        const { isElastic, attr, windowSize } = active;
        if (screens.length === MAX_SCREENS) return INVALID_HANDLE;
        const screen = Object.assign(new Screen(pc.platform), { isElastic, attr, windowSize });
        screen.resize(active.cols, active.rows);
        screen.clear();
        return FIRST_SCREEN_HANDLE + screens.push(screen) - 1;
      },
      SetConsoleActiveScreenBuffer: onScreen((screen) => {
        terminal.active = screen;
      }),
      GetConsoleScreenBufferInfo: onScreen(({ cols, rows, x, y, attr }, info) =>
        memory.setShorts(info, cols, rows, Math.min(x, cols - 1), y, attr, 0, 0, cols - 1, rows - 1, cols, rows),
      ),
      SetConsoleScreenBufferSize: onScreen((screen, size) => setSize(screen, ...coordAt(size))),
      SetConsoleWindowInfo: onScreen((screen, _, window) => {
        const [left = 0, top = 0, right = 0, bottom = 0] = memory.shorts(window, 4);
        screen.windowSize = [right - left + 1, bottom - top + 1];
        // Programs shrink the window first, so that the buffer may follow. It is the buffer that is drawn.
        screen.resize(Math.max(screen.cols, right - left + 1), Math.max(screen.rows, bottom - top + 1));
      }),
      SetConsoleCursorPosition: onScreen((screen, cell) => screen.moveTo(...coordAt(cell))),
      GetConsoleCursorInfo: onScreen((screen, info) => memory.setInts(info, CURSOR_SIZE, Number(screen.showsCursor))),
      SetConsoleCursorInfo: onScreen((screen, info) => {
        screen.showsCursor = memory.int(info + 4) !== 0;
      }),
      SetConsoleTextAttribute: onScreen((screen, word) => {
        screen.attr = attrOf(word);
      }),
      GetConsoleOutputCP: () => terminal.page,
      SetConsoleOutputCP(number) {
        terminal.page = codePageOf(number) ?? terminal.page;
        return Number(terminal.page === number);
      },
      WriteConsoleA: onScreen((screen, address, length, done) => {
        pc.write(memory.bytes(address, length), 'windows', screen);
        memory.setInts(done, length);
      }),
      WriteConsoleW: onScreen((screen, address, length, done) => {
        terminal.print(WIDTHS.W.text(address, length), 'windows', screen);
        memory.setInts(done, length);
      }),
      ReadConsoleOutputCharacterA: onScreen((screen, address, count, from, done) => {
        const bytes = codesAlong(screen, count, from, done).flatMap((code) => bytesOfGlyph(code, terminal.page));
        memory.writable(address, Math.min(count, bytes.length)).set(bytes.slice(0, count));
      }),
      ReadConsoleOutputCharacterW: onScreen((screen, address, count, from, done) =>
        memory.setInts(address, ...codesAlong(screen, count, from, done)),
      ),
      FillConsoleOutputAttribute: onScreen((screen, word, count, from, done) =>
        along(screen, count, from, done, (x, y) => screen.colour(x, y, attrOf(word))),
      ),
      WriteConsoleOutputAttribute: onScreen((screen, words, count, from, done) =>
        along(screen, count, from, done, (x, y, place) =>
          screen.colour(x, y, attrOf(memory.view.getUint16(words + 2 * place, true))),
        ),
      ),
      ReadConsoleOutputAttribute: onScreen((screen, words, count, from, done) =>
        along(screen, count, from, done, (x, y, place) => memory.setShorts(words + 2 * place, screen.attrAt(x, y))),
      ),
    },
  };
}

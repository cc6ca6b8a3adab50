// conio2.h and dos.h: Borland's calls. Cells count from 1, in the current window.
import { COST } from '../../../console/clock.js';
import { type Box, GREY_ON_BLACK, type Screen } from '../../../console/screen.js';
import type { CppPc, SystemCalls } from '../cpp-pc.js';
import { byteOfGlyph, glyphOfByte } from './cells.js';

const BRIGHT = 8;
const COLOUR_80 = 3;
const LAST_MODE = -1;
const TALL_MODE = 64;

export function borlandCalls(pc: CppPc): SystemCalls {
  const { memory, terminal, clock } = pc;
  const screen = terminal.standard;
  const box = () => screen.window ?? screen.whole;
  const belowCursor = (): Box => ({ ...box(), top: screen.y });
  const wherex = () => screen.x - box().left + 1;
  const wherey = () => screen.y - box().top + 1;
  // On a PC the highest bit makes text blink, and a background is never bright.
  const backgrounds = pc.config.dialect === 'turbo' ? 0x70 : 0xf0;

  function setAttr(attr: number) {
    screen.attr = attr & (backgrounds | 0x0f);
  }

  /** Undefined if any of it is off the screen, and then Borland's calls do nothing. */
  function boxOf(left: number, top: number, right: number, bottom: number): Box | undefined {
    const isValid =
      left >= 1 && top >= 1 && left <= right && top <= bottom && right <= screen.cols && bottom <= screen.rows;
    return isValid ? { left: left - 1, top: top - 1, right, bottom } : undefined;
  }

  /** A cell is two bytes of the program's: its character, then its colours. */
  const overCells =
    (act: (x: number, y: number, address: number) => void) =>
    (left: number, top: number, right: number, bottom: number, address: number) => {
      if (!boxOf(left, top, right, bottom)) return 0;
      let count = 0;
      for (let y = top - 1; y < bottom; y++) {
        for (let x = left - 1; x < right; x++) act(x, y, address + 2 * count++);
      }
      return 1;
    };

  return {
    instant: {
      gotoxy(x, y) {
        const { left, top, right, bottom } = box();
        const isInside = x >= 1 && y >= 1 && left + x <= right && (!screen.window || top + y <= bottom);
        clock.spend(COST.call);
        if (isInside) screen.moveTo(left + x - 1, top + y - 1);
      },
      window(left, top, right, bottom) {
        const wanted = boxOf(left, top, right, bottom);
        if (!wanted) return;
        screen.window = wanted;
        screen.moveTo(wanted.left, wanted.top);
      },
      wherex,
      wherey,
      clreol: () => screen.wipe({ ...belowCursor(), left: screen.x, bottom: screen.y + 1 }),
      delline: () => screen.scroll(belowCursor(), 1),
      insline: () => screen.scroll(belowCursor(), -1),
      textattr: setAttr,
      textcolor: (colour) => setAttr((screen.attr & 0xf0) | (colour & 0x0f)),
      textbackground: (colour) => setAttr((screen.attr & 0x0f) | (colour << 4)),
      highvideo: () => setAttr(screen.attr | BRIGHT),
      lowvideo: () => setAttr(screen.attr & ~BRIGHT),
      normvideo: () => setAttr(GREY_ON_BLACK),
      textmode(mode) {
        setAttr(GREY_ON_BLACK);
        screen.window = undefined;
        // That asks for the mode that was chosen last, which is still in force.
        if (mode === LAST_MODE) return;
        screen.resize(mode === 0 || mode === 1 ? 40 : 80, mode === TALL_MODE ? 50 : 25);
        screen.clear();
      },
      _setcursortype(shape) {
        screen.showsCursor = shape !== 0;
      },
      gettextinfo(info) {
        const { left, top, right, bottom } = box();
        const mode = [screen.attr, GREY_ON_BLACK, COLOUR_80, screen.rows, screen.cols];
        memory.writable(info, 11).set([left + 1, top + 1, right, bottom, ...mode, wherex(), wherey()]);
      },
      gettext: overCells((x, y, address) =>
        memory.writable(address, 2).set([byteOfGlyph(screen.codeAt(x, y), terminal.page), screen.attrAt(x, y)]),
      ),
      puttext: overCells((x, y, address) => {
        const [byte = 0, attr = 0] = memory.bytes(address, 2);
        screen.put(x, y, glyphOfByte(byte, terminal.page), attr);
      }),
      movetext(left, top, right, bottom, toLeft, toTop) {
        const [dx, dy] = [toLeft - left, toTop - top];
        if (!boxOf(left, top, right, bottom) || !boxOf(toLeft, toTop, right + dx, bottom + dy)) return 0;
        const cells: Parameters<Screen['put']>[] = [];
        overCells((x, y) => cells.push([x + dx, y + dy, screen.codeAt(x, y), screen.attrAt(x, y)]))(
          left,
          top,
          right,
          bottom,
          0,
        );
        for (const cell of cells) screen.put(...cell);
        return 1;
      },
      sound: () => clock.spend(COST.call),
      nosound: () => clock.spend(COST.call),
    },
    waiting: {
      *clrscr() {
        yield* pc.poll('clear');
        clock.spend(COST.clear);
        screen.clear(box());
      },
      delay: (ms) => pc.sleep(ms >>> 0),
      *gettime(address) {
        const date = new Date(yield* pc.readDate());
        memory
          .writable(address, 4)
          .set([date.getUTCMinutes(), date.getUTCHours(), date.getUTCMilliseconds() / 10, date.getUTCSeconds()]);
      },
      *__get_date(address) {
        const date = new Date(yield* pc.readDate());
        memory.setInts(address, date.getUTCFullYear());
        memory.writable(address + 4, 2).set([date.getUTCDate(), date.getUTCMonth() + 1]);
      },
    },
  };
}

// conio.h and bios.h: keys, one at a time.
import { COST, type Waiting } from '../../../console/clock.js';
import type { Key } from '../../../console/keys.js';
import type { CppPc, SystemCalls } from '../cpp-pc.js';

const FIRST_F_KEY = 112;
const SHIFT = 16;
const BIOS_TICK_MS = 54.9254;

export function conioCalls(pc: CppPc): SystemCalls {
  const { keyboard, memory, platform } = pc;

  /** A key that types nothing gives two codes: a prefix, and then its scan code. */
  function codesOf(key: Key, isWide: boolean): number[] {
    if (!key.char) return [key.virtual >= FIRST_F_KEY ? 0 : platform.arrowPrefix, key.scan];
    return isWide ? [key.char.codePointAt(0) ?? 0] : pc.bytesOf(key);
  }

  function* read(isWide: boolean): Waiting<number> {
    pc.clock.spend(COST.call);
    pc.clock.did.lookOutside ||= keyboard.codes.length > 0;
    if (keyboard.codes.length === 0) keyboard.codes = codesOf(yield* pc.readKey(), isWide);
    return keyboard.codes.shift() ?? 0;
  }

  function putch(code: number): number {
    pc.write(Uint8Array.of(code), pc.printers.conio);
    return code;
  }

  function* kbhit(): Waiting<number> {
    yield* pc.pollKeys('kbhit');
    return Number(keyboard.hasTyped);
  }

  const getch = () => read(false);
  function* getche(): Waiting<number> {
    return putch(yield* getch());
  }
  const biosCodeOf = (key?: Key) => (key ? (key.scan << 8) | (key.char ? (pc.bytesOf(key)[0] ?? 0) : 0) : 0);

  /** 0 reads a key, 1 looks at it, and 2 asks about Shift. */
  function* bioskey(command: number): Waiting<number> {
    if (command % 16 === 0) return biosCodeOf(yield* pc.readKey());
    yield* pc.pollKeys('bioskey');
    return command % 16 === 1 ? biosCodeOf(keyboard.peek()) : 2 * Number(keyboard.isHeld(SHIFT));
  }

  return {
    instant: {
      putch,
      _putwch: (code) => pc.print(String.fromCodePoint(code)) ?? code,
      cputs: (text) => pc.write(memory.string(text), pc.printers.conio),
      ungetch: (code) => keyboard.codes.unshift(code) && code,
    },
    waiting: {
      kbhit,
      _kbhit: kbhit,
      getch,
      _getch: getch,
      getche,
      _getche: getche,
      _getwch: () => read(true),
      bioskey,
      *biostime() {
        return Math.floor((yield* pc.readUptime()) / BIOS_TICK_MS);
      },
    },
  };
}

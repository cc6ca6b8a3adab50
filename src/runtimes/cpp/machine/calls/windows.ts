// The rest of windows.h: keys, time, the title and message boxes.
import type { Waiting } from '../../../console/clock.js';
import type { Keystroke } from '../../../console/keyboard.js';
import type { CppPc, SystemCalls } from '../cpp-pc.js';
import { INPUT_HANDLE } from './console-output.js';

/** The highest bit of a SHORT. */
const IS_HELD = -0x8000;
const KEY_EVENT = 1;
const RECORD_BYTES = 24;
const WAIT = { signalled: 0, timeout: 258, infinite: -1 };
const MODES = { input: 0x1f7, output: 0x07 };
const COUNTS_PER_MS = 10_000;
const MAX_TITLE_LENGTH = 200;
/** Each key for the left or the right, as the key that is either. */
const EITHER_SIDE: Record<number, number> = { 160: 16, 161: 16, 162: 17, 163: 17 };

/** For each kind of message box: what it offers, and what Enter and Esc answer. */
const BOXES: Record<number, [prompt: string, enter: number, escape: number]> = {
  1: ['[Enter] OK  [Esc] Cancel', 1, 2],
  3: ['[Enter] Yes  [Esc] No', 6, 7],
  4: ['[Enter] Yes  [Esc] No', 6, 7],
  5: ['[Enter] Retry  [Esc] Cancel', 4, 2],
};

export function windowsCalls(pc: CppPc): SystemCalls {
  const { memory, keyboard, terminal, clock } = pc;

  function wideTextAt(address: number): string {
    let text = '';
    for (let at = address; memory.int(at) !== 0; at += 4) text += String.fromCodePoint(memory.int(at) & 0xfffff);
    return text;
  }

  function setTitle(title: string): number {
    terminal.title = title.slice(0, MAX_TITLE_LENGTH);
    return 1;
  }

  function* keyState(asked: number, tellsOfPress: boolean): Waiting<number> {
    const key = EITHER_SIDE[asked] ?? asked;
    yield* pc.pollKeys(key);
    const wasPressed = tellsOfPress && keyboard.wasPressed(key);
    clock.did.lookOutside ||= wasPressed;
    return (keyboard.isHeld(key) ? IS_HELD : 0) | Number(wasPressed);
  }

  function report(strokes: Keystroke[], records: number, count: number): number {
    strokes.forEach(({ isDown, virtual, scan, char }, place) => {
      const record = records + place * RECORD_BYTES;
      memory.setInts(record, KEY_EVENT, Number(isDown), 0, 0, char.codePointAt(0) ?? 0, 0);
      memory.setShorts(record + 8, 1, virtual, scan);
    });
    memory.setInts(count, strokes.length);
    return 1;
  }

  function* untilStroke(): Waiting {
    while (keyboard.strokes.length === 0) yield* clock.wait({ kind: 'key' });
  }

  /** There is no window to open, so it is printed. */
  function* messageBox(text: string, buttons: number): Waiting<number> {
    const [prompt, enter, escape] = BOXES[buttons & 15] ?? ['[Enter] OK', 1, 1];
    terminal.print(`\n${text}\n${prompt}\n`, 'windows', terminal.active);
    for (;;) {
      const { char } = yield* pc.readKey();
      if (char === '\r' || char === '\x1b') return char === '\r' ? enter : escape;
    }
  }

  return {
    instant: {
      SetConsoleTitleA: (title) => setTitle(pc.textAt(title)),
      SetConsoleTitleW: (title) => setTitle(wideTextAt(title)),
      // Escape sequences always work, and there is no mouse.
      SetConsoleMode: () => 1,
      GetConsoleMode(handle, mode) {
        memory.setInts(mode, handle === INPUT_HANDLE ? MODES.input : MODES.output);
        return 1;
      },
      FlushConsoleInputBuffer() {
        keyboard.flush();
        return 1;
      },
      QueryPerformanceFrequency(address) {
        memory.setLong(address, BigInt(COUNTS_PER_MS * 1000));
        return 1;
      },
    },
    waiting: {
      Sleep: (ms) => pc.sleep(ms >>> 0),
      *Beep(_, ms) {
        yield* pc.sleep(ms >>> 0);
        return 1;
      },
      *GetTickCount() {
        return Math.floor(yield* pc.readUptime());
      },
      *QueryPerformanceCounter(address) {
        memory.setLong(address, BigInt(Math.floor((yield* pc.readUptime()) * COUNTS_PER_MS)));
        return 1;
      },
      *GetLocalTime(address) {
        const date = new Date(yield* pc.readDate());
        const day = [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDay(), date.getUTCDate()];
        memory.setShorts(
          address,
          ...day,
          date.getUTCHours(),
          date.getUTCMinutes(),
          date.getUTCSeconds(),
          date.getUTCMilliseconds(),
        );
      },
      GetAsyncKeyState: (key) => keyState(key, true),
      GetKeyState: (key) => keyState(key, false),
      *GetNumberOfConsoleInputEvents(_, count) {
        yield* pc.pollKeys('events');
        memory.setInts(count, keyboard.strokes.length);
        return 1;
      },
      *PeekConsoleInput(_, records, most, count) {
        yield* pc.pollKeys('events');
        return report(keyboard.strokes.slice(0, most), records, count);
      },
      *ReadConsoleInput(_, records, most, count) {
        yield* untilStroke();
        clock.forgetPolls();
        clock.did.lookOutside = true;
        return report(keyboard.strokes.splice(0, most), records, count);
      },
      *WaitForSingleObject(_, ms) {
        if (ms === WAIT.infinite) yield* untilStroke();
        else if (keyboard.strokes.length === 0) yield* pc.sleep(ms);
        return keyboard.strokes.length > 0 ? WAIT.signalled : WAIT.timeout;
      },
      MessageBoxA: (_, text, __, buttons) => messageBox(pc.textAt(text), buttons),
      MessageBoxW: (_, text, __, buttons) => messageBox(wideTextAt(text), buttons),
    },
  };
}

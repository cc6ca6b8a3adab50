// A browser's keys as a PC knows them.
import type { KeyEvent } from './protocol.js';

export interface Key {
  /** Windows' virtual-key code. */
  virtual: number;
  /** The BIOS's number for its place on the keyboard. */
  scan: number;
  /** Empty for a key that types nothing. */
  char: string;
}

/** What Ctrl+D and Ctrl+Z type. */
export const END_OF_INPUT = { unix: '\x04', windows: '\x1a' };

/** Each is `[virtual, scan, char]`. */
const NAMED: Record<string, [number, number, string?]> = {
  Backspace: [8, 14, '\b'],
  Tab: [9, 15, '\t'],
  Enter: [13, 28, '\r'],
  Shift: [16, 42],
  Control: [17, 29],
  Escape: [27, 1, '\x1b'],
  ' ': [32, 57, ' '],
  PageUp: [33, 73],
  PageDown: [34, 81],
  End: [35, 79],
  Home: [36, 71],
  ArrowLeft: [37, 75],
  ArrowUp: [38, 72],
  ArrowRight: [39, 77],
  ArrowDown: [40, 80],
  Insert: [45, 82],
  Delete: [46, 83],
};

const PUNCTUATION: Record<string, number> = {
  NumpadMultiply: 106,
  NumpadAdd: 107,
  NumpadSubtract: 109,
  NumpadDivide: 111,
  Equal: 187,
  Comma: 188,
  Minus: 189,
  Period: 190,
};

/** Each character stands at its scan code. */
const SCAN_CODES = '  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;   \\ZXCVBNM,./';
const F1 = { virtual: 112, scan: 59 };
const NUMPAD_0 = 96;

/** Undefined for a key that is left to the browser. */
export function keyOf({ key = '', code = '' }: KeyEvent): Key | undefined {
  if (Object.hasOwn(NAMED, key)) {
    const [virtual = 0, scan = 0, char = ''] = NAMED[key] ?? [];
    return { virtual, scan, char };
  }
  const f = Number(/^F(\d|10)$/.exec(key)?.[1]);
  if (f) return { virtual: F1.virtual + f - 1, scan: F1.scan + f - 1, char: '' };
  if ([...key].length !== 1) return undefined;

  // A Russian keyboard's Ц is the W key to Windows.
  const cap = /^[a-z]$/i.test(key) ? key.toUpperCase() : (/^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? key);
  const ordinary = /^[A-Z\d]$/.test(cap) ? cap.charCodeAt(0) : 0;
  const virtual = /^Numpad\d$/.test(code) ? NUMPAD_0 + Number(key) : (PUNCTUATION[code] ?? ordinary);
  return { virtual, scan: Math.max(0, SCAN_CODES.indexOf(cap)), char: key };
}

/** Shift and Ctrl can be held, but `getch` never gives them. */
export const isModifier = ({ virtual }: Key): boolean => virtual === 16 || virtual === 17;

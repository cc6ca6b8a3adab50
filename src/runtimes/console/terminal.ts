import { SPACE } from '../../core/structures/text-screen.js';
import { type CodePage, decoderFor, takesTwoColumns, UNREADABLE, UTF_8 } from '../source/code-pages.js';
import { obey } from './ansi.js';
import type { Display } from './display.js';
import type { Platform } from './platforms.js';
import { Screen } from './screen.js';

/** A PC has a picture for each control code. */
export const CONTROL_GLYPHS = ' ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼';
const TAB_STOP = 8;
const ESCAPE = '\x1b';
const MAX_SEQUENCE_LENGTH = 64;
/** A smaller picture would have letters too large for a console. */
const LEAST_DRAWN = { cols: 48, rows: 18 };

/** Who is printing. Borland's calls keep to a window, and DOS's leave the colours alone. */
export type Printer = 'windows' | 'borland' | 'dos';

export function glyphOf(char: string): number {
  if (char === UNREADABLE) return glyphOf('?');
  if (char === '\x7f') return glyphOf('⌂');
  const code = char.codePointAt(0) ?? SPACE;
  return code < SPACE ? CONTROL_GLYPHS.charCodeAt(code) : code;
}

/** A console's screens, and the turning of bytes into what is on them. */
export class Terminal {
  /** The one that `stdout` prints on. */
  readonly standard: Screen;
  readonly screens: Screen[];
  active: Screen;
  title = '';
  /** Whether the program has printed a byte above 127 in a code page that it did not choose. */
  hasOwnUpperHalf = false;
  #page: CodePage;
  #decode: (bytes: Uint8Array) => string;
  /** An escape sequence that is not yet whole. */
  #sequence = '';

  constructor(
    readonly platform: Platform,
    page: CodePage,
    drawsScreen: boolean,
  ) {
    this.standard = new Screen(platform, !drawsScreen);
    this.screens = [this.standard];
    this.active = this.standard;
    this.#page = page;
    this.#decode = decoderFor(page);
  }

  get page(): CodePage {
    return this.#page;
  }

  set page(page: CodePage) {
    this.#page = page;
    this.#decode = decoderFor(page);
  }

  get display(): Display {
    const { cols, rows, y, cursor, isElastic } = this.active;
    const drawn = (axis: 0 | 1) => Math.max(...this.screens.map((screen) => screen.used[axis] + 1));
    const fitted: Display['used'] = [
      Math.min(cols, Math.max(LEAST_DRAWN.cols, drawn(0))),
      Math.min(rows, Math.max(LEAST_DRAWN.rows, drawn(1), y + 1)),
    ];
    return { cols, rows, used: isElastic ? fitted : [cols, rows], cursor, title: this.title, codePage: this.page };
  }

  isWide(char: string): boolean {
    return takesTwoColumns(char, this.page);
  }

  /** The two bytes of a character may come in two calls. */
  write(bytes: Uint8Array, printer: Printer, screen = this.standard): void {
    this.hasOwnUpperHalf ||= this.#page !== UTF_8 && bytes.some((byte) => byte > 127);
    this.print(this.#decode(bytes), printer, screen);
  }

  print(text: string, printer: Printer, screen = this.standard): void {
    for (const char of text) {
      if (this.#sequence) this.#continueSequence(char, printer, screen);
      else if (char === ESCAPE && printer !== 'borland') this.#sequence = char;
      else this.#printChar(char, printer, screen);
    }
  }

  #continueSequence(char: string, printer: Printer, screen: Screen): void {
    const sequence = this.#sequence + char;
    const isOpen =
      sequence[1] === '[' && (sequence.length === 2 || char < '@') && sequence.length < MAX_SEQUENCE_LENGTH;
    this.#sequence = isOpen ? sequence : '';
    if (isOpen) return;
    if (sequence[1] === '[') obey(screen, sequence.slice(2, -1), char);
    else for (const each of sequence) this.#printChar(each, printer, screen);
  }

  #printChar(char: string, printer: Printer, screen: Screen): void {
    const window = printer === 'borland' ? (screen.window ?? screen.whole) : undefined;
    const left = window?.left ?? 0;
    // Borland's line feed is only that: its programs write "\r\n".
    if (char === '\r' || (char === '\n' && !window)) screen.x = left;
    if (char === '\n') screen.feedLine(window);
    if (char === '\b') screen.x = Math.max(left, screen.x - 1);
    if ('\r\n\b\x07'.includes(char)) return;

    const attr = printer === 'dos' ? undefined : screen.attr;
    if (char === '\t' && !window) this.print(' '.repeat(TAB_STOP - (screen.x % TAB_STOP)), printer, screen);
    else screen.print(glyphOf(char), this.isWide(char), attr, window);
  }
}

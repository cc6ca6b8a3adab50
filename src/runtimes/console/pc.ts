import { bytesOf, encode } from '../source/code-pages.js';
import { COST, VirtualClock, type Waiting } from './clock.js';
import { Keyboard } from './keyboard.js';
import type { Key } from './keys.js';
import { Mirror } from './mirror.js';
import { type Platform, PLATFORMS } from './platforms.js';
import type { RunConfig } from './protocol.js';
import { type Printer, Terminal } from './terminal.js';

/** Sleep(INFINITE), or so long that nobody will see its end. */
const FOR_EVER_MS = 2 ** 31;

/** The computer that a program thinks it is on. */
export class Pc {
  readonly platform: Platform;
  readonly keyboard = new Keyboard();
  readonly terminal: Terminal;
  readonly clock: VirtualClock;
  /** Who prints for `stdout`, and who for conio.h. */
  readonly printers: Record<'standard' | 'conio', Printer>;
  checksIndex = true;

  /** The screen at the end of the last frame that was drawn with no sleep after it. */
  #lastFrame = new Mirror();

  /** `placeNow` gives the line that the program has reached. */
  constructor(
    readonly config: RunConfig,
    private placeNow: () => number,
  ) {
    this.platform = PLATFORMS[config.dialect];
    this.terminal = new Terminal(this.platform, config.codePage, config.drawsScreen);
    this.clock = new VirtualClock(this.platform.roundsPerMs, () => this.#looksTheSame());
    this.printers =
      config.dialect === 'turbo' ? { standard: 'dos', conio: 'borland' } : { standard: 'windows', conio: 'windows' };
  }

  write(bytes: Uint8Array, printer: Printer, screen = this.terminal.standard): void {
    this.clock.spend(COST.write + COST.character * bytes.length);
    this.clock.did.draw = true;
    this.terminal.write(bytes, printer, screen);
  }

  print(text: string): void {
    this.clock.spend(COST.write);
    this.terminal.print(text, this.printers.standard);
  }

  /** `what` tells the polls of one line apart. */
  poll(what: string | number): Waiting {
    return this.clock.poll(`${this.placeNow()} ${what}`);
  }

  *pollKeys(what: string | number): Waiting {
    yield* this.poll(what);
    this.clock.did.poll = true;
  }

  /** Milliseconds since the program began. */
  *readClock(): Waiting<number> {
    yield* this.poll('clock');
    this.clock.did.lookOutside = true;
    return this.clock.now;
  }

  /** Milliseconds since 1970. It is the seed's second when the program begins. */
  *readDate(): Waiting<number> {
    return this.config.seed * 1000 + (yield* this.readClock());
  }

  /** Milliseconds since the computer was switched on. Programs seed `rand` from this too. */
  *readUptime(): Waiting<number> {
    return (this.config.seed % 100_000_000) + (yield* this.readClock());
  }

  sleep(ms: number): Waiting {
    if (ms >= FOR_EVER_MS) return this.clock.wait({ kind: 'ever' });
    return ms > 0 ? this.clock.wait({ kind: 'sleep', ms }) : this.poll('sleep');
  }

  /** `line` is what has been typed so far, if the key is to be part of a line of text. */
  *readKey(line?: string[]): Waiting<Key> {
    for (;;) {
      const key = this.keyboard.take();
      this.clock.forgetPolls();
      this.clock.did.lookOutside ||= !!key;
      if (key) return key;
      yield* this.clock.wait({ kind: 'key', isForLine: !!line, hasTyped: !!line?.length });
    }
  }

  /** What a key types. A letter that the code page lacks gives the Latin one on the same key. */
  bytesOf({ char, virtual }: Key): number[] {
    return (
      bytesOf(char, this.terminal.page) ?? [...encode(String.fromCharCode(virtual).toLowerCase(), this.terminal.page)]
    );
  }

  #looksTheSame(): boolean {
    const changes = this.#lastFrame.compare(this.terminal.active.cells);
    this.#lastFrame.apply(changes);
    return changes.length === 0;
  }
}

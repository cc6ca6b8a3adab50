import { bytesOf, decode, encode } from '../source/code-pages.js';
import { type Platform, PLATFORMS } from '../source/dialects.js';
import { WATCH } from '../wasm/watch.js';
import { COST, VirtualClock } from './clock.js';
import { Keyboard } from './keyboard.js';
import type { Key } from './keys.js';
import { Memory } from './memory.js';
import type { RunConfig, Wait } from './protocol.js';
import { type Printer, Terminal } from './terminal.js';

/** Sleep(INFINITE), or so long that nobody will see its end. */
const FOR_EVER_MS = 2 ** 31;
const MAX_LINE_LENGTH = 254;

export type SystemCall = (...args: number[]) => unknown;

/** Some of the functions that a program may call. The second kind may stand still. */
export interface SystemCalls {
  instant?: Record<string, SystemCall>;
  waiting?: Record<string, (...args: number[]) => Promise<unknown>>;
}

/** The computer that a program thinks it is on. */
export class Pc {
  readonly platform: Platform;
  readonly memory = new Memory();
  readonly keyboard = new Keyboard();
  readonly terminal: Terminal;
  readonly clock: VirtualClock;
  /** Who prints for `stdout`, and who for conio.h. */
  readonly printers: Record<'standard' | 'conio', Printer>;
  checksIndex = true;

  constructor(
    readonly config: Omit<RunConfig, 'wasm'>,
    standStill: (wait: Wait) => Promise<void>,
  ) {
    this.platform = PLATFORMS[config.dialect];
    this.terminal = new Terminal(this.platform, config.codePage);
    this.clock = new VirtualClock(standStill);
    this.printers =
      config.dialect === 'turbo' ? { standard: 'dos', conio: 'borland' } : { standard: 'windows', conio: 'windows' };
  }

  /** A string of the program's, in the console's code page. */
  textAt(address: number): string {
    return decode(this.memory.string(address), this.terminal.page);
  }

  write(bytes: Uint8Array, printer: Printer, screen = this.terminal.standard): void {
    this.clock.spend(COST.write + COST.character * bytes.length);
    this.terminal.write(bytes, printer, screen);
  }

  print(text: string): void {
    this.clock.spend(COST.write);
    this.terminal.print(text, this.printers.standard);
  }

  /** `what` tells the polls of one line apart. */
  poll(what: string | number): Promise<void> {
    return this.clock.poll(`${this.memory.int(WATCH.place)} ${what}`);
  }

  async pollKeys(what: string | number): Promise<void> {
    await this.poll(what);
    this.clock.did.poll = true;
  }

  /** Milliseconds since the program began. */
  async readClock(): Promise<number> {
    await this.poll('clock');
    this.clock.did.lookOutside = true;
    return this.clock.now;
  }

  /** Milliseconds since 1970. It is the seed's second when the program begins. */
  async readDate(): Promise<number> {
    return this.config.seed * 1000 + (await this.readClock());
  }

  /** Milliseconds since the computer was switched on. Programs seed `rand` from this too. */
  async readUptime(): Promise<number> {
    return (this.config.seed % 100_000_000) + (await this.readClock());
  }

  sleep(ms: number): Promise<void> {
    if (ms >= FOR_EVER_MS) return this.clock.wait({ kind: 'ever' });
    return ms > 0 ? this.clock.wait({ kind: 'sleep', ms }) : this.poll('sleep');
  }

  async readKey(): Promise<Key> {
    for (;;) {
      const key = this.keyboard.take();
      this.clock.forgetPolls();
      this.clock.did.lookOutside ||= !!key;
      if (key) return key;
      await this.clock.wait({ kind: 'key' });
    }
  }

  /** What a key types. A letter that the code page lacks gives the Latin one on the same key. */
  bytesOf({ char, virtual }: Key): number[] {
    return (
      bytesOf(char, this.terminal.page) ?? [...encode(String.fromCharCode(virtual).toLowerCase(), this.terminal.page)]
    );
  }

  /** A line as it is typed, with its echo and its backspaces. */
  async readLine(): Promise<Uint8Array> {
    const chars: string[] = [];
    for (let { char } = await this.readKey(); char !== '\r'; { char } = await this.readKey()) {
      const erased = char === '\b' && chars.pop();
      if (erased) this.print('\b \b'.repeat(this.terminal.isWide(erased) ? 2 : 1));
      if (char < ' ' || chars.length === MAX_LINE_LENGTH) continue;
      chars.push(char);
      this.print(char);
    }
    this.print('\n');
    return encode(`${chars.join('')}\n`, this.terminal.page);
  }
}

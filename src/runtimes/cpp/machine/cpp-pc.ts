import type { Waiting } from '../../console/clock.js';
import { Pc } from '../../console/pc.js';
import type { RunConfig } from '../../console/protocol.js';
import { decode } from '../../source/code-pages.js';
import { WATCH } from '../wasm/layout.js';
import { Memory } from './memory.js';

export type SystemCall = (...args: number[]) => unknown;

/** Some of the functions that a program may call. The second kind may stand still. */
export interface SystemCalls {
  instant?: Record<string, SystemCall>;
  waiting?: Record<string, (...args: number[]) => Waiting<unknown>>;
}

/** The computer with a compiled program's memory, into which its calls pass pointers. */
export class CppPc extends Pc {
  constructor(
    config: RunConfig,
    readonly memory = new Memory(),
  ) {
    super(config, () => memory.int(WATCH.place));
  }

  /** A string of the program's, in the console's code page. */
  textAt(address: number): string {
    return decode(this.memory.string(address), this.terminal.page);
  }
}

import { KIND, tagOf } from '../../console/line-log.js';
import { Mirror } from '../../console/mirror.js';
import type { LogBuffer } from '../../console/recorder.js';
import { MARK, ROOT } from './layout.js';

/** The memory into which a Python program's variables are copied. It turns their new words into a log of the old ones. */
export class CopiedMemory implements LogBuffer {
  lines = 0;
  #memory = new Mirror();
  #entries = new Uint32Array();

  get words(): Uint32Array {
    return this.#memory.words;
  }

  get place(): number {
    return this.words[ROOT.place >> 2] ?? 0;
  }

  get length(): number {
    return this.#entries.length / 2;
  }

  /** What it held before must have been taken. */
  apply(writes: Int32Array): void {
    const entries = new Uint32Array(writes.length);
    for (let place = 0; place < writes.length; place += 2) {
      const target = writes[place] ?? 0;
      const address = target < 0 ? ROOT.place : target;
      const markKind = target === MARK.line ? KIND.line : KIND.return;
      entries[place] = tagOf(address, 4, target < 0 ? markKind : KIND.written);
      entries[place + 1] = this.#memory.swapWord(address >> 2, writes[place + 1] ?? 0);
      if (target < 0) this.lines++;
    }
    this.#entries = entries;
  }

  take(): Uint32Array {
    const entries = this.#entries;
    this.#entries = new Uint32Array();
    return entries;
  }
}

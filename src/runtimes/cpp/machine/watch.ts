import type { LogBuffer } from '../../console/recorder.js';
import { LAYOUT, WATCH } from '../wasm/layout.js';
import type { Memory } from './memory.js';

const ENTRY_BYTES = 8;
/** The program looks at the entry before its next, so there always is one. */
const FIRST_ENTRY = LAYOUT.log + ENTRY_BYTES;

/** Makes a program ready to note its lines from the top of its stack, with nothing in its log. */
export function startWatch(memory: Memory, exports: WebAssembly.Exports): void {
  memory.source = exports.memory as WebAssembly.Memory;
  const { value: top } = exports.__stack_high as WebAssembly.Global<'i32'>;
  memory.view.setInt32(WATCH.floor, top, true);
  memory.view.setInt32(WATCH.depth, 0, true);
  emptyLog(memory);
}

export function emptyLog(memory: Memory): void {
  memory.view.setInt32(WATCH.logEnd, FIRST_ENTRY, true);
}

export const logBufferIn = (memory: Memory): LogBuffer => ({
  get length() {
    return (memory.int(WATCH.logEnd) - FIRST_ENTRY) / ENTRY_BYTES;
  },
  get lines() {
    return memory.view.getUint32(WATCH.lines, true);
  },
  take() {
    const entries = new Uint32Array(memory.source.buffer, FIRST_ENTRY, 2 * this.length);
    emptyLog(memory);
    return entries;
  },
});

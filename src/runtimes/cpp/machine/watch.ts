import { LAYOUT, WATCH } from '../wasm/layout.js';
import type { Memory } from './memory.js';

export const ENTRY_BYTES = 8;
/** The program looks at the entry before its next, so there always is one. */
export const FIRST_ENTRY = LAYOUT.log + ENTRY_BYTES;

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

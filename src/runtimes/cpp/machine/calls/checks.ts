// What runtime.c and Clang's checks call when a program has gone wrong.
import { Crash } from '../../../console/crash.js';
import type { CrashReason } from '../../../console/protocol.js';
import { LAYOUT } from '../../wasm/layout.js';
import type { SystemCall } from '../cpp-pc.js';
import type { Memory } from '../memory.js';

/** After a check's source location comes a pointer to its type, whose name follows two shorts. */
const TYPE_POINTER = 12;
const TYPE_NAME = 4;
/** An index too large for a pointer is passed by its address. */
const LOG_OF_64_BITS = 6;

function crash(fault: CrashReason): never {
  throw new Crash(fault);
}

const BUILT_IN_TYPES: Record<string, string> = { i: 'int', c: 'char', d: 'double', PKc: 'const char*' };

/** A type's name, from the form in which the linker knows it: a length before each part. */
function demangled(mangled: string): string {
  const [, digits = '', rest = ''] = /(\d+)(\D.*)/.exec(mangled.replace('St3__2', '')) ?? [];
  const name = BUILT_IN_TYPES[mangled] ?? (rest.slice(0, Number(digits)) || mangled);
  return /^N?St/.test(mangled) ? `std::${name}` : name;
}

export function checks(memory: Memory, checksIndex: () => boolean): Record<string, SystemCall> {
  return {
    __ubsan_handle_out_of_bounds(check, value) {
      if (!checksIndex()) return;
      const arrayType = memory.text(memory.int(check + TYPE_POINTER) + TYPE_NAME);
      const [, indexInfo = 0] = memory.shorts(memory.int(check + TYPE_POINTER + 4), 2);
      const bits = 2 ** (indexInfo >> 1);
      const isSigned = indexInfo % 2 === 1;
      const index =
        indexInfo >> 1 === LOG_OF_64_BITS
          ? memory.int(value)
          : Number((isSigned ? BigInt.asIntN : BigInt.asUintN)(bits, BigInt(value)));
      const length = Number(/\[(\d+)\]/.exec(arrayType)?.[1]);
      crash(length ? { kind: 'index', index, length } : { kind: 'container' });
    },
    __ubsan_handle_type_mismatch_v1: () => crash({ kind: 'null' }),
    __library_check_failed(message) {
      const detail = memory
        .text(message)
        .replace(/^.*failed: /s, '')
        .trim();
      const isIndex = /out.of.(bounds|range)/.test(detail);
      if (checksIndex()) crash(isIndex ? { kind: 'container' } : { kind: 'library', detail });
    },
    __wrote_outside(address) {
      if (address < 0 || address >= memory.view.byteLength) crash({ kind: 'wild' });
      if (address < LAYOUT.watch) crash({ kind: 'null' });
      if (address < LAYOUT.program) crash({ kind: 'wild' });
      if (checksIndex()) crash({ kind: 'outside' });
    },
    __used_freed() {
      if (checksIndex()) crash({ kind: 'freed' });
    },
    __stack_overflowed: () => crash({ kind: 'stack' }),
    __out_of_memory: () => crash({ kind: 'memory' }),
    __thrown: (name) => crash({ kind: 'thrown', detail: demangled(memory.text(name)) }),
  };
}

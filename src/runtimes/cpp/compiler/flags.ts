// What Clang and the linker are told. Clang's driver starts other processes, which it cannot here, so these are -cc1's.
import type { Dialect } from '../../console/platforms.js';
import { BLOCK_MARGIN, LAYOUT, LIBRARY_SHADOW, MAX_CALLS, MAX_MEMORY, MAX_VLAS, STACK_BYTES } from '../wasm/layout.js';

export type SourceLanguage = 'c' | 'c++';
/** A whole program that was written elsewhere, or functions that a pupil is writing for a lab. */
export type Purpose = 'program' | 'lab';

const flags = (text: string) => text.trim().split(/\s+/);
const searching = (folders: string[]) => folders.flatMap((folder) => ['-internal-isystem', folder]);

const TARGET = flags(`-cc1 -triple wasm32-unknown-wasip1 -mrelocation-model static -fgnuc-version=4.2.1
  -resource-dir /usr -disable-free -disable-llvm-verifier -discard-value-names
  -fno-caret-diagnostics -ferror-limit 200`);

const SYSTEM_FOLDERS = {
  c: ['/kit', '/usr/include', '/usr/include/wasm32-wasip1'],
  'c++': [
    '/kit',
    '/usr/include/wasm32-wasip1/c++/v1',
    '/usr/include/c++/v1',
    '/usr/include',
    '/usr/include/wasm32-wasip1',
  ],
};

/** What the compilers of these programs let pass. */
const PERMISSIVE =
  flags(`-fms-extensions -fdeclspec -fwrapv -fno-builtin -fno-strict-return -D_WASI_EMULATED_PROCESS_CLOCKS
  -Wno-return-mismatch -Wno-return-type -Wno-c++11-narrowing -Wno-register -Wno-dynamic-exception-spec
  -Wno-reserved-user-defined-literal -Wno-address-of-temporary -Wno-implicit-int -Wno-int-conversion
  -Wno-incompatible-pointer-types -Wno-incompatible-function-pointer-types -Werror=main-return-type`);

const LANGUAGE = {
  c: flags('-std=gnu17 -fgnu89-inline'),
  // The fewer names that a header brings, the fewer clash with a program's own, and the sooner it is compiled.
  'c++':
    flags(`-std=gnu++17 -fcxx-exceptions -fexceptions -fignore-exceptions -fno-threadsafe-statics -ftemplate-depth=128
    -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST
    -D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES
    -D_LIBCPP_ENABLE_CXX17_REMOVED_AUTO_PTR -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS`),
};

const CHECKS = 'array-bounds,null';
export const UNCHECKED = { path: '/unchecked', text: 'src:/usr/*\nsrc:/kit/*\n' };

/** For the program's own files: a map from code to lines and from memory to variables, and checks as it runs. */
export const WATCHING = flags(`-debug-info-kind=limited -dwarf-version=4 -fkeep-persistent-storage-variables
  -fsanitize=${CHECKS} -fsanitize-recover=${CHECKS} -fsanitize-ignorelist=${UNCHECKED.path} -fstrict-flex-arrays=3`);

/** AddressSanitizer leaves a gap round each array. Its own checks are off: they would not see into the C library. */
const GAPS = flags(`-fsanitize=address -fsanitize-address-use-after-return=never
  -mllvm -asan-instrument-reads=0 -mllvm -asan-instrument-writes=0 -mllvm -asan-instrument-atomics=0
  -mllvm -asan-instrument-byval=0
  -mllvm -asan-stack-dynamic-alloca=0 -mllvm -asan-guard-against-version-mismatch=0
  -mllvm -asan-mapping-offset=${LAYOUT.shadow}`);

const UNSET_WARNINGS = flags('-Wuninitialized -Wsometimes-uninitialized');

const RUNTIME_CONSTANTS = {
  WATCH_ADDRESS: LAYOUT.watch,
  LOG_ADDRESS: LAYOUT.log,
  SHADOW_ADDRESS: LAYOUT.shadow,
  PROGRAM_ADDRESS: LAYOUT.program,
  LIBRARY_SHADOW,
  MAX_CALLS,
  MAX_VLAS,
  MAX_MEMORY,
  BLOCK_MARGIN,
};

export const RUNTIME = [
  ...flags('-O2 -I/runtime'),
  ...Object.entries(RUNTIME_CONSTANTS).map(([name, value]) => `-D${name}=${value}`),
];

export const EMIT_OBJECT = [...TARGET, '-emit-obj'];

export function clangFlags(language: SourceLanguage, dialect: Dialect): string[] {
  const platform = dialect === 'turbo' ? ['-D__TURBOC__'] : [];
  return [...TARGET, ...searching(SYSTEM_FOLDERS[language]), ...LANGUAGE[language], ...PERMISSIVE, ...platform];
}

export const FOR: Record<Purpose, { clang: string[]; linker: string[] }> = {
  // A variable that was given no first value worked by luck on its author's computer. Zero is the safest guess.
  program: {
    clang: ['-ftrivial-auto-var-init=zero', ...UNSET_WARNINGS, ...GAPS],
    linker: ['/usr/lib/wasm32-wasip1/crt1-command.o'],
  },
  lab: {
    clang: flags('-fsanitize=return -Werror=return-mismatch -Werror=nonnull'),
    linker: flags('/usr/lib/wasm32-wasip1/crt1-reactor.o --entry=_initialize'),
  },
};

const WRAPPED = flags(
  'malloc free calloc realloc aligned_alloc posix_memalign __libc_malloc __libc_calloc __libc_free',
);

export const LINKING = [
  ...flags(`-L/usr/lib/wasm32-wasip1 -lc-printscan-long-double -lc++ -lc++abi -lc
    /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a --allow-undefined-file=/provided
    --no-stack-first --global-base=${LAYOUT.program} -z stack-size=${STACK_BYTES} --max-memory=${LAYOUT.program + MAX_MEMORY}
    --export=__stack_pointer --export=__stack_low --export=__stack_high`),
  ...WRAPPED.map((name) => `--wrap=${name}`),
];

import accesses from '../include/accesses.c?raw';
import heap from '../include/heap.c?raw';
import lines from '../include/lines.c?raw';
import runtime from '../include/runtime.c?raw';
import watch from '../include/watch.h?raw';

/** What is linked into every program. runtime.c includes the rest. */
export const RUNTIME_FILES = {
  'runtime.c': runtime,
  'accesses.c': accesses,
  'heap.c': heap,
  'lines.c': lines,
  'watch.h': watch,
};

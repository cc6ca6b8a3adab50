import type { CrashReason } from './protocol.js';

/** Ends the program. It passes through WebAssembly, where nothing can catch it. */
export class Crash extends Error {
  constructor(readonly fault: CrashReason) {
    super(fault.kind);
  }
}

/** Each browser has its own words for a trap. */
const TRAPS: [RegExp, CrashReason][] = [
  [/call stack|recursion|stack overflow/i, { kind: 'stack' }],
  [/by zero/i, { kind: 'division' }],
  [/out of bounds|outside the bounds|null function|call to null|signature|invalid typed array/i, { kind: 'wild' }],
  [/unreachable/i, { kind: 'aborted' }],
];

export function faultOf(error: unknown): CrashReason {
  if (error instanceof Crash) return error.fault;
  const detail = String(error);
  return TRAPS.find(([words]) => words.test(detail))?.[1] ?? { kind: 'trap', detail };
}

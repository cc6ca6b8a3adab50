// Runs in the worker: what stopped a call, in the short English that the other languages' errors have.
import { WASIProcExit } from '@bjorn3/browser_wasi_shim';
import { faultOf } from '../../console/crash.js';
import type { CrashReason } from '../../console/protocol.js';
import { LabError } from '../../javascript/tools.js';
import type { Thrown } from '../../protocol.js';

const MESSAGES: Partial<Record<CrashReason['kind'], string>> = {
  container: 'index out of range',
  null: 'null pointer',
  wild: 'pointer outside the memory',
  division: 'division by zero',
  stack: 'stack overflow',
  memory: 'out of memory',
};

/** A method does not take what the lab has to give it. */
export class SignatureError extends Error {}

export function thrownOf(error: unknown): Thrown {
  if (error instanceof SignatureError) return { type: 'SignatureError', message: error.message };
  if (error instanceof LabError) return { type: error.name, message: error.message, misuse: error.misuse };
  const fault = faultOf(error);
  // These three are ways to refuse a call. Any other is a mistake.
  if (error instanceof WASIProcExit) return { type: 'exit', message: '' };
  if (fault.kind === 'thrown') return { type: fault.detail, message: '' };
  if (fault.kind === 'aborted') return { type: 'abort', message: '' };

  if (fault.kind === 'index')
    return { type: 'Crash', message: `index out of range: ${fault.index}, in ${fault.length} slots` };
  return { type: 'Crash', message: 'detail' in fault ? fault.detail : (MESSAGES[fault.kind] ?? fault.kind) };
}

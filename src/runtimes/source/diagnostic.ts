import type { SourceLocation } from './place.js';

export interface DiagnosticNote extends Partial<SourceLocation> {
  message: string;
  /** Counted from 0, in characters. */
  column?: number;
}

/** An error, in the compiler's words. It has a `file` only if it can be traced to one of the program's. */
export interface Diagnostic extends DiagnosticNote {
  notes: DiagnosticNote[];
}

// What the page and Python's worker say to each other about a console program.
import type { MachineAnswer, MachineRequest, RunConfig } from '../../console/protocol.js';
import type { Diagnostic } from '../../source/diagnostic.js';

export interface PythonConfig extends RunConfig {
  /** A place counts the files in this order. These paths and those of `files` are from the program's top folder. */
  sources: [path: string, text: string][];
  script: string;
}

/** Asks for the syntax of the `used` files to be checked. */
export interface CheckRequest extends Pick<PythonConfig, 'sources'> {
  used: string[];
}

export interface CheckReply {
  errors: Diagnostic[];
  warnings: Diagnostic[];
  /** The lines that have code, packed. */
  places: number[];
}

export type ProgramRequest = CheckRequest | MachineRequest<PythonConfig>;
export type ProgramAnswer = CheckReply | MachineAnswer;

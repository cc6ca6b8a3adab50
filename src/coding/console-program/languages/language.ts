// What the element needs of a programming language. Playing, stepping and drawing are the same for all.
import type { ProgramKey } from '../../../i18n/messages/program.js';
import type { RunConfig } from '../../../runtimes/console/protocol.js';
import type { LegacyConstruct } from '../../../runtimes/cpp/compiler/fixes.js';
import type { ProgramState, RecordedMemory } from '../../../runtimes/program-state.js';
import type { Download } from '../../../runtimes/sandbox/download.js';
import type { RunUnavailableError } from '../../../runtimes/sandbox/run-unavailable-error.js';
import type { Diagnostic } from '../../../runtimes/source/diagnostic.js';
import type { ProgramFiles } from '../../../runtimes/source/files.js';
import type { Project } from '../../../runtimes/source/project.js';
import type { UnsupportedFeature } from '../../../runtimes/source/unsupported.js';
import type { MachineWorkers } from '../playback/session.js';

export interface LaunchRequest {
  files: ProgramFiles;
  project: Project;
  /** The address of the folder that holds what the language has to fetch. */
  assets?: string;
  isPagesOwn: boolean;
  seed: number;
  /** Typed before it begins. */
  input?: string;
  checksIndex: boolean;
  /** The user has asked to run it though it has a `catch`. */
  ignoresCatch: boolean;
}

export type LaunchFailure =
  | { kind: 'empty' | 'oldBrowser' | 'hugeGlobals' }
  | { kind: 'tooLarge'; files: number; bytes: number }
  | { kind: 'needs'; needs: UnsupportedFeature[] }
  | { kind: 'errors'; errors: Diagnostic[] }
  | { kind: 'unavailable'; failure: RunUnavailableError };

/** A program that is ready to run. */
export interface BuiltProgram {
  kind: 'built';
  config: RunConfig;
  workers: MachineWorkers;
  /** Each file, without its comments and literals. */
  code: Record<string, string>;
  stateIn(memory: RecordedMemory): ProgramState;
  warnings: Diagnostic[];
  legacyConstructs: LegacyConstruct[];
}

export interface ProgramLanguage {
  /** What is said while it is fetched, and from then until the program's first wait. */
  words: { loading: ProgramKey; starting: ProgramKey };
  /** Whether its memory is checked, and its dialect and code page can be chosen. */
  hasSettings: boolean;
  /** The compiler or the interpreter. */
  downloadAt(assets?: string): Download & { prepare(): Promise<unknown> };
  /** What can be refused without fetching anything. */
  needsOf(project: Project): UnsupportedFeature[];
  /** @throws a RunUnavailableError. */
  build(request: LaunchRequest, signal: AbortSignal): Promise<BuiltProgram | LaunchFailure>;
}

/** The part of a run's settings that is alike in every language. */
export function consoleFor({ project, seed }: LaunchRequest): Omit<RunConfig, 'files' | 'drawsScreen'> {
  const { dialect, codePage, takesAnyPage } = project;
  return { dialect, codePage, takesAnyPage, canSuspend: 'Suspending' in WebAssembly, seed };
}

// From a program's files to a session at its first tick, or to the reason why not.
import { present } from '../../core/structures/checked.js';
import type { Executable } from '../../runtimes/cpp/compiler/builder.js';
import type { Compiler } from '../../runtimes/cpp/compiler/compiler.js';
import { type Diagnostic, TOO_MUCH_DATA } from '../../runtimes/cpp/compiler/diagnostics.js';
import type { RunConfig } from '../../runtimes/cpp/machine/protocol.js';
import { encode } from '../../runtimes/cpp/source/code-pages.js';
import { folderOf, isCode, MAX_BYTES, MAX_FILES, type ProgramFiles } from '../../runtimes/cpp/source/files.js';
import { codeOf } from '../../runtimes/cpp/source/lexer.js';
import type { Project } from '../../runtimes/cpp/source/project.js';
import { featureOfHeader, needsOf, type UnsupportedFeature } from '../../runtimes/cpp/source/unsupported.js';
import { RunUnavailableError } from '../../runtimes/sandbox/run-unavailable-error.js';
import { Inspector } from './inspector.js';
import { History } from './playback/history.js';
import { ProgramSession } from './playback/session.js';

export type LaunchFailure =
  | { kind: 'empty' | 'oldBrowser' | 'hugeGlobals' }
  | { kind: 'tooLarge'; files: number; bytes: number }
  | { kind: 'needs'; needs: UnsupportedFeature[] }
  | { kind: 'errors'; errors: Diagnostic[] }
  | { kind: 'unavailable'; failure: RunUnavailableError };

export interface LaunchResult extends Pick<Executable, 'warnings' | 'legacyConstructs'> {
  kind: 'running';
  session: ProgramSession;
  inspector: Inspector;
}

export interface LaunchRequest {
  files: ProgramFiles;
  project: Project;
  isPagesOwn: boolean;
  seed: number;
  checksIndex: boolean;
  /** The user has asked to run it though it has a `catch`. */
  ignoresCatch: boolean;
}

const POLLS_KEYS = /kbhit|bioskey|KeyState|ConsoleInput/;
const MOVES_CURSOR = /gotoxy|CursorPosition|ConsoleOutput(?!CP)|^window$/;

const bytesOf = (content: string | Uint8Array) =>
  typeof content === 'string' ? new TextEncoder().encode(content).length : content.length;

export function excessOf(files: ProgramFiles): LaunchFailure | undefined {
  const contents = Object.values(files);
  const bytes = contents.reduce((sum, content) => sum + bytesOf(content), 0);
  return contents.length > MAX_FILES || bytes > MAX_BYTES
    ? { kind: 'tooLarge', files: contents.length, bytes }
    : undefined;
}

/** What can be said without fetching the compiler. */
function refusalOf({ files, project, ignoresCatch }: LaunchRequest): LaunchFailure | undefined {
  const excess = excessOf(files);
  if (excess) return excess;
  if (!project.units.some((unit) => project.texts[unit]?.trim())) return { kind: 'empty' };
  const needs = needsOf(project).filter(({ feature }) => feature !== 'catching' || !ignoresCatch);
  return needs.length > 0 ? { kind: 'needs', needs } : undefined;
}

function explained(errors: Diagnostic[]): LaunchFailure {
  if (errors.some(({ message }) => TOO_MUCH_DATA.test(message))) return { kind: 'hugeGlobals' };
  const needs = errors.flatMap(({ message, file, line }) => {
    const word = /^'(.*)' file not found/.exec(message)?.[1] ?? '';
    const feature = featureOfHeader(word);
    return feature && file && line ? { feature, word, file, line } : [];
  });
  return needs.length > 0 ? { kind: 'needs', needs } : { kind: 'errors', errors };
}

/** By their paths from the folder of `main`, where the program would have been run. */
function dataIn({ files, project }: LaunchRequest): Record<string, Uint8Array> {
  const home = folderOf(project.main ?? '');
  const entries = Object.entries(files).filter(([path]) => !isCode(path));
  return Object.fromEntries(
    entries.map(([path, content]) => [
      path.startsWith(home) ? path.slice(home.length) : path,
      typeof content === 'string' ? encode(content, project.codePage) : content,
    ]),
  );
}

function configOf(request: LaunchRequest, { wasm, debug, imports }: Executable): RunConfig {
  const { dialect, codePage, takesAnyPage } = request.project;
  return {
    wasm,
    files: dataIn(request),
    dialect,
    codePage,
    takesAnyPage,
    drawsScreen: imports.some((name) => POLLS_KEYS.test(name) || MOVES_CURSOR.test(name)),
    globals: debug.globals.map(({ offset, type }) => [offset, type.size]),
    canSuspend: 'Suspending' in WebAssembly,
    seed: request.seed,
  };
}

async function start(
  request: LaunchRequest,
  compiler: Compiler,
  signal: AbortSignal,
): Promise<LaunchResult | LaunchFailure> {
  const { texts, used, units, dialect, codePage } = request.project;
  const usedTexts = Object.fromEntries(used.map((file) => [file, present(texts[file])]));
  const { executable, errors } = await compiler.build(
    { texts: usedTexts, units, dialect, codePage, purpose: 'program', isPagesOwn: request.isPagesOwn },
    signal,
  );
  if (errors) return explained(errors);

  const { debug, legacyConstructs, warnings, imports } = executable;
  const config = configOf(request, executable);
  // Without JSPI the program is run again from its start for each tick, and a game has thousands.
  if (!config.canSuspend && imports.some((name) => POLLS_KEYS.test(name))) return { kind: 'oldBrowser' };
  const history = new History();
  const inspector = new Inspector(history, debug, Object.values(usedTexts).map(codeOf).join('\n'));
  const session = new ProgramSession(config, history, inspector.finder);
  session.checksIndex = request.checksIndex;
  signal.addEventListener('abort', () => session.release());
  while (session.history.last < 0) {
    await session.extend(1);
    if (session.failure) throw session.failure;
    if (signal.aborted) throw new RunUnavailableError('runStopped');
  }
  session.history.seek(0);
  return { kind: 'running', session, inspector, legacyConstructs, warnings };
}

export async function launch(
  request: LaunchRequest,
  compiler: Compiler,
  signal: AbortSignal,
): Promise<LaunchResult | LaunchFailure> {
  try {
    return refusalOf(request) ?? (await start(request, compiler, signal));
  } catch (error) {
    if (error instanceof RunUnavailableError) return { kind: 'unavailable', failure: error };
    throw error;
  }
}

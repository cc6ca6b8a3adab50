// From a program's files to a session at its first tick, or to the reason why not.
import { keysFor } from '../../runtimes/console/typing.js';
import { RunUnavailableError } from '../../runtimes/sandbox/run-unavailable-error.js';
import { MAX_BYTES, MAX_FILES, type ProgramFiles } from '../../runtimes/source/files.js';
import type { Project } from '../../runtimes/source/project.js';
import { Inspector } from './inspector.js';
import { cpp } from './languages/cpp.js';
import type { BuiltProgram, LaunchFailure, LaunchRequest, ProgramLanguage } from './languages/language.js';
import { python } from './languages/python.js';
import { History } from './playback/history.js';
import { ProgramSession } from './playback/session.js';

export interface LaunchResult extends Pick<BuiltProgram, 'warnings' | 'legacyConstructs'> {
  kind: 'running';
  session: ProgramSession;
  inspector: Inspector;
}

export const languageOf = ({ language }: Project): ProgramLanguage => ({ cpp, python })[language];

const bytesOf = (content: string | Uint8Array) =>
  typeof content === 'string' ? new TextEncoder().encode(content).length : content.length;

export function excessOf(files: ProgramFiles): LaunchFailure | undefined {
  const contents = Object.values(files);
  const bytes = contents.reduce((sum, content) => sum + bytesOf(content), 0);
  return contents.length > MAX_FILES || bytes > MAX_BYTES
    ? { kind: 'tooLarge', files: contents.length, bytes }
    : undefined;
}

/** What can be said without fetching the language. */
function refusalOf({ files, project, ignoresCatch }: LaunchRequest): LaunchFailure | undefined {
  const excess = excessOf(files);
  if (excess) return excess;
  if (!project.units.some((unit) => project.texts[unit]?.trim())) return { kind: 'empty' };
  const needs = languageOf(project)
    .needsOf(project)
    .filter(({ feature }) => feature !== 'catching' || !ignoresCatch);
  return needs.length > 0 ? { kind: 'needs', needs } : undefined;
}

async function start(request: LaunchRequest, signal: AbortSignal): Promise<LaunchResult | LaunchFailure> {
  const built = await languageOf(request.project).build(request, signal);
  if (built.kind !== 'built') return built;

  const { config, workers, code, warnings, legacyConstructs } = built;
  const history = new History();
  const inspector = new Inspector(history, built.stateIn(history), code);
  const session = new ProgramSession(config, history, inspector.finder, workers);
  session.checksIndex = request.checksIndex;
  session.waitingKeys = keysFor(request.input ?? '');
  signal.addEventListener('abort', () => session.release());
  while (session.history.last < 0) {
    await session.extend(1);
    if (session.failure) throw session.failure;
    if (signal.aborted) throw new RunUnavailableError('runStopped');
  }
  session.history.seek(0);
  return { kind: 'running', session, inspector, legacyConstructs, warnings };
}

export async function launch(request: LaunchRequest, signal: AbortSignal): Promise<LaunchResult | LaunchFailure> {
  try {
    return refusalOf(request) ?? (await start(request, signal));
  } catch (error) {
    if (error instanceof RunUnavailableError) return { kind: 'unavailable', failure: error };
    throw error;
  }
}

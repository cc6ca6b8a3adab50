// Python, on the Pyodide that the labs use.
import type { MachineAnswer, MachineRequest } from '../../../runtimes/console/protocol.js';
import { pythonLauncher } from '../../../runtimes/python/launcher.js';
import { PythonProgramState } from '../../../runtimes/python/program/program-state.js';
import type { CheckReply, CheckRequest, PythonConfig } from '../../../runtimes/python/program/protocol.js';
import { codeOf } from '../../../runtimes/python/source/lexer.js';
import { needsOf } from '../../../runtimes/python/source/unsupported.js';
import { RunUnavailableError, WorkerTimeoutError } from '../../../runtimes/sandbox/run-unavailable-error.js';
import type { WorkerChannel } from '../../../runtimes/sandbox/worker-channel.js';
import { isCode, isPython } from '../../../runtimes/source/files.js';
import type { MachineChannel } from '../playback/session.js';
import {
  type BuiltProgram,
  consoleFor,
  type LaunchFailure,
  type LaunchRequest,
  type ProgramLanguage,
} from './language.js';

const CHECK_SECONDS = 60;
/** An escape sequence that puts the cursor at a row and a column. */
const MOVES_CURSOR = /\\(033|x1b|u001b)\[[^\s"']+;[^\s"']+[Hf]/i;

type Checker = WorkerChannel<CheckRequest, CheckReply | { error: string }>;

function dataIn({ files }: LaunchRequest): Record<string, Uint8Array> {
  const entries = Object.entries(files).filter(([path]) => !isCode(path));
  return Object.fromEntries(
    entries.map(([path, content]) => [path, typeof content === 'string' ? new TextEncoder().encode(content) : content]),
  );
}

async function check(worker: Checker, question: CheckRequest): Promise<CheckReply> {
  const answer = await worker.ask(question, CHECK_SECONDS * 1000).catch((error: unknown) => {
    throw error instanceof WorkerTimeoutError ? new RunUnavailableError('programSilent', { n: CHECK_SECONDS }) : error;
  });
  if (!('error' in answer)) return answer;
  worker.stop();
  throw new RunUnavailableError('startFailed', answer);
}

/** A download cannot be called off, but nobody has to wait for it. */
function takeWorker({ assets }: LaunchRequest, signal: AbortSignal): Promise<Checker> {
  return new Promise((resolve, reject) => {
    signal.addEventListener('abort', () => reject(new RunUnavailableError('runStopped')));
    const take = (worker: Checker) => {
      signal.addEventListener('abort', () => worker.stop());
      if (signal.aborted) worker.stop();
      resolve(worker);
    };
    pythonLauncher(assets).takeWorker<CheckRequest, CheckReply | { error: string }>().then(take, reject);
  });
}

async function build(request: LaunchRequest, signal: AbortSignal): Promise<BuiltProgram | LaunchFailure> {
  const { texts, used, main = '' } = request.project;
  const sources = Object.entries(texts).filter(([path]) => isPython(path));
  const checker = await takeWorker(request, signal);
  const { errors, warnings, places } = await check(checker, { sources, used });
  if (errors.length > 0) {
    checker.stop();
    return { kind: 'errors', errors };
  }

  const usedTexts = used.map((path) => texts[path] ?? '');
  const drawsScreen = usedTexts.some((text) => MOVES_CURSOR.test(text));
  const config: PythonConfig = { ...consoleFor(request), files: dataIn(request), drawsScreen, sources, script: main };
  const unused = [checker as WorkerChannel<unknown, unknown> as MachineChannel];
  const start = async () => unused.pop() ?? pythonLauncher(request.assets).takeWorker<MachineRequest, MachineAnswer>();
  const code = Object.fromEntries(used.map((path) => [path, codeOf(texts[path] ?? '')]));
  const files = sources.map(([path]) => path);
  places.sort((one, other) => one - other);
  return {
    kind: 'built',
    config,
    workers: { start, canStartOver: false },
    code,
    stateIn: (memory) => new PythonProgramState(files, places, memory, Object.values(code).join('\n')),
    warnings,
    legacyConstructs: [],
  };
}

export const python: ProgramLanguage = {
  words: { loading: 'loadingPython', starting: 'starting' },
  hasSettings: false,
  downloadAt: pythonLauncher,
  needsOf,
  build,
};

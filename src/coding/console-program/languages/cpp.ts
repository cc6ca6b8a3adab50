// C and C++, compiled by Clang.
import { present } from '../../../core/structures/checked.js';
import type { MachineAnswer, MachineRequest } from '../../../runtimes/console/protocol.js';
import { compilerAt } from '../../../runtimes/cpp/compiler/compiler.js';
import { TOO_MUCH_DATA } from '../../../runtimes/cpp/compiler/diagnostics.js';
import type { CppConfig } from '../../../runtimes/cpp/machine/machine.js';
import program from '../../../runtimes/cpp/machine/worker.ts?script';
import { CppProgramState } from '../../../runtimes/cpp/program-state.js';
import { codeOf } from '../../../runtimes/cpp/source/lexer.js';
import { featureOfHeader, needsOf } from '../../../runtimes/cpp/source/unsupported.js';
import { Sandbox } from '../../../runtimes/sandbox/sandbox.js';
import { encode } from '../../../runtimes/source/code-pages.js';
import type { Diagnostic } from '../../../runtimes/source/diagnostic.js';
import { folderOf, isCode } from '../../../runtimes/source/files.js';
import {
  type BuiltProgram,
  consoleFor,
  type LaunchFailure,
  type LaunchRequest,
  type ProgramLanguage,
} from './language.js';

const POLLS_KEYS = /kbhit|bioskey|KeyState|ConsoleInput/;
const MOVES_CURSOR = /gotoxy|CursorPosition|ConsoleOutput(?!CP)|^window$/;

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

async function build(request: LaunchRequest, signal: AbortSignal): Promise<BuiltProgram | LaunchFailure> {
  const { texts, used, units, dialect, codePage } = request.project;
  const usedTexts = Object.fromEntries(used.map((file) => [file, present(texts[file])]));
  const { executable, errors } = await compilerAt(request.assets).build(
    { texts: usedTexts, units, dialect, codePage, purpose: 'program', isPagesOwn: request.isPagesOwn },
    signal,
  );
  if (errors) return explained(errors);

  const { wasm, debug, legacyConstructs, warnings, imports } = executable;
  const config: CppConfig = {
    ...consoleFor(request),
    wasm,
    files: dataIn(request),
    drawsScreen: imports.some((name) => POLLS_KEYS.test(name) || MOVES_CURSOR.test(name)),
    globals: debug.globals.map(({ offset, type }) => [offset, type.size]),
  };
  // Without JSPI the program is run again from its start for each tick, and a game has thousands.
  if (!config.canSuspend && imports.some((name) => POLLS_KEYS.test(name))) return { kind: 'oldBrowser' };
  const sandbox = new Sandbox();
  const start = async () => (await sandbox.start<MachineRequest, MachineAnswer>({ program })).channel;
  return {
    kind: 'built',
    config,
    workers: { start, canStartOver: true },
    code: Object.fromEntries(Object.entries(usedTexts).map(([path, text]) => [path, codeOf(text)])),
    stateIn: (memory) => new CppProgramState(debug, memory),
    warnings,
    legacyConstructs,
  };
}

export const cpp: ProgramLanguage = {
  words: { loading: 'loadingClang', starting: 'compiling' },
  hasSettings: true,
  downloadAt: compilerAt,
  needsOf,
  build,
};

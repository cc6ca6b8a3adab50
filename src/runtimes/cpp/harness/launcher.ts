import { type LabReply, type LabRequest, NO_RESULT, type Thrown, UNSET_BYTE } from '../../protocol.js';
import { lineageOf, queueClassAmong, ROLES, usualNames } from '../../queue-names.js';
import { type Launcher, type Runtime, runtimeOn } from '../../runtime.js';
import { sharedByAssets } from '../../sandbox/download.js';
import { RunUnavailableError } from '../../sandbox/run-unavailable-error.js';
import { Sandbox } from '../../sandbox/sandbox.js';
import { UTF_8 } from '../../source/code-pages.js';
import type { Diagnostic } from '../../source/diagnostic.js';
import { MAX_BYTES } from '../../source/files.js';
import type { BuildRequest, Executable } from '../compiler/builder.js';
import { type Compiler, compilerAt } from '../compiler/compiler.js';
import { classesIn, type CppClass, type CppMember, definesFunction } from './classes.js';
import harness from './harness.cpp?raw';
import tools from './lab.h?raw';
import type { CppSetup } from './worker.js';
import program from './worker.ts?script';

const OWN = 'yours.cpp';
const HARNESS = 'harness.cpp';
/** Brings both together. */
const UNIT = 'lab.cpp';

const PEEK = /front|peek|top|first|head/i;

const namesOf = (members: CppMember[]) => [...new Set(members.map(({ name }) => name))];

/** All the methods; and then only the usual ones, since a template's other methods may never have been compiled. */
function methodSets(members: CppMember[]): string[][] {
  const all = namesOf(members.filter(({ isMethod, isPublic }) => isMethod && isPublic));
  const named = ROLES.flatMap((role) => usualNames(role, all));
  const usual = all.filter((name) => named.includes(name) || PEEK.test(name));
  const hasUsualPair = usualNames('enqueue', all).length > 0 && usualNames('dequeue', all).length > 0;
  return hasUsualPair && usual.length < all.length ? [all, usual] : [all];
}

/** What harness.cpp must know of the queue, for each way to compile it. A template may suit only numbers. */
function queueMacros({ fullName, isTemplate }: CppClass, members: CppMember[]): string[][] {
  return (isTemplate ? ['<std::string>', '<int>'] : ['']).flatMap((items) =>
    methodSets(members).map((methods) => [
      `LAB_QUEUE ::${fullName}${items}`,
      `LAB_METHODS ${methods.map((name) => `LAB_METHOD(${name})`).join(' ')}`,
      `LAB_UNSET_BYTE ${UNSET_BYTE}`,
    ]),
  );
}

/** Any other error is the same however the harness calls the code. */
const comesFromHarness = (error: Diagnostic) => [error, ...error.notes].some(({ file }) => file === HARNESS);

function requestFor(code: string, macros: string[]): BuildRequest {
  const unit = `#include "${OWN}"\n${macros.map((macro) => `#define ${macro}\n`).join('')}#include "${HARNESS}"\n`;
  const texts = { [OWN]: code, [HARNESS]: harness, [UNIT]: unit, 'lab.h': tools };
  return { texts, units: [UNIT], dialect: 'windows', codePage: UTF_8, purpose: 'lab' };
}

/** An error in the harness means that the pupil's function cannot be called as the exercise says. */
function thrownOf(errors: Diagnostic[], code: string): Thrown {
  const [error = { message: '', notes: [] }] = errors;
  const { line, column } = [error, ...error.notes].find(({ file }) => file === OWN) ?? {};
  const isOwn = error.file !== HARNESS && error.file !== UNIT;
  const rest = code.split('\n')[(line ?? 0) - 1]?.slice(column) ?? '';
  const columns: Thrown['columns'] =
    column === undefined ? undefined : [column, column + (/^\w+/.exec(rest)?.[0].length ?? 1)];
  return { type: isOwn ? 'CompileError' : 'SignatureError', message: error.message, line, columns };
}

/** Has no worker until it is given its code. */
class CppRuntime implements Runtime {
  #worker?: Runtime;
  #hear?: (text: string) => void;
  /** The queue's, if the exercise has one. */
  #members: CppMember[] = [];
  #stopper = new AbortController();

  constructor(private compiler: Compiler) {}

  async ask(question: LabRequest): Promise<LabReply> {
    if (question.kind === 'load') return this.#load(question);
    const reply = await this.#askWorker(question);
    if (question.kind === 'make') {
      const methods = namesOf(this.#members.filter(({ isMethod }) => isMethod));
      const publicFields = namesOf(this.#members.filter(({ isMethod, isPublic }) => !isMethod && isPublic));
      return { ...reply, members: { methods, publicFields } };
    }
    const method = this.#members.find(({ name, isMethod }) => isMethod && name === question.name);
    if (!method || (!reply.isMissing && reply.threw?.type !== 'SignatureError')) return reply;
    // The harness has no way to call a method that is not public.
    const message = reply.threw?.message ?? `'${method.name}' is a private member`;
    return { ...reply, isMissing: false, threw: { type: 'SignatureError', message, line: method.line } };
  }

  onPrint(hear: (text: string) => void): void {
    this.#hear = hear;
  }

  stop(): void {
    this.#stopper.abort();
    this.#worker?.stop();
  }

  #askWorker(question: LabRequest): Promise<LabReply> {
    if (!this.#worker) throw new RunUnavailableError('runStopped');
    return this.#worker.ask(question);
  }

  async #load(question: LabRequest & { kind: 'load' }): Promise<LabReply> {
    const { code, names } = question;
    if (code.length > MAX_BYTES)
      return {
        ...NO_RESULT,
        threw: { type: 'CompileError', message: `the code is longer than ${MAX_BYTES} characters` },
      };
    const classes = names.includes('Queue') ? classesIn(code) : [];
    const queue = queueClassAmong(classes);
    this.#members = queue ? lineageOf(queue, classes).flatMap(({ members }) => members) : [];
    const functions = [...names, 'main'].filter((name) => definesFunction(code, name)).map((name) => `LAB_${name}`);

    let firstError: Thrown | undefined;
    for (const macros of queue ? queueMacros(queue, this.#members) : [[]]) {
      const request = requestFor(code, [...functions, ...macros]);
      const { executable, errors } = await this.compiler.build(request, this.#stopper.signal);
      if (executable) {
        await this.#start(executable);
        return { ...(await this.#askWorker(question)), classes };
      }
      firstError ??= thrownOf(errors, code);
      if (!errors.every(comesFromHarness)) break;
    }
    return { ...NO_RESULT, threw: firstError };
  }

  async #start(executable: Executable): Promise<void> {
    const setup: CppSetup = { ...executable, ownFile: OWN };
    const { channel } = await new Sandbox().start<LabRequest, string>({ program, setup });
    this.#worker = runtimeOn(channel);
    this.#worker.onPrint((text) => this.#hear?.(text));
    if (this.#stopper.signal.aborted) this.stop();
  }
}

class CppLauncher implements Launcher {
  readonly waitsToBeAsked = true;

  constructor(private compiler: Compiler) {}

  get loadedShare(): number | undefined {
    return this.compiler.loadedShare;
  }

  get failure(): RunUnavailableError | undefined {
    return this.compiler.failure;
  }

  keepReady(signal: AbortSignal, onChange: () => void): void {
    this.compiler.watch(signal, onChange);
    // A failure is shown as the compiler's failure.
    this.compiler.prepare().catch(() => undefined);
  }

  async launch(): Promise<Runtime> {
    await this.compiler.prepare();
    return new CppRuntime(this.compiler);
  }
}

export const cppLauncher = sharedByAssets<Launcher>((assets) => new CppLauncher(compilerAt(assets)));

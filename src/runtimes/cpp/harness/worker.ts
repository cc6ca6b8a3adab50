// The worker that runs a pupil's C++, once Clang has compiled it with harness.cpp.
import { ConsoleStdout, WASI } from '@bjorn3/browser_wasi_shim';
import { Crash } from '../../console/crash.js';
import { LabError, toolFor } from '../../javascript/tools.js';
import {
  type Datum,
  type LabReply,
  type LabRequest,
  MAX_TEXT_LENGTH,
  maxStepsFor,
  NO_RESULT,
  STEPS_TO_PRINT,
} from '../../protocol.js';
import type { PagePort } from '../../sandbox/serve.js';
import { serveLab } from '../../serve.js';
import type { Executable } from '../compiler/builder.js';
import { checks } from '../machine/calls/checks.js';
import type { SystemCall } from '../machine/cpp-pc.js';
import { Memory } from '../machine/memory.js';
import { emptyLog, startWatch } from '../machine/watch.js';
import { WATCH } from '../wasm/layout.js';
import { SignatureError, thrownOf } from './errors.js';
import { CppFields } from './fields.js';
import { methodStreamOf, Results, streamOf } from './stream.js';

export interface CppSetup extends Executable {
  /** The file that the pupil wrote. */
  ownFile: string;
}

/** The program counts down its steps, and calls out after this many. Only then can WebKit end its worker. */
const FUEL = 1_000_000;
const KEY_READERS = /getch|kbhit|KeyState|^system$/;

function refuse(error: Error): never {
  throw error;
}

/** See harness.cpp. */
function exportNameOf({ kind, name, on }: { kind: string; name: string; on?: number }): string {
  if (kind === 'make') return 'lab_make';
  return on === undefined ? `lab_${name}` : `lab_method_${name}`;
}

class CppSession {
  #memory = new Memory();
  #fields: CppFields;
  #exports: WebAssembly.Exports = {};
  #stream: number[] = [];
  #results = new Results();
  /** How the latest call has left each of its arguments. */
  #afterCall = (): Datum[] => [];
  #steps = 0;
  #maxSteps = 0;
  #callee = '';
  /** The methods of this call's tools. */
  #tools: Record<string, ((...args: unknown[]) => unknown) | undefined> = {};

  constructor(
    private setup: CppSetup,
    private port: PagePort<string>,
  ) {
    this.#fields = new CppFields(this.#memory, setup.debug);
  }

  async instantiate(): Promise<void> {
    const decoder = new TextDecoder();
    const printer = new ConsoleStdout((bytes) => {
      this.#spend(STEPS_TO_PRINT.cpp);
      this.port.print(decoder.decode(bytes, { stream: true }));
    });
    const wasi = new WASI([], [], [printer, printer, printer], { debug: false });
    const module = await WebAssembly.compile(this.setup.wasm);
    const absent = (name: string) => () =>
      refuse(new LabError(KEY_READERS.test(name) ? 'input' : 'import', `${name}()`));
    const env = {
      ...Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, absent(name)])),
      ...checks(this.#memory, () => true),
      // A class that is copied carelessly frees its array twice, which no exercise is about.
      __used_freed: () => undefined,
      __ubsan_handle_missing_return: () => refuse(new Crash({ kind: 'trap', detail: 'no return value' })),
      __log_is_full: () => emptyLog(this.#memory),
      __main_ends: () => undefined,
      __refuel: () => {
        this.#memory.setInts(WATCH.fuel, FUEL);
        this.#spend(FUEL);
      },
    };
    const system = { ...wasi.wasiImport, fd_read: () => refuse(new LabError('input', 'cin')) };
    const instance = await WebAssembly.instantiate(module, {
      env,
      lab: this.#labCalls(),
      wasi_snapshot_preview1: system,
    });
    this.#exports = instance.exports;
    startWatch(this.#memory, instance.exports);
    wasi.inst = { exports: { memory: this.#memory.source } };
  }

  answer(question: LabRequest): void {
    const stack = this.#exports.__stack_pointer as WebAssembly.Global<'i32'>;
    const { value: top } = stack;
    this.#steps = 0;
    this.#maxSteps = maxStepsFor(question, 'cpp');
    this.#memory.setInts(WATCH.fuel, FUEL);
    this.#afterCall = () => [];
    let reply: Partial<LabReply>;
    try {
      reply = this.#result(question);
    } catch (error) {
      const { file, line } = this.#fields.variables.calls.place ?? {};
      const threw = { ...thrownOf(error), line: file === this.setup.ownFile ? line : undefined };
      // A `main` may end with exit() or, if it is from an IDE, by waiting for a key to keep its window open.
      const hasEnded = threw.type === 'exit' || threw.misuse === 'input';
      reply = question.kind === 'load' && hasEnded ? {} : { threw, after: this.#afterCall() };
      // Nothing unwinds, and an empty queue that has thrown will be called again.
      stack.value = top;
      startWatch(this.#memory, this.#exports);
    }
    const steps = this.#steps + FUEL - this.#memory.int(WATCH.fuel);
    this.port.reply(JSON.stringify({ ...NO_RESULT, ...reply, fields: this.#fields.read(), steps }));
  }

  #spend(steps: number): void {
    this.#steps += steps;
    if (this.#steps > this.#maxSteps) refuse(new LabError('steps', ''));
  }

  #result(question: LabRequest): Partial<LabReply> {
    const exported = (name: string) => this.#exports[name] as (() => void) | undefined;
    if (question.kind === 'load') {
      exported('_initialize')?.();
      exported('lab_main')?.();
      return {};
    }
    if (question.kind === 'blank') {
      this.#fields.blank(question.name);
      return {};
    }
    const call = exported(exportNameOf(question));
    if (!call || question.kind === 'seek') return { isMissing: !call };

    const tools = question.args.map((argument) => toolFor(argument, refuse));
    this.#afterCall = () => tools.map(({ after }) => after());
    const methodsOf = ({ given }: { given: unknown }) => (typeof given === 'function' ? { random: given } : given);
    this.#tools = Object.assign(
      {},
      ...tools.filter((_, place) => question.args[place]?.kind !== 'value').map(methodsOf),
    );
    const { on, args } = question;
    const isMethod = question.kind === 'call' && on !== undefined;
    if (isMethod) this.#fields.addItems(args.map((argument) => (argument.kind === 'value' ? argument.value : null)));
    this.#stream = isMethod ? methodStreamOf(on, args) : [on ?? [], streamOf(args)].flat();
    this.#callee = question.name;
    this.#results = new Results();
    call();
    this.#fields.demandNoOverrun();
    const [gave = null, ...changed] = this.#results.given;
    return {
      gave,
      isVoid: this.#results.given.length === 0,
      after: this.#afterCall().map((after, place) => changed[place] ?? after),
    };
  }

  #labCalls(): Record<string, SystemCall> {
    const memory = this.#memory;
    const use = (name: string, ...args: unknown[]) => this.#tools[name]?.(...args);
    const intoCell = (name: string) => (cell: number) => memory.setInts(cell, ...(use(name) as number[]));
    return {
      take: () => this.#stream.shift(),
      number: (number) => this.#results.add(Number.isFinite(number) ? number : { repr: String(number) }),
      truth: (truth) => this.#results.add(truth !== 0),
      // C++ has no "nothing", so an empty text stands for it.
      text: (address) => this.#results.add(memory.text(address).slice(0, MAX_TEXT_LENGTH) || null),
      open: () => this.#results.open(),
      close: () => this.#results.close(),
      unfit: () => refuse(new SignatureError(`no matching member function for call to '${this.#callee}'`)),
      random: (below) => use('random', below),
      head: intoCell('head'),
      tail: intoCell('tail'),
      dequeue: intoCell('dequeue'),
      enqueue: (x, y) => use('enqueue', [x, y]),
      size: () => use('size'),
      get: (x, y) => String(use('get', x, y)).charCodeAt(0),
      put: (x, y, code) => use('put', x, y, String.fromCharCode(code & 255)),
    };
  }
}

serveLab<CppSetup>(async (setup, port) => {
  const session = new CppSession(setup, port);
  await session.instantiate();
  return { answer: (question) => session.answer(question) };
});

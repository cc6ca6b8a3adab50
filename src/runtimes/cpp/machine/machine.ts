import { WASIProcExit } from '@bjorn3/browser_wasi_shim';
import { CALL, LAYOUT, LIBRARY_SHADOW, WATCH } from '../wasm/layout.js';
import { borlandCalls } from './calls/borland.js';
import { checks } from './calls/checks.js';
import { conioCalls } from './calls/conio.js';
import { consoleOutputCalls } from './calls/console-output.js';
import { shellCalls } from './calls/shell.js';
import { systemCalls } from './calls/system.js';
import { windowsCalls } from './calls/windows.js';
import type { Waiting } from './clock.js';
import { faultOf } from './crash.js';
import { Pc, type SystemCall, type SystemCalls } from './pc.js';
import type { KeyEvent, RunConfig, Wait } from './protocol.js';
import { Recorder } from './recorder.js';
import { startWatch } from './watch.js';

/** JavaScript Promise Integration, by which WebAssembly waits for a promise. TypeScript has no types for it yet. */
interface Jspi {
  Suspending: new (call: unknown) => WebAssembly.ImportValue;
  promising(exported: unknown): () => Promise<void>;
}
const jspi = WebAssembly as unknown as Jspi;

const CALLS = [systemCalls, conioCalls, borlandCalls, consoleOutputCalls, windowsCalls, shellCalls];

/** Asked at each standstill. It gives the keys to go on with, or nothing to halt there. */
type Operator = () => KeyEvent[] | undefined;

/** Without JSPI, the only way to halt a program is to throw it away. */
class Abandoned extends Error {}

/** One run of a program, which goes from one standstill to the next. */
export class Machine {
  readonly pc: Pc;
  readonly recorder: Recorder;
  /** How many times it has stood still before this. */
  moment = -1;
  wait: Wait = { kind: 'spin' };
  /** It has halted and cannot go on. Another must be run to the same moment, with the same keys. */
  isAbandoned = false;
  #exports: WebAssembly.Exports = {};
  #goOn = (): void => void this.#start();
  #operator?: Operator;
  #onHalt?: () => void;

  private constructor(private config: RunConfig) {
    this.pc = new Pc(config);
    this.recorder = new Recorder(this.pc.memory, this.pc.terminal);
  }

  static async load(module: WebAssembly.Module, config: RunConfig): Promise<Machine> {
    const machine = new Machine(config);
    const imports = machine.#imports();
    const { exports } = await WebAssembly.instantiate(module, { env: imports, wasi_snapshot_preview1: imports });
    const { memory } = machine.pc;
    machine.#exports = exports;
    startWatch(memory, exports);
    memory.beforeWrite = exports.before_write as SystemCall;
    machine.#markLibrary();
    machine.#refuel();
    return machine;
  }

  /** On its clock: when it goes on. */
  get due(): number {
    return this.pc.clock.now + (this.wait.kind === 'sleep' ? this.wait.ms : 0);
  }

  get words(): Uint32Array {
    return new Uint32Array(this.pc.memory.source.buffer);
  }

  /** All its memory but the machine's own, and the part of the stack that is not in use. */
  get liveSpans(): [number, number][] {
    const { memory } = this.pc;
    // A function that calls no other keeps its variables just below the pointer, which it never moves.
    const stackTop = Math.min(this.#address('__stack_pointer'), memory.int(WATCH.floor));
    const spans: [number, number][] = [
      [WATCH.place, WATCH.calls + memory.int(WATCH.deepest) * CALL.bytes],
      [LAYOUT.program, this.#address('__stack_low')],
      [Math.max(this.#address('__stack_low'), stackTop), memory.view.byteLength],
    ];
    return spans.map(([start, end]) => [start >> 2, end >> 2]);
  }

  /** Runs until the operator halts it, or it ends. */
  run(keys: KeyEvent[], operator: Operator): Promise<void> {
    this.pc.keyboard.receive(keys);
    this.#operator = operator;
    return new Promise((resolve) => {
      this.#onHalt = resolve;
      this.#goOn();
    });
  }

  #address(name: string): number {
    return (this.#exports[name] as WebAssembly.Global<'i32'>).value;
  }

  #markLibrary(): void {
    const shadow = new Uint8Array(this.pc.memory.source.buffer, LAYOUT.shadow);
    shadow.fill(LIBRARY_SHADOW, LAYOUT.program >> 3, this.#address('__stack_low') >> 3);
    for (const [address, size] of this.config.globals) shadow.fill(0, address >> 3, (address + size + 7) >> 3);
  }

  async #start(): Promise<void> {
    const main = this.#exports._start as () => void;
    try {
      await (this.config.canSuspend ? jspi.promising(main) : main)();
      this.#standStill({ kind: 'exit', status: 0 });
    } catch (error) {
      if (error instanceof Abandoned) this.isAbandoned = true;
      else if (error instanceof WASIProcExit) this.#standStill({ kind: 'exit', status: error.code });
      else this.#standStill({ kind: 'crash', fault: faultOf(error) });
    }
    this.#onHalt?.();
  }

  /** Says whether to go straight on. */
  #standStill(wait: Wait): boolean {
    this.wait = wait;
    this.moment++;
    this.#refuel();
    this.recorder.noteScreen();
    const keys = this.#operator?.();
    if (keys) this.pc.keyboard.receive(keys);
    return !!keys;
  }

  /** Gives a call's result, or a promise of it if the program is halted on the way. */
  #finish(call: Waiting<unknown>): unknown {
    for (;;) {
      const { done, value } = call.next();
      if (done) {
        this.recorder.noteScreen();
        return value;
      }
      if (!this.#standStill(value)) return this.#halt().then(() => this.#finish(call));
    }
  }

  #halt(): Promise<void> {
    if (!this.config.canSuspend) throw new Abandoned();
    this.#onHalt?.();
    return new Promise((resolve) => {
      this.#goOn = resolve;
    });
  }

  #refuel(): void {
    this.pc.memory.view.setInt32(WATCH.fuel, this.pc.clock.roundsPerMs, true);
  }

  #imports(): WebAssembly.ModuleImports {
    const { pc, recorder } = this;
    const __refuel = () => {
      this.#refuel();
      return pc.clock.count();
    };
    const calls: SystemCalls[] = [...CALLS.map((make) => make(pc)), { waiting: { __refuel } }];
    const imports: WebAssembly.ModuleImports = {
      ...checks(pc.memory, () => pc.checksIndex),
      __log_is_full: () => recorder.drain(),
      __main_ends: () => recorder.noteMainEnd(),
    };
    for (const [name, call] of calls.flatMap(({ instant = {} }) => Object.entries(instant))) {
      imports[name] = (...args: number[]) => {
        const result = call(...args);
        recorder.noteScreen();
        return result;
      };
    }
    for (const [name, call] of calls.flatMap(({ waiting = {} }) => Object.entries(waiting))) {
      const finished = (...args: number[]) => this.#finish(call(...args));
      imports[name] = this.config.canSuspend ? new jspi.Suspending(finished) : finished;
    }
    return imports;
  }
}

import { WASIProcExit } from '@bjorn3/browser_wasi_shim';
import { faultOf } from '../../console/crash.js';
import { Abandoned, Machine } from '../../console/machine.js';
import type { RunConfig, Wait } from '../../console/protocol.js';
import { shellOf } from '../../console/shell.js';
import { CALL, LAYOUT, LIBRARY_SHADOW, WATCH } from '../wasm/layout.js';
import { borlandCalls } from './calls/borland.js';
import { checks } from './calls/checks.js';
import { conioCalls } from './calls/conio.js';
import { consoleOutputCalls } from './calls/console-output.js';
import { systemCalls } from './calls/system.js';
import { windowsCalls } from './calls/windows.js';
import { CppPc, type SystemCall, type SystemCalls } from './cpp-pc.js';
import { logBufferIn, startWatch } from './watch.js';

/** JavaScript Promise Integration, by which WebAssembly waits for a promise. TypeScript has no types for it yet. */
interface Jspi {
  Suspending: new (call: unknown) => WebAssembly.ImportValue;
  promising(exported: unknown): () => Promise<void>;
}
const jspi = WebAssembly as unknown as Jspi;

function shellCalls(pc: CppPc): SystemCalls {
  const shell = shellOf(pc);
  return { waiting: { system: (address) => shell(address ? pc.textAt(address) : '') } };
}

const CALLS = [systemCalls, conioCalls, borlandCalls, consoleOutputCalls, windowsCalls, shellCalls];

export interface CppConfig extends RunConfig {
  wasm: Uint8Array<ArrayBuffer>;
  /** The spans of memory that its own globals have. */
  globals: [address: number, size: number][];
}

/** One run of a compiled program. */
export class CppMachine extends Machine<CppPc> {
  #exports: WebAssembly.Exports = {};

  private constructor(private config: CppConfig) {
    const pc = new CppPc(config);
    super(pc, logBufferIn(pc.memory));
  }

  static async load(module: WebAssembly.Module, config: CppConfig): Promise<CppMachine> {
    const machine = new CppMachine(config);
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

  protected async execute(): Promise<Wait> {
    const main = this.#exports._start as () => void;
    try {
      await (this.config.canSuspend ? jspi.promising(main) : main)();
      return { kind: 'exit', status: 0 };
    } catch (error) {
      if (error instanceof Abandoned) throw error;
      if (error instanceof WASIProcExit) return { kind: 'exit', status: error.code };
      return { kind: 'crash', fault: faultOf(error) };
    }
  }

  protected override standStill(wait: Wait): boolean {
    this.#refuel();
    return super.standStill(wait);
  }

  #address(name: string): number {
    return (this.#exports[name] as WebAssembly.Global<'i32'>).value;
  }

  #markLibrary(): void {
    const shadow = new Uint8Array(this.pc.memory.source.buffer, LAYOUT.shadow);
    shadow.fill(LIBRARY_SHADOW, LAYOUT.program >> 3, this.#address('__stack_low') >> 3);
    for (const [address, size] of this.config.globals) shadow.fill(0, address >> 3, (address + size + 7) >> 3);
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
      const finished = (...args: number[]) => this.finish(call(...args));
      imports[name] = this.config.canSuspend ? new jspi.Suspending(finished) : finished;
    }
    return imports;
  }
}

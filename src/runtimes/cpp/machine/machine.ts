import { WASIProcExit } from '@bjorn3/browser_wasi_shim';
import { MAX_CALLS, MAX_MEMORY, WATCH } from '../wasm/watch.js';
import { borlandCalls } from './calls/borland.js';
import { checks } from './calls/checks.js';
import { conioCalls } from './calls/conio.js';
import { consoleOutputCalls } from './calls/console-output.js';
import { shellCalls } from './calls/shell.js';
import { systemCalls } from './calls/system.js';
import { windowsCalls } from './calls/windows.js';
import { faultOf } from './crash.js';
import { Pc } from './pc.js';
import type { KeyEvent, RunConfig, Wait } from './protocol.js';

/** JavaScript Promise Integration, by which WebAssembly waits for a promise. TypeScript has no types for it yet. */
interface Jspi {
  Suspending: new (call: unknown) => WebAssembly.ImportValue;
  promising(exported: unknown): () => Promise<void>;
}
const jspi = WebAssembly as unknown as Jspi;

const CALLS = [systemCalls, conioCalls, borlandCalls, consoleOutputCalls, windowsCalls, shellCalls];

/** One run of a program, which goes from one standstill to the next. */
export class Machine {
  readonly pc: Pc;
  /** How many times it has stood still before this. */
  moment = -1;
  wait: Wait = { kind: 'spin' };
  #exports: WebAssembly.Exports = {};
  #goOn = () => this.#start();
  #onStandstill?: () => void;

  private constructor(config: RunConfig) {
    this.pc = new Pc(config, (wait) => this.#standStill(wait));
  }

  static async load(config: RunConfig): Promise<Machine> {
    const machine = new Machine(config);
    const imports = machine.#imports();
    const { instance } = await WebAssembly.instantiate(config.wasm, { env: imports, wasi_snapshot_preview1: imports });
    machine.#exports = instance.exports;
    machine.pc.memory.source = instance.exports.memory as WebAssembly.Memory;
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

  /** All its memory but the part of the stack that is not in use. */
  get liveSpans(): [number, number][] {
    const wordAt = (name: string) => (this.#exports[name] as WebAssembly.Global<'i32'>).value >> 2;
    // A function that calls no other keeps its variables just below the pointer, which it never moves.
    const stackTop = Math.max(wordAt('__stack_low'), Math.min(wordAt('__stack_pointer'), this.#lowestFrame() >> 2));
    return [
      [0, wordAt('__stack_low')],
      [stackTop, this.words.length],
    ];
  }

  /** Runs to the next standstill. */
  resume(keys: KeyEvent[]): Promise<void> {
    this.pc.keyboard.receive(keys);
    return new Promise((resolve) => {
      this.#onStandstill = resolve;
      this.#goOn();
    });
  }

  #lowestFrame(): number {
    const { memory } = this.pc;
    const depth = Math.min(memory.int(WATCH.depth), MAX_CALLS);
    return (depth > 0 && memory.int(WATCH.calls + (depth - 1) * WATCH.callBytes + 4)) || MAX_MEMORY;
  }

  #start(): void {
    const endOf = (error: unknown): Wait =>
      error instanceof WASIProcExit ? { kind: 'exit', status: error.code } : { kind: 'crash', fault: faultOf(error) };
    void jspi
      .promising(this.#exports._start)()
      .then((): Wait => ({ kind: 'exit', status: 0 }), endOf)
      .then((end) => this.#standStill(end));
  }

  #standStill(wait: Wait): Promise<void> {
    this.wait = wait;
    this.moment++;
    // What is left of the fuel would make an idle program's memory seem to change.
    this.#refuel();
    this.#onStandstill?.();
    return new Promise((resolve) => {
      this.#goOn = resolve;
    });
  }

  #refuel(): void {
    this.pc.memory.setInts(WATCH.fuel, this.pc.platform.roundsPerMs);
  }

  #imports(): WebAssembly.ModuleImports {
    const { pc } = this;
    const __refuel = () => {
      this.#refuel();
      return pc.clock.count();
    };
    const calls = [
      ...CALLS.map((make) => make(pc)),
      { instant: checks(pc.memory, () => pc.checksIndex), waiting: { __refuel } },
    ];
    const instant = calls.flatMap((each) => Object.entries(each.instant ?? {}));
    const waiting = calls.flatMap((each) => Object.entries(each.waiting ?? {}));
    return Object.fromEntries([...instant, ...waiting.map(([name, call]) => [name, new jspi.Suspending(call)])]);
  }
}

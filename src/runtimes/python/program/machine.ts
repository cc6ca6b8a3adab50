import type { PyodideAPI } from 'pyodide';
import { COST, type Waiting } from '../../console/clock.js';
import { Crash, faultOf } from '../../console/crash.js';
import { readLine } from '../../console/line-input.js';
import { Abandoned, Machine } from '../../console/machine.js';
import { Pc } from '../../console/pc.js';
import type { Wait } from '../../console/protocol.js';
import { shellOf } from '../../console/shell.js';
import { LINES_PER_MS } from '../limits.js';
import { CopiedMemory } from './copied-memory.js';
import { HOME, type ProgramDisk } from './disk.js';
import type { PythonConfig } from './protocol.js';

/** However slow the computer, a program may run so many lines without a wait. */
const LEAST_BUSY_LINES = 1_000_000;

/** One run of a Python script. */
export class PythonMachine extends Machine {
  #memory: CopiedMemory;
  /** Why the program must stop. An error that passed through Python could be caught there, so it is kept here. */
  #interruption?: unknown;

  constructor(
    private pyodide: PyodideAPI,
    private disk: ProgramDisk,
    private config: PythonConfig,
  ) {
    const memory = new CopiedMemory();
    super(new Pc(config, () => memory.place), memory);
    this.#memory = memory;
    this.pc.clock.leastBusyMs = LEAST_BUSY_LINES / LINES_PER_MS;
  }

  get words(): Uint32Array {
    return this.#memory.words;
  }

  get liveSpans(): [number, number][] {
    return [[0, this.words.length]];
  }

  protected async execute(): Promise<Wait> {
    const { sources, script, files, seed, canSuspend } = this.config;
    const inHome = <T>([path, content]: [string, T]): [string, T] => [HOME + path, content];
    const [code, data] = [sources.map(inHome), Object.entries(files).map(inHome)];
    this.disk.fill([...code, ...data]);
    // `datetime` reads the date from here.
    Date.now = () => Math.floor(seed * 1000 + this.pc.clock.now);

    const question = JSON.stringify({ sources: code, script: HOME + script, data: data.map(([path]) => path), seed });
    const { run } = this.pyodide.pyimport('stepper.session');
    try {
      const ending: string = await (canSuspend
        ? run.callPromising(this.#host(), question)
        : run(this.#host(), question));
      if (this.disk.isFull) this.#interruption ??= new Crash({ kind: 'disk' });
      if (!this.#interruption) return JSON.parse(ending) as Wait;
    } catch (error) {
      // Python itself has died, as it does when the browser's own stack runs out.
      this.#interruption ??= error;
    }
    if (this.#interruption instanceof Abandoned) throw this.#interruption;
    return { kind: 'crash', fault: faultOf(this.#interruption) };
  }

  /** What stepper/console.py calls. */
  #host(): object {
    const { pc, recorder } = this;
    const shell = shellOf(pc);
    return {
      columns: pc.platform.cols,
      rows: pc.platform.rows,
      log: (writes: Int32Array) => {
        if (this.#interruption) return;
        this.#memory.apply(writes);
        recorder.drain();
      },
      print: (text: string) => this.#call(() => this.#print(text)),
      count: () => this.#wait(this.#count()),
      sleep: (ms: number) => this.#wait(pc.sleep(ms)),
      system: (commands: string) => this.#wait(shell(commands)),
      readClock: () => this.#wait(pc.readClock()),
      readDate: () => this.#wait(pc.readDate()),
      readLine: () => this.#wait(this.#readLine()),
    };
  }

  /** `print` writes each of its arguments by itself, so it is the lines that take time. */
  #print(text: string): true {
    const { clock, terminal, printers } = this.pc;
    clock.spend(COST.character * text.length + (text.includes('\n') ? COST.write : 0));
    clock.did.draw = true;
    terminal.print(text, printers.standard);
    this.recorder.noteScreen();
    return true;
  }

  *#count(): Waiting {
    // The copy does not hold all that there is, such as an iterator, so a loop that changes nothing in it may still end.
    this.pc.clock.did.lookOutside = true;
    for (const wait of this.pc.clock.count()) yield wait.kind === 'spin' ? { ...wait, isComputing: true } : wait;
  }

  *#readLine(): Waiting<string> {
    return new TextDecoder().decode(yield* readLine(this.pc));
  }

  #wait(call: Waiting<unknown>): unknown {
    return this.#call(() => {
      const result = this.finish(call);
      return result instanceof Promise ? result.then((value) => value ?? true, this.#interrupt) : (result ?? true);
    });
  }

  /** Gives undefined if the program is to stop. */
  #call(act: () => unknown): unknown {
    if (this.disk.isFull) this.#interrupt(new Crash({ kind: 'disk' }));
    try {
      return this.#interruption ? undefined : act();
    } catch (error) {
      return this.#interrupt(error);
    }
  }

  #interrupt = (error: unknown): undefined => {
    this.#interruption ??= error;
  };
}

import type { Waiting } from './clock.js';
import type { Pc } from './pc.js';
import type { KeyEvent, Wait } from './protocol.js';
import { type LogBuffer, Recorder } from './recorder.js';

/** Asked at each standstill. It gives the keys to go on with, or nothing to halt there. */
type Operator = () => KeyEvent[] | undefined;

/** Without JSPI, the only way to halt a program is to throw it away. */
export class Abandoned extends Error {}

/** One run of a program, which goes from one standstill to the next. */
export abstract class Machine<Computer extends Pc = Pc> {
  readonly recorder: Recorder;
  /** How many times it has stood still before this. */
  moment = -1;
  wait: Wait = { kind: 'spin' };
  /** It has halted and cannot go on. Another must be run to the same moment, with the same keys. */
  isAbandoned = false;
  #goOn = (): void => void this.#start();
  #operator?: Operator;
  #onHalt?: () => void;

  constructor(
    readonly pc: Computer,
    log: LogBuffer,
  ) {
    this.recorder = new Recorder(log, pc.terminal);
  }

  /** On its clock: when it goes on. */
  get due(): number {
    return this.pc.clock.now + (this.wait.kind === 'sleep' ? this.wait.ms : 0);
  }

  /** The memory in which the page finds its variables, and the spans of those words that matter. */
  abstract get words(): Uint32Array;
  abstract get liveSpans(): [start: number, end: number][];

  /** Runs until the operator halts it, or it ends. */
  run(keys: KeyEvent[], operator: Operator): Promise<void> {
    this.pc.keyboard.receive(keys);
    this.#operator = operator;
    return new Promise((resolve) => {
      this.#onHalt = resolve;
      this.#goOn();
    });
  }

  /** Runs the program from its start, and says how it has ended. @throws Abandoned. */
  protected abstract execute(): Promise<Wait>;

  /** Gives a call's result, or a promise of it if the program is halted on the way. @throws Abandoned. */
  protected finish<Result>(call: Waiting<Result>): Result | Promise<Result> {
    for (;;) {
      const step = call.next();
      if (step.done) {
        this.recorder.noteScreen();
        return step.value;
      }
      if (!this.standStill(step.value)) return this.#halt().then(() => this.finish(call));
    }
  }

  /** Says whether to go straight on. */
  protected standStill(wait: Wait): boolean {
    this.wait = wait;
    this.moment++;
    this.recorder.noteScreen();
    const keys = this.#operator?.();
    if (keys) this.pc.keyboard.receive(keys);
    return !!keys;
  }

  async #start(): Promise<void> {
    try {
      this.standStill(await this.execute());
    } catch (error) {
      if (!(error instanceof Abandoned)) throw error;
      this.isAbandoned = true;
    }
    this.#onHalt?.();
  }

  #halt(): Promise<void> {
    if (!this.pc.config.canSuspend) throw new Abandoned();
    this.#onHalt?.();
    return new Promise((resolve) => {
      this.#goOn = resolve;
    });
  }
}

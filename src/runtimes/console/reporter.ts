// Runs a machine as the page asks, and tells what has changed at each tick.
import type { Machine } from './machine.js';
import { Mirror } from './mirror.js';
import { hasEnded, type KeyEvent, type MachineReply, type MachineRequest, type Past, type Tick } from './protocol.js';

/** An answer is given after this long at most, so that the page can show it, and knows that the worker lives. */
const TURN_MS = 100;
/** A spin that draws nothing still ends a tick this often, so that its variables can be seen to change. */
const MAX_TICK_MS = 1000;

export class Reporter {
  #cells: Mirror;
  #memory: Mirror;
  #lastTickAt = 0;
  #lastDisplay = '';
  #isIdle = false;

  /** By the moment at which they were given. */
  #keys: Past['keys'];
  /** The moment of the latest tick, and that at which the run stands. The machine may have yet to reach them. */
  #tickMoment: number;
  #moment: number;

  private constructor(
    private load: () => Promise<Machine>,
    private machine: Machine,
    past?: Past,
  ) {
    this.#cells = new Mirror(past?.cells);
    this.#memory = new Mirror(past?.memory);
    this.#keys = past?.keys ?? new Map();
    this.#tickMoment = past?.moment ?? -1;
    this.#moment = this.#tickMoment;
  }

  /** `load` gives the program afresh, ready to run. */
  static async start(load: () => Promise<Machine>, past?: Past): Promise<Reporter> {
    return new Reporter(load, await load(), past);
  }

  async answer({ keys, ticks: wanted, time, checksIndex }: MachineRequest): Promise<MachineReply> {
    if (this.machine.isAbandoned) this.machine = await this.load();
    const { machine } = this;
    const start = performance.now();
    let deadline = start + TURN_MS;
    const reply: MachineReply = { ticks: [], due: 0, isIdle: false };
    let given = keys;

    const goOn = (): KeyEvent[] | undefined => {
      const tick = this.#report(given.length > 0);
      if (tick) reply.ticks.push(tick);
      given = [];
      this.#moment = machine.moment;
      const isStuck = this.#isIdle && (machine.wait.kind !== 'sleep' || time < Infinity);
      // Without JSPI, a halt only to show how far it has come would double the work. Its own limit ends it in time.
      const mayHalt = machine.pc.config.canSuspend || !(machine.wait.kind === 'spin' && machine.wait.isComputing);
      const isLate = mayHalt && (machine.due > time || performance.now() > deadline);
      const isDone = isStuck || reply.ticks.length >= wanted || isLate;
      return isDone || !this.#canGoOn([]) ? undefined : [];
    };
    const giveKeys = (): KeyEvent[] | undefined => {
      reply.keysAt = machine.moment;
      if (keys.length > 0) this.#keys.set(machine.moment, keys);
      machine.pc.checksIndex = checksIndex;
      // The longer it took to get here, the longer it is worth staying.
      deadline += performance.now() - start;
      return this.#canGoOn(keys) ? keys : undefined;
    };
    const operator = (): KeyEvent[] | undefined => {
      if (reply.keysAt !== undefined) return goOn();
      if (machine.moment === this.#tickMoment && !machine.recorder.isOn) this.#startRecording();
      if (machine.moment >= this.#moment || hasEnded(machine.wait)) return giveKeys();
      // The past is known to have gone through, with the checks or without them.
      machine.pc.checksIndex = false;
      const mustAnswer = machine.pc.config.canSuspend && performance.now() > deadline;
      return mustAnswer ? undefined : (this.#keys.get(machine.moment) ?? []);
    };

    const first = operator();
    if (first) await machine.run(first, operator);
    const hasArrived = reply.keysAt !== undefined;
    return { ...reply, due: machine.due, isIdle: hasArrived && (this.#isIdle || !this.#canGoOn([])) };
  }

  #canGoOn(keys: KeyEvent[]): boolean {
    const { wait } = this.machine;
    return !hasEnded(wait) && wait.kind !== 'ever' && (wait.kind !== 'key' || keys.length > 0);
  }

  #startRecording(): void {
    const { recorder, due, pc } = this.machine;
    recorder.start();
    this.#lastTickAt = due;
    this.#lastDisplay = this.#tickMoment < 0 ? '' : JSON.stringify(pc.terminal.display);
  }

  /** Undefined for a moment that is only more of the same wait. */
  #report(hadKeys: boolean): Tick | undefined {
    const { wait, moment, due, pc, words, liveSpans } = this.machine;
    const { display, active } = pc.terminal;
    const cells = this.#cells.compare(active.cells);
    const memory = this.#memory.compare(words, liveSpans);
    const displayText = JSON.stringify(display);

    // With the same memory and no news from outside, it can only do the same again.
    const looksTheSame = cells.length === 0 && displayText === this.#lastDisplay;
    const isSame = looksTheSame && memory.length === 0 && !pc.clock.did.lookOutside;
    this.#isIdle = isSame && !hadKeys && (wait.kind === 'spin' || pc.clock.did.poll);

    const hasTakenKey = hadKeys && memory.length > 0 && !pc.keyboard.hasTyped && wait.kind === 'spin';
    const isQuietSpin = wait.kind === 'spin' && looksTheSame && !hasTakenKey && due - this.#lastTickAt < MAX_TICK_MS;
    if (isQuietSpin || (isSame && (wait.kind === 'key' || wait.kind === 'spin'))) return undefined;

    this.#cells.apply(cells);
    this.#memory.apply(memory);
    this.#lastTickAt = due;
    this.#lastDisplay = displayText;
    this.#tickMoment = moment;
    return { wait, moment, due, display, cells, memory, ...this.machine.recorder.take() };
  }
}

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

  constructor(
    private machine: Machine,
    private past?: Past,
  ) {
    this.#cells = new Mirror(past?.cells);
    this.#memory = new Mirror(past?.memory);
  }

  async answer({ keys, ticks: wanted, time, checksIndex }: MachineRequest): Promise<MachineReply> {
    const { machine } = this;
    const deadline = performance.now() + TURN_MS;
    await this.#catchUp(deadline);
    if (this.past) return { ticks: [], due: machine.due, isIdle: false };

    const ticks: Tick[] = [];
    const keysAt = machine.moment;
    machine.pc.checksIndex = checksIndex;
    let given = keys;
    while (this.#canGoOn(given)) {
      await machine.resume(given);
      const tick = this.#report(given.length > 0);
      if (tick) ticks.push(tick);
      given = [];
      const isStuck = this.#isIdle && (machine.wait.kind !== 'sleep' || time < Infinity);
      if (isStuck || ticks.length >= wanted || machine.due > time || performance.now() > deadline) break;
    }
    return { ticks, keysAt, due: machine.due, isIdle: this.#isIdle || !this.#canGoOn([]) };
  }

  #canGoOn(keys: KeyEvent[]): boolean {
    const { wait } = this.machine;
    return !hasEnded(wait) && wait.kind !== 'ever' && (wait.kind !== 'key' || keys.length > 0);
  }

  async #catchUp(deadline: number): Promise<void> {
    const { machine, past } = this;
    if (!past) return;
    // The past is known to have gone through, with the check or without it.
    machine.pc.checksIndex = false;
    while (machine.moment < past.moment && !hasEnded(machine.wait)) {
      if (performance.now() > deadline) return;
      await machine.resume(past.keys.get(machine.moment) ?? []);
    }
    this.past = undefined;
    this.#lastTickAt = machine.due;
    this.#lastDisplay = JSON.stringify(machine.pc.terminal.display);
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
    return { wait, moment, due, display, cells, memory };
  }
}

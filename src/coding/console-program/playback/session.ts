// One run of a program: its history, its keys, and the worker that makes more ticks.
import {
  type CrashReason,
  hasEnded,
  type KeyEvent,
  type MachineAnswer,
  type MachineReply,
  type MachineRequest,
  type RunConfig,
} from '../../../runtimes/console/protocol.js';
import { RunUnavailableError, WorkerTimeoutError } from '../../../runtimes/sandbox/run-unavailable-error.js';
import type { WorkerChannel } from '../../../runtimes/sandbox/worker-channel.js';
import type { StructureFinder } from '../../structures/finder.js';
import type { History } from './history.js';

/** The machine stops a program that is busy for ten seconds. This is for a loop inside the library, where it cannot. */
const SILENT_SECONDS = 15;
const ALL_KEYS_UP: KeyEvent = { isDown: false };

const isOverrun = (fault: CrashReason) =>
  fault.kind === 'raised'
    ? fault.detail.startsWith('IndexError')
    : ['index', 'container', 'outside'].includes(fault.kind);

export type MachineChannel = WorkerChannel<MachineRequest, MachineAnswer>;

export interface MachineWorkers {
  start(): Promise<MachineChannel>;
  /** Whether one that has begun a run can be given another. */
  canStartOver: boolean;
}

export class ProgramSession {
  checksIndex = true;
  /** Whether it is a game, or has slept. One that only ever waits for keys has no ticks worth stepping by. */
  isTimed = false;
  /** Whether it has waited for a single key, and not only for lines. */
  readsKeys = false;
  /** Given to the program when it next goes on. */
  waitingKeys: KeyEvent[] = [];
  /** Why the worker has gone. Going on from any tick starts another. */
  failure?: RunUnavailableError;
  #worker?: Promise<MachineChannel>;
  /** By the moment at which they were given. */
  #keys = new Map<number, KeyEvent[]>();
  /** The worker's latest answer. Absent while the worker is not at the history's end. */
  #latest?: MachineReply;
  /** Changes whenever the future is dropped, so that an answer that is on its way is dropped too. */
  #branch = 0;

  constructor(
    readonly config: RunConfig,
    readonly history: History,
    private finder: StructureFinder,
    private workers: MachineWorkers,
  ) {}

  /** Whether the worker has yet to reach the history's end. */
  get isCatchingUp(): boolean {
    return this.#latest?.keysAt === undefined;
  }

  get isInPast(): boolean {
    return this.history.position < this.history.last;
  }

  /** On the program's clock: when what is on show comes to an end. */
  get due(): number {
    return (this.isInPast ? undefined : this.#latest?.due) ?? this.history.tick.due;
  }

  get hasEnded(): boolean {
    const { wait } = this.history.tick;
    if (this.history.isBeforeLine) return false;
    return hasEnded(wait) || wait.kind === 'ever' || (!this.isInPast && !!this.failure);
  }

  /** Whether nothing would come of running it now. */
  get isIdle(): boolean {
    if (this.hasEnded) return true;
    return !this.isInPast && this.waitingKeys.length === 0 && !!this.#latest?.isIdle;
  }

  /** Those that have led to the tick on show. */
  get keysSoFar(): KeyEvent[] {
    const { moment } = this.history.tick;
    return [...this.#keys].flatMap(([given, keys]) => (given < moment ? keys : []));
  }

  /** A key that goes down in the past begins another future. */
  press(event: KeyEvent): void {
    if (this.isInPast && event.isDown) this.dropFuture();
    if (this.isInPast) this.waitingKeys = [ALL_KEYS_UP];
    else if (!this.hasEnded) this.waitingKeys.push(event);
  }

  /** Keys that wait for one tick are not for an earlier one. None of them must stay down for that. */
  seek(tick: number): void {
    if (tick < this.history.position && this.waitingKeys.length > 0) this.waitingKeys = [ALL_KEYS_UP];
    this.history.seek(tick);
  }

  /** Whatever was held then is not held now. */
  dropFuture(): void {
    this.#branchOff([ALL_KEYS_UP]);
  }

  /** Drops the future, but gives the program the keys again that led into it. */
  redoFuture(): void {
    const { moment } = this.history.tick;
    this.#branchOff([...this.#keys].flatMap(([given, keys]) => (given >= moment ? keys : [])));
  }

  /** Adds to the history's end: so many ticks at most, and none that begins after `time`. It may add none. */
  async extend(ticks: number, time = Infinity): Promise<void> {
    const branch = this.#branch;
    const keys = this.waitingKeys.splice(0);
    const question = { ...this.#restart(), keys, ticks, time, checksIndex: this.checksIndex };
    const answer = await this.#ask(question);
    if (branch !== this.#branch || !answer) return;

    this.#latest = answer;
    if (answer.keysAt === undefined) this.waitingKeys.unshift(...keys);
    else if (keys.length > 0) this.#keys.set(answer.keysAt, keys);
    this.history.append(answer.ticks, this.finder);
    for (const { wait } of answer.ticks) {
      this.isTimed ||= wait.kind === 'sleep' || this.config.drawsScreen;
      this.readsKeys ||= wait.kind === 'key' && !wait.isForLine;
      this.finder.hasOverrun = wait.kind === 'crash' && isOverrun(wait.fault);
    }
  }

  /** Frees the worker. The history stays, and the run can go on. */
  release(): void {
    this.#stopWorker();
    this.#leaveWorker();
  }

  #stopWorker(): void {
    void this.#worker?.then(
      (worker) => worker.stop(),
      () => undefined,
    );
    this.#worker = undefined;
  }

  #branchOff(keys: KeyEvent[]): void {
    if (!this.workers.canStartOver) this.#stopWorker();
    this.finder.forgetFrom(this.history.dropFuture());
    this.#leaveWorker();
    this.failure = undefined;
    this.waitingKeys = keys;
  }

  #leaveWorker(): void {
    this.#branch++;
    this.#latest = undefined;
  }

  /** A suspended program cannot be copied, so the way to an earlier tick is to run it again with the same keys. */
  #restart(): Pick<MachineRequest, 'config' | 'past'> {
    const { history, config } = this;
    if (this.#latest) return {};
    if (history.last < 0) return { config };
    const { moment } = history.ticks.at(history.last);
    for (const given of this.#keys.keys()) if (given >= moment) this.#keys.delete(given);
    return { config, past: { ...history.lastImage(), moment, keys: new Map(this.#keys) } };
  }

  async #ask(question: MachineRequest): Promise<MachineReply | undefined> {
    const branch = this.#branch;
    this.#worker ??= this.workers.start();
    try {
      const answer = await (await this.#worker).ask(question, SILENT_SECONDS * 1000);
      if ('error' in answer) throw new RunUnavailableError('startFailed', answer);
      return answer;
    } catch (error) {
      if (branch !== this.#branch) return undefined;
      this.release();
      this.failure =
        error instanceof RunUnavailableError ? error : new RunUnavailableError('programSilent', { n: SILENT_SECONDS });
      if (!(error instanceof RunUnavailableError || error instanceof WorkerTimeoutError)) throw error;
      return undefined;
    }
  }
}

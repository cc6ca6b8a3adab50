// Plays a program in real time, and steps it. The ticks in its history are replayed; later ones come from its worker.
import type { KeyEvent } from '../../../runtimes/console/protocol.js';
import type { History } from './history.js';
import { JobQueue } from './job-queue.js';
import type { LineGoal, LineGoals } from './line-goals.js';
import { ProgramClock } from './program-clock.js';
import type { ProgramSession } from './session.js';

/** A program that sleeps for less than this is given several ticks at a time. */
const MIN_TIMER_MS = 10;
/** Play that has fallen further behind than this does not hurry to catch up. */
const MAX_LAG_MS = 100;
/** A wait for a key takes no time on the program's clock, but in a replay it must last long enough to be seen. */
const REPLAYED_KEY_MS = 300;

/** A worker that takes longer than this to answer is seen to be busy. */
const SLOW_MS = 300;

export class ProgramPlayer {
  isPlaying = false;
  #isHidden = false;
  #clock = new ProgramClock();
  #timer?: ReturnType<typeof setTimeout>;
  /** The worker answers one request at a time, so whatever needs it waits here. */
  #jobs = new JobQueue(() => this.#update());
  #queuedSteps = 0;
  #isWorkerSlow = false;
  #onComputed: (() => void)[] = [];
  /** A move by lines that has come to a wait for a key. It goes on as the keys come. */
  #waitingGoal?: LineGoal;
  /** Aborted by the next Play or Pause, which ends whatever is still under way. */
  #command = new AbortController();

  constructor(
    readonly session: ProgramSession,
    readonly goals: LineGoals,
    private onChange: () => void,
  ) {}

  /** Whether a move by lines has stopped where the program waits for a key. */
  get needsKeys(): boolean {
    return !!this.#waitingGoal;
  }

  /** Whether the program is running by itself, and is no game. */
  get isBusy(): boolean {
    const { isIdle, history, config } = this.session;
    const isRunning = this.isPlaying && !isIdle && history.tick.wait.kind !== 'key';
    return this.#isWorkerSlow || (isRunning && !config.drawsScreen);
  }

  /** Resolves once it is paused, or has come to a real wait or to its end. */
  get computed(): Promise<void> {
    return this.#isComputing ? new Promise((resolve) => this.#onComputed.push(resolve)) : Promise.resolve();
  }

  get speed(): number {
    return this.#clock.speed;
  }

  set speed(speed: number) {
    this.#clock.speed = speed;
    this.#update();
  }

  /** Nobody can play a game that is out of sight, so it waits. */
  set isHidden(isHidden: boolean) {
    if (isHidden === this.#isHidden) return;
    this.#isHidden = isHidden;
    this.#restartCurrentWait();
    this.#update();
  }

  play(): void {
    if (this.isPlaying) return;
    const { history } = this.session;
    const isStopped = history.isBeforeLine && !this.#playTo(history.position);
    this.#restartCurrentWait();
    this.#setPlaying(!isStopped);
  }

  /** Plays from the first tick, which has been run already, unless a breakpoint lies in it. */
  begin(): void {
    const { session, goals } = this;
    if (goals.breakpoints.size > 0) session.history.seekLine(1);
    if (session.history.isBeforeLine && goals.isAtBreakpoint()) this.pause();
    else this.play();
  }

  /** Goes from the first line to a goal, and pauses there. */
  async beginAt(goal: LineGoal): Promise<void> {
    this.jump((history) => history.seekLine(1));
    if (!goal.isReached()) await this.stepLines(() => goal);
  }

  pause(): void {
    this.#setPlaying(false);
  }

  press(events: KeyEvent[]): void {
    const { session } = this;
    const wasWaitingForKey = session.isIdle || (session.isInPast && session.history.tick.wait.kind === 'key');
    for (const event of events) session.press(event);
    // The time that the user took is not the program's to make up.
    if (wasWaitingForKey) this.#clock.now = session.due;
    const goal = this.#waitingGoal;
    if (goal) void this.stepLines(() => goal);
    this.#update();
  }

  /** Ticks in the history are reached at once. Beyond them, it stops early if the program ends or waits for a key. */
  step(ticks: number): Promise<void> {
    const { position, last } = this.session.history;
    return this.#addStep(position + ticks <= last, (signal) => this.#moveBy(ticks, signal));
  }

  /** The same by lines. The goal is asked for when this step's turn comes. */
  stepLines(goalOf: () => LineGoal): Promise<void> {
    return this.#addStep(false, (signal) => this.#moveTo(goalOf(), signal));
  }

  /** Pauses, and goes straight to a place in the history. */
  jump(go: (history: History) => void): void {
    this.pause();
    go(this.session.history);
    this.onChange();
  }

  get #isComputing(): boolean {
    const { wait } = this.session.history.tick;
    return this.isPlaying && wait.kind === 'spin' && !!wait.isComputing;
  }

  async #extend(ticks: number, time?: number): Promise<void> {
    const timer = setTimeout(() => {
      this.#isWorkerSlow = true;
      this.onChange();
    }, SLOW_MS);
    await this.session.extend(ticks, time).finally(() => clearTimeout(timer));
    this.#isWorkerSlow = false;
  }

  /** Steps add up, so none may overtake one that is queued. */
  #addStep(needsNoWorker: boolean, move: (signal: AbortSignal) => Promise<void>): Promise<void> {
    if (this.isPlaying) this.pause();
    const { signal } = this.#command;
    this.#waitingGoal = undefined;
    if (this.#queuedSteps === 0 && needsNoWorker) return move(signal);
    this.#queuedSteps++;
    return this.#jobs.add(() => move(signal)).finally(() => this.#queuedSteps--);
  }

  async #moveTo({ direction, isReached }: LineGoal, signal: AbortSignal): Promise<void> {
    const { session } = this;
    while (!signal.aborted) {
      const hasArrived = session.history.moveUntil(direction, isReached);
      const isStuck = !hasArrived && direction > 0 && !this.#hasMoreTicks;
      if (isStuck && !session.hasEnded) this.#waitingGoal = { direction, isReached };
      this.onChange();
      if (hasArrived || isStuck || direction < 0) return;
      await this.#extend(1);
    }
  }

  /** Goes on to the end of a tick, and says whether it got there. At a breakpoint it pauses. */
  #playTo(tick: number): boolean {
    const { history } = this.session;
    const isStopped = this.goals.breakpoints.size > 0 && history.moveUntil(1, this.goals.isAtBreakpoint, tick);
    if (isStopped) this.pause();
    else history.seek(tick);
    return !isStopped;
  }

  #setPlaying(isPlaying: boolean): void {
    this.#command.abort();
    this.#command = new AbortController();
    this.#waitingGoal = undefined;
    this.isPlaying = isPlaying;
    this.#update();
  }

  /** Goes as far as the history reaches, and has the worker add to it until the target is there. */
  async #moveBy(ticks: number, signal: AbortSignal): Promise<void> {
    const { session } = this;
    // From inside a tick, the first step forward is to its end.
    const target = session.history.position + ticks - Number(ticks > 0 && session.history.isBeforeLine);
    while (!signal.aborted && ticks !== 0) {
      session.seek(target);
      this.onChange();
      if (session.history.position >= target || signal.aborted || !this.#hasMoreTicks) return;
      await this.#extend(target - session.history.position);
    }
  }

  /** A program that is idle in a loop with a sleep in it still has ticks. */
  get #hasMoreTicks(): boolean {
    const { isIdle, hasEnded, history } = this.session;
    return !isIdle || (!hasEnded && history.tick.wait.kind === 'sleep');
  }

  /** Sets the clock back to the start of the current tick's wait, so that the tick is shown for its whole duration. */
  #restartCurrentWait(): void {
    const { due, history, isInPast } = this.session;
    const { wait } = history.tick;
    const keyMs = wait.kind === 'key' && !wait.isForLine && isInPast ? REPLAYED_KEY_MS : 0;
    this.#clock.now = due - (wait.kind === 'sleep' ? wait.ms : keyMs);
  }

  /** After any change: sets the timer for the next tick, if there is to be one, and has the element drawn again. */
  #update(): void {
    const { session } = this;
    clearTimeout(this.#timer);
    if (session.hasEnded) this.isPlaying = false;
    if (!this.#isComputing) for (const resolve of this.#onComputed.splice(0)) resolve();
    const isWanted = !this.#isHidden || this.#isComputing;
    if (this.isPlaying && isWanted && !session.isIdle && this.#jobs.isEmpty) {
      // A worker that is running the program again, to reach the end of the history, is not kept waiting.
      const isUrgent = session.isCatchingUp && !session.isInPast;
      const ms = isUrgent ? 0 : Math.max(MIN_TIMER_MS, this.#clock.realMsUntil(session.due));
      this.#timer = setTimeout(() => void this.#jobs.add(() => this.#playDueTicks()), ms);
    }
    this.onChange();
  }

  async #playDueTicks(): Promise<void> {
    const { due, isInPast } = this.session;
    if (this.#clock.realMsUntil(due) < -MAX_LAG_MS) this.#clock.now = due;
    if (isInPast) this.#replayUntil(this.#clock.now);
    else await this.#runUntil(this.#clock.now);
  }

  /** It goes on by at least one tick, and never past a wait for a key. */
  #replayUntil(time: number): void {
    const { session } = this;
    const { history } = session;
    const waitsForKey = () => history.tick.wait.kind === 'key';
    while (this.#playTo(history.position + 1) && session.isInPast && session.due <= time && !waitsForKey());
    if (waitsForKey()) this.#restartCurrentWait();
  }

  async #runUntil(time: number): Promise<void> {
    const { session } = this;
    const { signal } = this.#command;
    const wasCatchingUp = session.isCatchingUp;
    await this.#extend(Infinity, time);
    if (wasCatchingUp) this.#restartCurrentWait();
    // After a pause, the new ticks stay in the history without being shown.
    if (!signal.aborted) this.#playTo(session.history.last);
  }
}

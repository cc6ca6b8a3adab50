// Plays a program in real time, and steps it. The ticks in its history are replayed; later ones come from its worker.
import type { KeyEvent } from '../../../runtimes/cpp/machine/protocol.js';
import { JobQueue } from './job-queue.js';
import { ProgramClock } from './program-clock.js';
import type { ProgramSession } from './session.js';

/** A program that sleeps for less than this is given several ticks at a time. */
const MIN_TIMER_MS = 10;
/** Play that has fallen further behind than this does not hurry to catch up. */
const MAX_LAG_MS = 100;
/** A wait for a key takes no time on the program's clock, but in a replay it must last long enough to be seen. */
const REPLAYED_KEY_MS = 300;

export class ProgramPlayer {
  isPlaying = false;
  #isHidden = false;
  #clock = new ProgramClock();
  #timer?: ReturnType<typeof setTimeout>;
  /** The worker answers one request at a time, so whatever needs it waits here. */
  #jobs = new JobQueue(() => this.#update());
  #queuedSteps = 0;
  /** Aborted by the next Play or Pause, which ends whatever is still under way. */
  #command = new AbortController();

  constructor(
    readonly session: ProgramSession,
    private onChange: () => void,
  ) {}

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
    this.#restartCurrentWait();
    this.#setPlaying(true);
  }

  pause(): void {
    this.#setPlaying(false);
  }

  press(event: KeyEvent): void {
    const { session } = this;
    const wasWaitingForKey = session.isIdle || (session.isInPast && session.history.tick.wait.kind === 'key');
    session.press(event);
    // The time that the user took is not the program's to make up.
    if (wasWaitingForKey) this.#clock.now = session.due;
    this.#update();
  }

  /** Ticks in the history are reached at once. Beyond them, it stops early if the program ends or waits for a key. */
  step(ticks: number): Promise<void> {
    if (this.isPlaying) this.pause();
    const { signal } = this.#command;
    const { position, last } = this.session.history;
    // Steps add up, so none may overtake one that is queued.
    if (this.#queuedSteps === 0 && position + ticks <= last) return this.#moveBy(ticks, signal);
    this.#queuedSteps++;
    return this.#jobs.add(() => this.#moveBy(ticks, signal)).finally(() => this.#queuedSteps--);
  }

  #setPlaying(isPlaying: boolean): void {
    this.#command.abort();
    this.#command = new AbortController();
    this.isPlaying = isPlaying;
    this.#update();
  }

  /** Goes as far as the history reaches, and has the worker add to it until the target is there. */
  async #moveBy(ticks: number, signal: AbortSignal): Promise<void> {
    const { session } = this;
    const target = session.history.position + ticks;
    while (!signal.aborted) {
      session.seek(target);
      this.onChange();
      if (session.history.position >= target || signal.aborted || !this.#hasMoreTicks) return;
      await session.extend(target - session.history.position);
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
    const keyMs = wait.kind === 'key' && isInPast ? REPLAYED_KEY_MS : 0;
    this.#clock.now = due - (wait.kind === 'sleep' ? wait.ms : keyMs);
  }

  /** After any change: sets the timer for the next tick, if there is to be one, and has the element drawn again. */
  #update(): void {
    const { session } = this;
    clearTimeout(this.#timer);
    if (session.hasEnded) this.isPlaying = false;
    if (this.isPlaying && !this.#isHidden && !session.isIdle && this.#jobs.isEmpty) {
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
    do history.seek(history.position + 1);
    while (session.isInPast && session.due <= time && !waitsForKey());
    if (waitsForKey()) this.#restartCurrentWait();
  }

  async #runUntil(time: number): Promise<void> {
    const { session } = this;
    const { signal } = this.#command;
    const wasCatchingUp = session.isCatchingUp;
    await session.extend(Infinity, time);
    if (wasCatchingUp) this.#restartCurrentWait();
    // After a pause, the new ticks stay in the history without being shown.
    if (!signal.aborted) session.history.seek(session.history.last);
  }
}

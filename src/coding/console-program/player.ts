// Plays a session in real time, and steps it.
import type { KeyEvent } from '../../runtimes/cpp/machine/protocol.js';
import type { Session } from './session.js';

/** A program that sleeps for less is given several ticks at a time. */
const SHORTEST_BEAT_MS = 10;
/** A player that is further behind than this does not hurry to catch up. */
const MOST_LAG_MS = 100;
/** A wait for a key takes no time on the program's clock, but a replay of it should be seen. */
const REPLAYED_KEY_MS = 300;

export class Player {
  isPlaying = false;
  #speed = 1;
  #isHidden = false;
  /** A reading of the program's clock, and the real time at which it was true. */
  #anchor = { program: 0, real: 0 };
  #timer?: ReturnType<typeof setTimeout>;
  /** Settles when the session has done all that it was asked. It is asked one thing at a time. */
  #work: Promise<void> = Promise.resolve();
  #jobs = 0;
  /** Steps add up, so each waits for those that are under way. */
  #steps = 0;
  /** Changes when the user does something else, which ends a long step. */
  #errand = 0;

  constructor(
    readonly session: Session,
    private onChange: () => void,
  ) {}

  get speed(): number {
    return this.#speed;
  }

  set speed(speed: number) {
    this.#setClock(this.#now);
    this.#speed = speed;
    this.#changed();
  }

  /** Nobody can play a game that is out of sight, so it waits. */
  set isHidden(isHidden: boolean) {
    if (isHidden === this.#isHidden) return;
    this.#isHidden = isHidden;
    this.#beginWait();
    this.#changed();
  }

  play(): void {
    if (this.isPlaying) return;
    this.#errand++;
    this.isPlaying = true;
    this.#beginWait();
    this.#changed();
  }

  pause(): void {
    this.#errand++;
    this.isPlaying = false;
    this.#changed();
  }

  press(event: KeyEvent): void {
    const { session } = this;
    const wasIdle = session.isIdle || (session.isInPast && session.tape.tick.wait.kind === 'key');
    session.press(event);
    if (wasIdle) this.#setClock(session.due);
    this.#changed();
  }

  /** What is on the tape is reached at once. Beyond that it stops early if the program ends, or waits for a key. */
  step(ticks: number): Promise<void> {
    const { session } = this;
    if (this.isPlaying) this.pause();
    const errand = this.#errand;
    const go = async () => {
      if (errand !== this.#errand) return;
      const target = session.tape.position + ticks;
      this.#seek(target);
      while (session.tape.position < target && errand === this.#errand && this.#canStep) {
        await session.extend(target - session.tape.position);
        if (errand === this.#errand) this.#seek(target);
      }
    };
    const isAtHand = this.#steps === 0 && session.tape.position + ticks <= session.tape.last;
    if (isAtHand) return go();
    this.#steps++;
    return this.#enqueue(go).finally(() => this.#steps--);
  }

  /** A program that is idle in a loop with a sleep in it still has ticks. */
  get #canStep(): boolean {
    const { isIdle, hasEnded, tape } = this.session;
    return !isIdle || (!hasEnded && tape.tick.wait.kind === 'sleep');
  }

  get #now(): number {
    return this.#anchor.program + (performance.now() - this.#anchor.real) * this.#speed;
  }

  #setClock(program: number): void {
    this.#anchor = { program, real: performance.now() };
  }

  /** Gives the tick on show all its time. */
  #beginWait(): void {
    const { due, tape, isInPast } = this.session;
    const { wait } = tape.tick;
    const replayed = wait.kind === 'key' && isInPast ? REPLAYED_KEY_MS : 0;
    this.#setClock(due - (wait.kind === 'sleep' ? wait.ms : replayed));
  }

  #seek(tick: number): void {
    this.session.seek(tick);
    this.onChange();
  }

  /** With nothing under way, the job begins before this returns. */
  #enqueue(job: () => Promise<void>): Promise<void> {
    const begun = this.#jobs === 0 ? undefined : this.#work;
    this.#jobs++;
    this.#work = (begun ? begun.then(job) : job()).finally(() => {
      this.#jobs--;
      this.#changed();
    });
    return this.#work;
  }

  #changed(): void {
    const { session } = this;
    clearTimeout(this.#timer);
    if (session.hasEnded) this.isPlaying = false;
    if (this.isPlaying && !this.#isHidden && !session.isIdle && this.#jobs === 0) {
      const untilDue = Math.max(SHORTEST_BEAT_MS, (session.due - this.#now) / this.#speed);
      const ms = session.isCatchingUp && !session.isInPast ? 0 : untilDue;
      this.#timer = setTimeout(() => void this.#enqueue(() => this.#beat()), ms);
    }
    this.onChange();
  }

  async #beat(): Promise<void> {
    const { session } = this;
    const { tape } = session;
    if (this.#now - session.due > MOST_LAG_MS * this.#speed) this.#setClock(session.due);
    const now = this.#now;
    if (session.isInPast) {
      const isPassed = () => session.isInPast && session.due <= now && tape.tick.wait.kind !== 'key';
      do tape.seek(tape.position + 1);
      while (isPassed());
      if (tape.tick.wait.kind === 'key') this.#beginWait();
      return;
    }
    const errand = this.#errand;
    const wasCatchingUp = session.isCatchingUp;
    await session.extend(Infinity, now);
    if (wasCatchingUp) this.#beginWait();
    // After a pause the new ticks stay ahead, as the future.
    if (errand === this.#errand) tape.seek(tape.last);
  }
}

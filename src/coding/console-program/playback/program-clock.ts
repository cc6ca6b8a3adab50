/** The time as a running program sees it, in milliseconds. It follows real time, at the speed that the user has chosen. */
export class ProgramClock {
  #speed = 1;
  /** A reading of this clock, and the real time at which it was true. */
  #reading = { program: 0, real: 0 };

  get now(): number {
    return this.#reading.program + (performance.now() - this.#reading.real) * this.#speed;
  }

  set now(program: number) {
    this.#reading = { program, real: performance.now() };
  }

  get speed(): number {
    return this.#speed;
  }

  set speed(speed: number) {
    // The time so far has passed at the old speed.
    this.#reading = { program: this.now, real: performance.now() };
    this.#speed = speed;
  }

  /** Real milliseconds until the clock reads `time`. It is negative once that has passed. */
  realMsUntil(time: number): number {
    return (time - this.now) / this.#speed;
  }
}

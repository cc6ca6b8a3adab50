/** Runs jobs one at a time, in the order in which they were added. */
export class JobQueue {
  #pending = 0;
  #last: Promise<void> = Promise.resolve();

  constructor(private onJobDone: () => void) {}

  get isEmpty(): boolean {
    return this.#pending === 0;
  }

  /** If the queue is empty, the job begins before this returns. */
  add(job: () => Promise<void>): Promise<void> {
    const mustWait = !this.isEmpty;
    this.#pending++;
    this.#last = (mustWait ? this.#last.then(job) : job()).finally(() => {
      this.#pending--;
      this.onJobDone();
    });
    return this.#last;
  }
}

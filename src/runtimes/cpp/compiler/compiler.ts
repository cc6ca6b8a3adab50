// This worker and the machine's hold the packages in licenses/cpp-workers.txt.
import { Download, sharedByAssets } from '../../sandbox/download.js';
import { RunUnavailableError, Unanswered } from '../../sandbox/run-unavailable-error.js';
import { Sandbox } from '../../sandbox/sandbox.js';
import type { WorkerChannel } from '../../sandbox/worker-channel.js';
import type { Built, Order } from './builder.js';
import lengths from './files.json';
import program from './worker.ts?script';

const MOST_SECONDS = 120;

/** The page's one Clang. It stays alive between builds, since it keeps the headers that it has read. */
export class Compiler extends Download {
  #sandbox = new Sandbox();
  #line?: Promise<WorkerChannel<Order, Built>>;
  /** Settles when the builds that have been asked for are over. */
  #turn: Promise<unknown> = Promise.resolve();

  /** Fetches and starts it, if that has not been done. @throws an Excuse. */
  async prepare(): Promise<WorkerChannel<Order, Built>> {
    this.#line ??= this.startFrom(async (files) => {
      const cargo = { program, setup: files['system.tar'], wasm: files['llvm.wasm'] };
      return (await this.#sandbox.start<Order, Built>(cargo)).line;
    });
    return this.#line.catch((error: unknown) => this.#giveUp(error));
  }

  /** One that is aborted rejects at once, and is dropped unless Clang has begun on it. @throws an Excuse. */
  build(order: Order, signal: AbortSignal): Promise<Built> {
    const building = this.#turn.then(async () => {
      const line = await this.prepare();
      if (signal.aborted) throw new RunUnavailableError('runStopped');
      return line.ask(order, MOST_SECONDS * 1000).catch((error: unknown) => this.#giveUp(error));
    });
    this.#turn = building.catch(() => undefined);
    return new Promise((resolve, reject) => {
      signal.addEventListener('abort', () => reject(new RunUnavailableError('runStopped')));
      building.then(resolve, reject);
    });
  }

  protected async freeIfUnwatched(): Promise<void> {
    await this.#turn;
    const line = await this.#line?.catch(() => undefined);
    if (this.isWatched) return;
    line?.stop();
    this.#line = undefined;
    this.forgetFiles();
  }

  /** The next build starts another worker. */
  #giveUp(error: unknown): never {
    this.#line = undefined;
    throw error instanceof Unanswered ? new RunUnavailableError('compilerSlow', { n: MOST_SECONDS }) : error;
  }
}

export const compilerAt = sharedByAssets((assets) => new Compiler({ name: 'Clang', path: 'cpp/', lengths }, assets));

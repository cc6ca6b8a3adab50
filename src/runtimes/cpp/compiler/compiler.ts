// This worker and the machine's hold the packages in licenses/cpp-workers.txt.
import { Download, sharedByAssets } from '../../sandbox/download.js';
import { RunUnavailableError, WorkerTimeoutError } from '../../sandbox/run-unavailable-error.js';
import { Sandbox } from '../../sandbox/sandbox.js';
import type { WorkerChannel } from '../../sandbox/worker-channel.js';
import type { BuildRequest, Built } from './builder.js';
import checksums from './files.json';
import type { BuildReply } from './worker.js';
import program from './worker.ts?script';

const MAX_SECONDS = 120;
/** The largest are precompiled headers, of about 10 MB. All are read as the compiler starts. */
const MAX_KEPT = 12;

/** The page's one Clang. It stays alive between builds, since it keeps the headers that it has read. */
export class Compiler extends Download {
  #sandbox = new Sandbox();
  #channel?: Promise<WorkerChannel<BuildRequest, BuildReply>>;
  /** Settles when the builds that have been asked for are over. */
  #turn: Promise<unknown> = Promise.resolve();

  /** Fetches and starts it, if that has not been done. @throws a RunUnavailableError. */
  async prepare(): Promise<WorkerChannel<BuildRequest, BuildReply>> {
    this.#channel ??= this.startFrom(async (coming) => {
      const init = coming.then((files) => ({ program, setup: files, wasm: files['llvm.wasm'] }));
      return (await this.#sandbox.start<BuildRequest, BuildReply>(init)).channel;
    });
    return this.#channel.catch((error: unknown) => this.#giveUp(error));
  }

  /** One that is aborted rejects at once, and is dropped unless Clang has begun on it. @throws a RunUnavailableError. */
  build(request: BuildRequest, signal: AbortSignal): Promise<Built> {
    const building = this.#turn.then(async () => {
      const channel = await this.prepare();
      if (signal.aborted) throw new RunUnavailableError('runStopped');
      const { built, made } = await channel
        .ask(request, MAX_SECONDS * 1000)
        .catch((error: unknown) => this.#giveUp(error));
      for (const [name, buffer] of Object.entries(made)) this.keep(name, buffer);
      return built;
    });
    this.#turn = building.catch(() => undefined);
    return new Promise((resolve, reject) => {
      signal.addEventListener('abort', () => reject(new RunUnavailableError('runStopped')));
      building.then(resolve, reject);
    });
  }

  protected async freeIfUnwatched(): Promise<void> {
    await this.#turn;
    const channel = await this.#channel?.catch(() => undefined);
    if (this.isWatched) return;
    channel?.stop();
    this.#channel = undefined;
    this.forgetFiles();
  }

  /** The next build starts another worker. */
  #giveUp(error: unknown): never {
    this.#channel = undefined;
    throw error instanceof WorkerTimeoutError ? new RunUnavailableError('compilerSlow', { n: MAX_SECONDS }) : error;
  }
}

export const compilerAt = sharedByAssets(
  (assets) => new Compiler({ name: 'Clang', path: 'cpp/', checksums }, { program, maxKept: MAX_KEPT }, assets),
);

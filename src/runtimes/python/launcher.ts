import { type Launcher, type Runtime, runtimeOn } from '../runtime.js';
import type { Files } from '../sandbox/cache.js';
import { Download, sharedByAssets } from '../sandbox/download.js';
import { Sandbox } from '../sandbox/sandbox.js';
import type { WorkerChannel } from '../sandbox/worker-channel.js';
import checksums from './files.json';
import type { PythonSetup } from './worker.js';
import program from './worker.ts?script';

/** Whoever takes a worker decides what it is for. */
type Channel = WorkerChannel<unknown, unknown>;

/**
 * Python takes seconds to start. So it starts once, and its memory is copied before any pupil's code has run. Every run,
 * on later pages too, gets a new worker made from that copy, and the next one is always made ahead.
 */
class PythonLauncher extends Download implements Launcher {
  #sandbox = new Sandbox();
  #spare?: Promise<Channel>;

  keepReady(signal: AbortSignal, onChange: () => void): void {
    this.watch(signal, onChange);
    this.#prepareSpare();
  }

  async launch(): Promise<Runtime> {
    return runtimeOn(await this.takeWorker());
  }

  /** Fetches and starts it, if that has not been done. @throws a RunUnavailableError. */
  prepare(): Promise<unknown> {
    return this.#prepareSpare();
  }

  /** One in which nothing has run. @throws a RunUnavailableError. */
  async takeWorker<Question, Answer>(): Promise<WorkerChannel<Question, Answer>> {
    const starting = this.#prepareSpare();
    const channel = await starting;
    // Another run was waiting for the same one.
    if (this.#spare !== starting) return this.takeWorker();
    this.#spare = undefined;
    if (this.isWatched) this.#prepareSpare();
    return channel as WorkerChannel<Question, Answer>;
  }

  protected async freeIfUnwatched(): Promise<void> {
    const spare = this.#spare;
    const channel = await spare?.catch(() => undefined);
    if (this.isWatched || this.#spare !== spare) return;
    channel?.stop();
    this.#spare = undefined;
    this.forgetFiles();
  }

  #prepareSpare(): Promise<Channel> {
    if (this.#spare) return this.#spare;
    this.#spare = this.startFrom((files) => this.#start(files));
    this.#spare.catch(() => {
      this.#spare = undefined;
    });
    return this.#spare;
  }

  async #start(coming: Promise<Files>): Promise<Channel> {
    const init = coming.then((files) => {
      const setup: PythonSetup = { files, memory: files.memory };
      return { program, setup, wasm: files['pyodide.asm.wasm'] };
    });
    const { channel, memory } = await this.#sandbox.start(init);
    if (memory) this.keep('memory', memory);
    return channel;
  }
}

export const pythonLauncher = sharedByAssets(
  (assets) => new PythonLauncher({ name: 'Python', path: 'python/', checksums }, { program, maxKept: 1 }, assets),
);

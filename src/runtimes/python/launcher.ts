import type { LabRequest } from '../protocol.js';
import { type Launcher, type Runtime, runtimeOn } from '../runtime.js';
import type { Files } from '../sandbox/cache.js';
import { Download, sharedByAssets } from '../sandbox/download.js';
import { Sandbox } from '../sandbox/sandbox.js';
import checksums from './files.json';
import type { PythonSetup } from './worker.js';
import program from './worker.ts?script';

/**
 * Python takes seconds to start. So it starts once, and its memory is copied before any pupil's code has run. Every run,
 * on later pages too, gets a new worker made from that copy, and the next one is always made ahead.
 */
class PythonLauncher extends Download implements Launcher {
  #sandbox = new Sandbox();
  #spare?: Promise<Runtime>;

  keepReady(signal: AbortSignal, onChange: () => void): void {
    this.watch(signal, onChange);
    this.#prepareSpare();
  }

  async launch(): Promise<Runtime> {
    const starting = this.#prepareSpare();
    const runtime = await starting;
    // Another run was waiting for the same one.
    if (this.#spare !== starting) return this.launch();
    this.#spare = undefined;
    if (this.isWatched) this.#prepareSpare();
    return runtime;
  }

  protected async freeIfUnwatched(): Promise<void> {
    const spare = this.#spare;
    const runtime = await spare?.catch(() => undefined);
    if (this.isWatched || this.#spare !== spare) return;
    runtime?.stop();
    this.#spare = undefined;
    this.forgetFiles();
  }

  #prepareSpare(): Promise<Runtime> {
    if (this.#spare) return this.#spare;
    this.#spare = this.startFrom((files) => this.#start(files));
    this.#spare.catch(() => {
      this.#spare = undefined;
    });
    return this.#spare;
  }

  async #start(coming: Promise<Files>): Promise<Runtime> {
    const init = coming.then((files) => {
      const setup: PythonSetup = { files, memory: files.memory };
      return { program, setup, wasm: files['pyodide.asm.wasm'] };
    });
    const { channel, memory } = await this.#sandbox.start<LabRequest, string>(init);
    if (memory) this.keep('memory', memory);
    return runtimeOn(channel);
  }
}

export const pythonLauncher = sharedByAssets<Launcher>(
  (assets) => new PythonLauncher({ name: 'Python', path: 'python/', checksums }, { program, maxKept: 1 }, assets),
);

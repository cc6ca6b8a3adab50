import { obtain, placesOf, type Files } from '../assets.js';
import { Excuse, type Launcher, type Runtime } from '../runtime.js';
import { Sandbox } from '../sandbox/sandbox.js';
import lengths from './files.json';
import type { Setup } from './worker.js';
import program from './worker.ts?script';

/** The part of the progress bar that fetching fills. Starting takes the rest. */
const FETCHING_SHARE = 0.9;

/**
 * Python takes seconds to start. So it starts once, and its memory is copied before any pupil's code has run. Every run
 * gets a new worker made from that copy, and the next one is always made ahead.
 */
class PythonLauncher implements Launcher {
  loadedShare?: number;
  excuse?: Excuse;
  #files?: Files;
  #memory?: Blob;
  #sandbox = new Sandbox();
  #spare?: Promise<Runtime>;
  #users = new Set<() => void>();

  constructor(private places: string[]) {}

  keepReady(signal: AbortSignal, onChange: () => void): void {
    this.#users.add(onChange);
    this.#prepareSpare();
    signal.addEventListener('abort', () => {
      this.#users.delete(onChange);
      // A lab that is only being moved is back by then.
      setTimeout(() => this.#freeIfUnused());
    });
  }

  async launch(): Promise<Runtime> {
    const starting = this.#prepareSpare();
    const runtime = await starting;
    // Another run was waiting for the same one.
    if (this.#spare !== starting) return this.launch();
    this.#spare = undefined;
    if (this.#users.size > 0) this.#prepareSpare();
    return runtime;
  }

  #prepareSpare(): Promise<Runtime> {
    if (this.#spare) return this.#spare;
    this.excuse = undefined;
    this.#spare = this.#start();
    this.#spare.catch((error: unknown) => {
      this.#spare = undefined;
      this.excuse = error instanceof Excuse ? error : new Excuse('startFailed', { error: String(error) });
      this.#show(undefined);
    });
    return this.#spare;
  }

  async #start(): Promise<Runtime> {
    if (this.places.every((place) => place.startsWith('file:'))) throw new Excuse('pythonFromFile');
    if (!this.#memory) this.#show(0);
    this.#files ??= await obtain(this.places, lengths, (share) => {
      if (!this.excuse) this.#show(share * FETCHING_SHARE);
    });
    if (!this.#memory) this.#show(FETCHING_SHARE);

    const setup: Setup = { files: this.#files, memory: this.#memory };
    const { line, memory } = await this.#sandbox.start({ program, setup, wasm: this.#files['pyodide.asm.wasm'] });
    if (memory) this.#memory = new Blob([memory]);
    this.#show(undefined);
    return line;
  }

  #show(share: number | undefined): void {
    this.loadedShare = share;
    for (const onChange of this.#users) onChange();
  }

  async #freeIfUnused(): Promise<void> {
    const spare = this.#spare;
    const runtime = await spare?.catch(() => undefined);
    if (this.#users.size > 0 || this.#spare !== spare) return;
    runtime?.stop();
    this.#spare = undefined;
    this.#files = undefined;
    this.#memory = undefined;
  }
}

const launchers = new Map<string, PythonLauncher>();

/** A page's labs share one. */
export function pythonLauncher(assets?: string): Launcher {
  const key = assets ?? '';
  const launcher = launchers.get(key) ?? new PythonLauncher(placesOf('python/', assets));
  launchers.set(key, launcher);
  return launcher;
}

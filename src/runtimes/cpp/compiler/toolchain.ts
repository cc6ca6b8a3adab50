import { ConsoleStdout, Directory, File, OpenFile, WASI } from '@bjorn3/browser_wasi_shim';
import { parseTar } from 'nanotar';
import { pathKey } from '../../source/files.js';
import { Disk, fileOf } from '../disk.js';
import { MAX_MEMORY } from '../wasm/layout.js';

export interface Outcome {
  /** Absent if the tool failed. */
  output?: Uint8Array;
  log: string;
}

/** Clang and its linker, with a disk in memory. */
export class Toolchain {
  /** As on Windows, a name may be spelt in any case. */
  #root = new Disk(pathKey, (bytes) => this.#noteGrowth(bytes));
  #written = 0;

  /** `system` is a tar of the standard headers and libraries. */
  constructor(
    private llvm: WebAssembly.Module,
    system: ArrayBuffer,
  ) {
    for (const { name, type, data } of parseTar(system)) if (type === 'file') this.write(`usr/${name}`, data ?? '');
  }

  write(path: string, content: string | Uint8Array): void {
    const folders = pathKey(path).split('/');
    const name = folders.pop() ?? '';
    let { contents } = this.#root.dir;
    for (const folder of folders) {
      const known = contents.get(folder);
      const inner = known instanceof Directory ? known : new Directory([]);
      contents.set(folder, inner);
      contents = inner.contents;
    }
    contents.set(name, fileOf(content));
  }

  /** Empty if there is no such file. */
  read(path: string): Uint8Array {
    const { inode_obj: file } = this.#root.path_lookup(path, 0);
    return file instanceof File ? file.data : new Uint8Array();
  }

  /** Removes a file or a folder from the root. */
  remove(name: string): void {
    this.#root.dir.contents.delete(name);
  }

  /** Runs a tool in a fresh copy of LLVM, which cannot be used twice. */
  async run(tool: 'clang' | 'wasm-ld', args: string[]): Promise<Outcome> {
    this.#written = 0;
    let log = '';
    const decoder = new TextDecoder();
    const printer = new ConsoleStdout((bytes) => {
      log += decoder.decode(bytes, { stream: true });
    });
    // In a file, since the shim counts an argument's length in characters and not in bytes.
    this.write('arguments', [...args, '-o', '/output'].map((arg) => JSON.stringify(arg)).join(' '));
    const files = [new OpenFile(new File([])), printer, printer, this.#root];
    const wasi = new WASI(['llvm', tool, '@/arguments'], [], files, { debug: false });
    const instance = await WebAssembly.instantiate(this.llvm, { wasi_snapshot_preview1: wasi.wasiImport });
    try {
      const status = wasi.start(instance as Parameters<WASI['start']>[0]);
      return { output: status === 0 ? this.read('output') : undefined, log };
    } catch (error) {
      return { log: `${log}\nerror: ${tool} itself failed: ${String(error)}` };
    } finally {
      this.remove('output');
    }
  }

  /** An object file spells out every zero of a global array, and copying hundreds of megabytes would take seconds. */
  #noteGrowth(bytes: number): void {
    this.#written += bytes;
    if (this.#written > MAX_MEMORY) throw new Error('the output is too large');
  }
}

// A program's files, on Pyodide's disk in memory.
import { MAX_WRITTEN } from '../../console/protocol.js';
import { folderOf, MAX_BYTES } from '../../source/files.js';

export const HOME = '/program/';
const NO_SPACE = 51;

/** What is used of Emscripten's file system, which Pyodide gives no types for. */
interface FileSystem {
  write(
    stream: { position?: number },
    buffer: unknown,
    offset: number,
    length: number,
    position?: number,
    ...rest: unknown[]
  ): number;
  truncate(path: string, length: number): void;
  ftruncate(descriptor: number, length: number): void;
  writeFile(path: string, content: string | Uint8Array): void;
  analyzePath(path: string): { exists: boolean };
  readdir(path: string): string[];
  lstat(path: string): { mode: number };
  isDir(mode: number): boolean;
  chdir(path: string): void;
  mkdirTree(path: string): void;
  rmdir(path: string): void;
  unlink(path: string): void;
  ErrnoError: new (errno: number) => Error;
}

export class ProgramDisk {
  /** Whether the program has written more than it may. */
  isFull = false;
  #written = 0;

  /** The disk lies outside Python's own memory, and so needs a cap of its own. */
  constructor(private fs: FileSystem) {
    const { write, truncate, ftruncate } = fs;
    fs.write = (stream, buffer, offset, length, position, ...rest) => {
      this.#spend(length, (position ?? stream.position ?? 0) + length);
      return write(stream, buffer, offset, length, position, ...rest);
    };
    fs.truncate = (path, length) => truncate(path, this.#spend(length, length));
    fs.ftruncate = (descriptor, length) => ftruncate(descriptor, this.#spend(length, length));
  }

  /** Takes the place of whatever an earlier run has left. */
  fill(files: [path: string, content: string | Uint8Array][]): void {
    const { fs } = this;
    fs.chdir('/');
    if (fs.analyzePath(HOME).exists) this.#empty(HOME);
    this.#written = -Infinity;
    for (const [path, content] of files) {
      fs.mkdirTree(folderOf(path));
      fs.writeFile(path, content);
    }
    this.#written = 0;
    this.isFull = false;
  }

  #spend(bytes: number, fileSize: number): number {
    this.#written += bytes;
    this.isFull ||= this.#written > MAX_WRITTEN || fileSize > MAX_WRITTEN + MAX_BYTES;
    if (this.isFull && this.#written >= 0) throw new this.fs.ErrnoError(NO_SPACE);
    return bytes;
  }

  #empty(folder: string): void {
    const { fs } = this;
    for (const name of fs.readdir(folder).filter((each) => each !== '.' && each !== '..')) {
      const isFolder = fs.isDir(fs.lstat(folder + name).mode);
      if (isFolder) this.#empty(`${folder}${name}/`);
      if (isFolder) fs.rmdir(folder + name);
      else fs.unlink(folder + name);
    }
  }
}

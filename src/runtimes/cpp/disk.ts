import { File, OpenFile, PreopenDirectory } from '@bjorn3/browser_wasi_shim';

/** The shim copies a whole file at every write past its end, and Clang writes a few bytes at a time. */
class GrowingFile extends OpenFile {
  constructor(
    { file, file_pos }: OpenFile,
    private onGrowth?: (bytes: number) => void,
  ) {
    super(file);
    this.file_pos = file_pos;
  }

  override fd_filestat_set_size(size: bigint) {
    this.onGrowth?.(Math.max(0, Number(size - this.file.size)));
    return super.fd_filestat_set_size(size);
  }

  override fd_write(bytes: Uint8Array) {
    const { data } = this.file;
    const end = Number(this.file_pos) + bytes.length;
    if (end > data.length) {
      this.onGrowth?.(end - data.length);
      const room = new Uint8Array(end <= data.buffer.byteLength ? data.buffer : new ArrayBuffer(2 * end));
      if (room.buffer !== data.buffer) room.set(data);
      this.file.data = room.subarray(0, end);
    }
    return super.fd_write(bytes);
  }
}

type Args<Name extends 'path_open' | 'path_link'> = Parameters<PreopenDirectory[Name]>;

/** Files in memory. `keyOf` gives one spelling for all the paths that mean the same file. */
export class Disk extends PreopenDirectory {
  constructor(
    private keyOf: (path: string) => string,
    private onGrowth?: (bytes: number) => void,
  ) {
    super('/', new Map());
  }

  override path_open(...[flags, path, ...rest]: Args<'path_open'>) {
    const { ret, fd_obj } = super.path_open(flags, this.keyOf(path), ...rest);
    return { ret, fd_obj: fd_obj instanceof OpenFile ? new GrowingFile(fd_obj, this.onGrowth) : fd_obj };
  }

  override path_filestat_get(flags: number, path: string): ReturnType<PreopenDirectory['path_filestat_get']> {
    return super.path_filestat_get(flags, this.keyOf(path));
  }

  override path_unlink(path: string) {
    return super.path_unlink(this.keyOf(path));
  }

  override path_unlink_file(path: string) {
    return super.path_unlink_file(this.keyOf(path));
  }

  override path_link(...[path, ...rest]: Args<'path_link'>) {
    return super.path_link(this.keyOf(path), ...rest);
  }
}

export const fileOf = (content: string | Uint8Array): File =>
  new File(typeof content === 'string' ? new TextEncoder().encode(content) : content);

import { Crash } from '../../console/crash.js';

/** A program's memory, for the calls that are given pointers into it. */
export class Memory {
  /** Set once the program has been instantiated. */
  source = new WebAssembly.Memory({ initial: 0 });
  /** Told of every write before it is made, so that it can be checked and logged. */
  beforeWrite?: (address: number, length: number) => void;
  #view = new DataView(this.source.buffer);

  /** The buffer is another one each time that the memory has grown. */
  get view(): DataView {
    if (this.#view.buffer !== this.source.buffer) this.#view = new DataView(this.source.buffer);
    return this.#view;
  }

  bytes(address: number, length: number): Uint8Array {
    const { buffer } = this.source;
    if (address < 0 || length < 0 || address + length > buffer.byteLength) throw new Crash({ kind: 'wild' });
    return new Uint8Array(buffer, address, length);
  }

  /** The same, for a caller who will change them. */
  writable(address: number, length: number): Uint8Array {
    const bytes = this.bytes(address, length);
    this.beforeWrite?.(address, length);
    return bytes;
  }

  /** The bytes before the first zero. */
  string(address: number): Uint8Array {
    return this.bytes(address, new Uint8Array(this.source.buffer).indexOf(0, address) - address);
  }

  /** For what a compiler or a library has written. */
  text(address: number): string {
    return new TextDecoder().decode(this.string(address));
  }

  int(address: number): number {
    return this.view.getInt32(address, true);
  }

  shorts(address: number, count: number): number[] {
    return Array.from({ length: count }, (_, place) => this.view.getInt16(address + 2 * place, true));
  }

  /** A null pointer means that the caller does not want the value. */
  setInts(address: number, ...values: number[]): void {
    if (!address) return;
    this.beforeWrite?.(address, 4 * values.length);
    values.forEach((value, place) => this.view.setInt32(address + 4 * place, value, true));
  }

  setShorts(address: number, ...values: number[]): void {
    this.beforeWrite?.(address, 2 * values.length);
    values.forEach((value, place) => this.view.setInt16(address + 2 * place, value, true));
  }

  setLong(address: number, value: bigint): void {
    this.beforeWrite?.(address, 8);
    this.view.setBigInt64(address, value, true);
  }
}

// The numbers and sections that WebAssembly and DWARF are written in.

/** Reads on from a place. */
export class Cursor {
  constructor(
    readonly bytes: Uint8Array,
    public at = 0,
  ) {}

  get isAtEnd(): boolean {
    return this.at >= this.bytes.length;
  }

  byte(): number {
    const byte = this.bytes[this.at++];
    if (byte === undefined) throw new RangeError('The module ends too soon.');
    return byte;
  }

  /** Little-endian. */
  fixed(size: number): number {
    let value = 0;
    for (let place = 0; place < size; place++) value += this.byte() * 256 ** place;
    return value;
  }

  /** LEB128: seven bits to a byte, and the eighth says that more follow. */
  unsigned(): number {
    let value = 0;
    for (let weight = 1; ; weight *= 128) {
      const byte = this.byte();
      value += (byte & 127) * weight;
      if (byte < 128) return value;
    }
  }

  signed(): number {
    const start = this.at;
    const value = this.unsigned();
    const span = 128 ** (this.at - start);
    return value < span / 2 ? value : value - span;
  }

  take(length: number): Uint8Array {
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  /** Its length comes first. */
  block(): Uint8Array {
    return this.take(this.unsigned());
  }

  /** A zero ends it. */
  text(): string {
    const bytes = this.take(this.bytes.indexOf(0, this.at) + 1 - this.at);
    return textOf(bytes.subarray(0, -1));
  }
}

const decoder = new TextDecoder();
export const textOf = (bytes: Uint8Array): string => decoder.decode(bytes);

/** A number that is not negative, in a form that reads the same as signed LEB128 and as unsigned. */
export const leb = (value: number): number[] =>
  value < 64 ? [value] : [(value % 128) + 128, ...leb(Math.floor(value / 128))];

export function joined(pieces: ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

export const SECTION = { custom: 0, types: 1, imports: 2, functions: 3, exports: 7, code: 10 };
const HEADER_BYTES = 8;

export interface Section {
  id: number;
  /** Only a custom section has one. */
  name?: string;
  content: Uint8Array;
}

export function sectionsOf(module: Uint8Array): Section[] {
  const sections: Section[] = [];
  for (const cursor = new Cursor(module, HEADER_BYTES); !cursor.isAtEnd;) {
    const id = cursor.byte();
    const inside = new Cursor(cursor.block());
    const name = id === SECTION.custom ? textOf(inside.block()) : undefined;
    sections.push({ id, name, content: inside.bytes.subarray(inside.at) });
  }
  return sections;
}

/** The module with other sections. Custom ones are left out: nothing that runs needs them. */
export function withSections(module: Uint8Array, sections: Section[]): Uint8Array<ArrayBuffer> {
  const needed = sections.filter(({ id }) => id !== SECTION.custom);
  const pieces = needed.flatMap(({ id, content }) => [[id, ...leb(content.length)], content]);
  return joined([module.subarray(0, HEADER_BYTES), ...pieces]);
}

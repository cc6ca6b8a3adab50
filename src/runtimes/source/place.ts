/** A place in a program. Lines count from 1. */
export interface SourceLocation {
  file: string;
  line: number;
}

export const LINE_BITS = 20;

/** A place as one number. `file` is an index into a list of the program's files. */
export const packPlace = (file: number, line: number): number => (file << LINE_BITS) | line;
export const unpackPlace = (place: number): [file: number, line: number] => [
  place >>> LINE_BITS,
  place % 2 ** LINE_BITS,
];

export function locationOf(place: number, files: readonly string[]): SourceLocation | undefined {
  const [file, line] = unpackPlace(place);
  const name = files[file];
  return name && line > 0 ? { file: name, line } : undefined;
}

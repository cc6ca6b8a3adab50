/** A sentence or a formula in pieces: words, values, and the two pointers, which get their names when it is shown. */
export type Phrase = readonly unknown[];

export type Pointer = 'pk' | 'kk';
/** `stored` is the count's or the flag's. */
export type Names = Readonly<Record<Pointer, string> & { stored?: string }>;

export const PK = Symbol('pk');
export const KK = Symbol('kk');
export const COUNT = Symbol('count');
export const FLAG = Symbol('flag');

export function pointerIn(piece: unknown): Pointer | undefined {
  if (piece === PK) return 'pk';
  return piece === KK ? 'kk' : undefined;
}

/** A phrase written out in the code, such as phrase`${PK} = ${slot}`. */
export function phrase(texts: TemplateStringsArray, ...values: unknown[]): Phrase {
  const pieces: unknown[] = [];
  texts.forEach((text, place) => pieces.push(text, values[place] ?? ''));
  return pieces;
}

const hasCoordinates = (value: unknown): value is { x: unknown; y: unknown } =>
  typeof value === 'object' && value !== null && 'x' in value && 'y' in value;

/** A value as we print it: a cell in brackets, and a negative number with a true minus sign. */
export function textOf(value: unknown): string {
  if (hasCoordinates(value)) return `(${value.x},${value.y})`;
  return String(value ?? '').replace(/^-(?=\d+$)/, '−');
}

/** One piece as it is shown. */
export function pieceText(piece: unknown, names: Names): string {
  const pointer = pointerIn(piece);
  if (pointer) return names[pointer];
  if (piece === COUNT) return names.stored ?? 'count';
  return piece === FLAG ? (names.stored ?? 'flag') : textOf(piece);
}

export const spell = (pieces: Phrase, names: Names): string => pieces.map((piece) => pieceText(piece, names)).join('');

/** Whole sentences, one after another. A Chinese full stop brings its own space. */
export function paragraph(sentences: readonly Phrase[]): Phrase {
  const pieces: unknown[] = [];
  for (const sentence of sentences.filter(({ length }) => length > 0)) {
    const needsSpace = pieces.length > 0 && !/[。！？]$/.test(textOf(pieces.at(-1)));
    if (needsSpace) pieces.push(' ');
    pieces.push(...sentence);
  }
  return pieces;
}

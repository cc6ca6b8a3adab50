/** A sentence or a formula in pieces: words, values, and the two pointers, which get their names when it is shown. */
export type Phrase = readonly unknown[];

export type Pointer = 'pk' | 'kk';
export type Names = Readonly<Record<Pointer, string>>;

export const PK = Symbol('pk');
export const KK = Symbol('kk');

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

export function spell(pieces: Phrase, names: Names): string {
  const spelled = pieces.map((piece) => {
    const pointer = pointerIn(piece);
    return pointer ? names[pointer] : textOf(piece);
  });
  return spelled.join('');
}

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

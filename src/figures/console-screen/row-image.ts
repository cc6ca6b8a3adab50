import { isInFont, shadesOf } from './glyphs.js';
import { pixelOf } from './palette.js';

/** The pixels of a glyph that share a shade, each as a distance from the cell's top left corner. */
interface Layer {
  shade: number;
  offsets: number[];
}

/** One row of cells as pixels. Writing these is many times as fast as asking a canvas to draw each cell. */
export class RowImage {
  readonly image: ImageData;
  readonly #pixels: Int32Array;
  readonly #width: number;
  /** The glyphs met so far, by code point; a double-width one is under its negative. Null if the font lacks it. */
  readonly #glyphs = new Map<number, Layer[] | null>();

  constructor(
    cols: number,
    private readonly cellWidth: number,
    private readonly cellHeight: number,
  ) {
    this.#width = cols * cellWidth;
    this.image = new ImageData(this.#width, cellHeight);
    this.#pixels = new Int32Array(this.image.data.buffer);
  }

  /** Gives the cells from `start` up to `end` their backgrounds. */
  wipe(row: Uint32Array, start: number, end: number): void {
    const { cellWidth, cellHeight } = this;
    const pixels = this.#pixels;
    for (let col = start; col < end; col++) {
      const background = pixelOf((row[col] ?? 0) & 0xff, 0);
      for (let x = col * cellWidth; x < (col + 1) * cellWidth; x++) pixels[x] = background;
    }
    // The other lines are the same as the top one, and copying memory is quick.
    for (let y = 1; y < cellHeight; y++) {
      pixels.copyWithin(y * this.#width + start * cellWidth, start * cellWidth, end * cellWidth);
    }
  }

  /** Inks a character into a wiped cell. Returns false if the font lacks it. */
  stamp(col: number, code: number, attr: number, isWide: boolean): boolean {
    const layers = this.#layersOf(code, isWide);
    if (!layers) return false;
    const pixels = this.#pixels;
    const corner = col * this.cellWidth;
    for (const { shade, offsets } of layers) {
      const pixel = pixelOf(attr, shade);
      for (const offset of offsets) pixels[corner + offset] = pixel;
    }
    return true;
  }

  #layersOf(code: number, isWide: boolean): Layer[] | null {
    const key = isWide ? -code : code;
    const known = this.#glyphs.get(key);
    if (known !== undefined) return known;
    const char = String.fromCodePoint(code);
    const layers = isInFont(char) ? this.#splitIntoLayers(char, isWide ? 2 * this.cellWidth : this.cellWidth) : null;
    this.#glyphs.set(key, layers);
    return layers;
  }

  /** Most of a glyph is background, so only its inked pixels are kept. */
  #splitIntoLayers(char: string, width: number): Layer[] {
    const layers = new Map<number, Layer>();
    shadesOf(char, width, this.cellHeight).forEach((shade, place) => {
      if (shade === 0) return;
      const layer = layers.get(shade) ?? { shade, offsets: [] };
      layer.offsets.push(Math.floor(place / width) * this.#width + (place % width));
      layers.set(shade, layer);
    });
    return [...layers.values()];
  }
}

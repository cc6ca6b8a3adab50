import { RIGHT_HALF, SPACE, type TextScreen } from '../../structures/text-screen.js';
import { FULL_INK, maskOf } from './glyphs.js';

/** Above this many changed runs, one upload of the whole picture is quicker than one upload each. */
const FEW_RUNS = 24;
const LONG_RUN = 64;

/** The PC palette: bit 0 is blue, 1 green, 2 red and 3 bright. Colour 6 is brown, as on the real monitors. */
const channelOf = (colour: number, bit: number) =>
  colour === 6 && bit === 1 ? 0x55 : ((colour >> bit) & 1) * 0xaa + (colour >> 3) * 0x55;

/** Each attribute's blends from background to foreground, as 0xAABBGGRR. */
const BLENDS = Array.from({ length: 256 }, (_, attr) =>
  Int32Array.from({ length: FULL_INK + 1 }, (_, shade) => {
    const ink = shade / FULL_INK;
    const mix = (bit: number) => channelOf(attr & 15, bit) * ink + channelOf(attr >> 4, bit) * (1 - ink);
    return (0xff << 24) | (mix(0) << 16) | (mix(1) << 8) | mix(2);
  }),
);

/** Paints a text screen on a canvas, in whole device pixels so that there are no seams, and only where it changed. */
export class Painter {
  #context: CanvasRenderingContext2D;
  #image: ImageData;
  #pixels: Int32Array;
  #shown: Uint32Array;
  #inks: Int32Array[] = [];

  constructor(
    canvas: HTMLCanvasElement,
    { cols, rows }: TextScreen,
    private cellWidth: number,
    private cellHeight: number,
    private lang: string,
  ) {
    canvas.width = cols * cellWidth;
    canvas.height = rows * cellHeight;
    this.#context = canvas.getContext('2d', { alpha: false })!;
    this.#image = new ImageData(canvas.width, canvas.height);
    this.#pixels = new Int32Array(this.#image.data.buffer);
    this.#shown = new Uint32Array(cols * rows).fill(~0);
  }

  paint({ cells, cols }: TextScreen): void {
    const { cellWidth, cellHeight } = this;
    const shown = this.#shown;
    const changed: [x: number, y: number, width: number][] = [];
    for (let start = 0, end; start < cells.length; start = end) {
      end = start + 1;
      if (cells[start] === shown[start]) continue;
      // A run of changed cells on one background is wiped at once. It never splits a wide character.
      if (cells[start]! >> 8 === RIGHT_HALF) start--;
      const background = cells[start]! & 0xf0;
      const rowEnd = start - (start % cols) + cols;
      while (
        end < rowEnd &&
        (cells[end]! >> 8 === RIGHT_HALF || (cells[end] !== shown[end] && (cells[end]! & 0xf0) === background))
      )
        end++;

      const x = (start % cols) * cellWidth;
      const y = Math.floor(start / cols) * cellHeight;
      const width = (end - start) * cellWidth;
      this.#wipe(x, y, width, BLENDS[background]![0]!);
      for (let index = start, corner = y * this.#image.width + x; index < end; index++, corner += cellWidth) {
        if (cells[index]! >> 8 > SPACE)
          this.#stamp(cells[index]!, corner, index + 1 < end && cells[index + 1]! >> 8 === RIGHT_HALF);
      }
      if (changed.length <= FEW_RUNS) changed.push([x, y, width]);
    }
    if (changed.length === 0) return;
    shown.set(cells);
    if (changed.length > FEW_RUNS) this.#context.putImageData(this.#image, 0, 0);
    else for (const [x, y, width] of changed) this.#context.putImageData(this.#image, 0, 0, x, y, width, cellHeight);
  }

  #wipe(left: number, top: number, width: number, colour: number): void {
    const pixels = this.#pixels;
    const stride = this.#image.width;
    const first = top * stride + left;
    for (let row = 0, start = first; row < this.cellHeight; row++, start += stride) {
      // A call costs more than a short loop, and copying memory less than filling it.
      if (row > 0 && width > LONG_RUN) pixels.copyWithin(start, first, first + width);
      else for (let pixel = start; pixel < start + width; pixel++) pixels[pixel] = colour;
    }
  }

  /** Most of a glyph is background, so only its inked pixels are kept: offset << 5 | shade. */
  #inkOf(code: number, isWide: boolean): Int32Array {
    const width = this.cellWidth * (isWide ? 2 : 1);
    const mask = maskOf(String.fromCodePoint(code), width, this.cellHeight, this.lang);
    const ink = Int32Array.from(
      mask,
      (shade, pixel) => shade && ((Math.floor(pixel / width) * this.#image.width + (pixel % width)) << 5) | shade,
    );
    return ink.filter(Boolean);
  }

  #stamp(cell: number, corner: number, isWide: boolean): void {
    const pixels = this.#pixels;
    const ink = (this.#inks[(cell >> 8) * 2 + Number(isWide)] ??= this.#inkOf(cell >> 8, isWide));
    const blends = BLENDS[cell & 0xff]!;
    for (let left = ink.length; left--;) {
      const dot = ink[left]!;
      pixels[corner + (dot >> 5)] = blends[dot & 31]!;
    }
  }
}

import { RIGHT_HALF, type TextScreen } from '../../structures/text-screen.js';
import { FULL_INK, maskOf } from './glyphs.js';

/** Above this many changed cells, one upload of the whole picture is quicker than one upload each. */
const FEW_CELLS = 24;
const SHADES = FULL_INK + 1;

/** The PC palette: bit 0 is blue, 1 green, 2 red and 3 bright. Colour 6 is brown, as on the real monitors. */
const channelOf = (colour: number, bit: number) =>
  colour === 6 && bit === 1 ? 0x55 : ((colour >> bit) & 1) * 0xaa + (colour >> 3) * 0x55;

/** Each attribute's blends from background to foreground, as 0xAABBGGRR. */
const BLENDS = Uint32Array.from({ length: 256 * SHADES }, (_, index) => {
  const attr = Math.floor(index / SHADES);
  const ink = (index % SHADES) / FULL_INK;
  const mix = (bit: number) => channelOf(attr & 15, bit) * ink + channelOf(attr >> 4, bit) * (1 - ink);
  return (0xff << 24) | (mix(0) << 16) | (mix(1) << 8) | mix(2);
});

/** Paints a text screen on a canvas, in whole device pixels so that there are no seams, and only where it changed. */
export class Painter {
  #context: CanvasRenderingContext2D;
  #image: ImageData;
  #pixels: Uint32Array;
  #shown: Uint32Array;
  #masks = new Map<number, Uint8Array>();

  constructor(
    canvas: HTMLCanvasElement,
    { cols, rows }: TextScreen,
    private cellWidth: number,
    private cellHeight: number,
    private lang: string,
  ) {
    canvas.width = cols * cellWidth;
    canvas.height = rows * cellHeight;
    this.#context = canvas.getContext('2d')!;
    this.#image = new ImageData(canvas.width, canvas.height);
    this.#pixels = new Uint32Array(this.#image.data.buffer);
    this.#shown = new Uint32Array(cols * rows).fill(~0);
  }

  paint({ cells, cols }: TextScreen): void {
    const { cellWidth, cellHeight } = this;
    const shown = this.#shown;
    const changed: [x: number, y: number, width: number][] = [];
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index]!;
      const isWide = index + 1 < cells.length && cells[index + 1]! >> 8 === RIGHT_HALF;
      if (cell !== shown[index] || (isWide && cells[index + 1] !== shown[index + 1])) {
        const x = (index % cols) * cellWidth;
        const y = Math.floor(index / cols) * cellHeight;
        const width = isWide ? cellWidth * 2 : cellWidth;
        this.#stamp(cell, x, y, width);
        if (changed.length <= FEW_CELLS) changed.push([x, y, width]);
      }
      if (isWide) index++;
    }
    if (changed.length === 0) return;
    shown.set(cells);
    if (changed.length > FEW_CELLS) this.#context.putImageData(this.#image, 0, 0);
    else for (const [x, y, width] of changed) this.#context.putImageData(this.#image, 0, 0, x, y, width, cellHeight);
  }

  #stamp(cell: number, left: number, top: number, width: number): void {
    const { cellHeight } = this;
    const pixels = this.#pixels;
    const stride = this.#image.width;
    const code = cell >> 8;
    const key = width > this.cellWidth ? -code : code;
    let mask = this.#masks.get(key);
    if (!mask) this.#masks.set(key, (mask = maskOf(String.fromCodePoint(code), width, cellHeight, this.lang)));

    const blends = (cell & 0xff) * SHADES;
    for (let y = 0, from = 0; y < cellHeight; y++) {
      let to = (top + y) * stride + left;
      for (const end = to + width; to < end; ) pixels[to++] = BLENDS[blends + mask[from++]!]!;
    }
  }
}

/** As 0xAABBGGRR: an empty cell, food and snake, in the order of the map's numbers; then one for emphasis. */
const COLOURS = [0x30888888, 0xff6c33d6, 0xff559e2f, 0xffd11f8a];

/** A whole array at a glance, one pixel to an element. */
export function paintOverview(
  canvas: HTMLCanvasElement | null,
  cols: number,
  rows: number,
  colourOf: (index: number) => number,
): void {
  if (!canvas) return;
  if (canvas.width !== cols || canvas.height !== rows) Object.assign(canvas, { width: cols, height: rows });
  const image = new ImageData(cols, rows);
  const pixels = new Uint32Array(image.data.buffer);
  for (let index = 0; index < pixels.length; index++) pixels[index] = COLOURS[colourOf(index)]!;
  canvas.getContext('2d')!.putImageData(image, 0, 0);
}

import { Directive, directive, type ElementPart } from 'lit/directive.js';
import { present } from '../structures/checked.js';

/** As 0xAABBGGRR: an empty cell, food and snake, in the order of the map's numbers. */
const COLOURS = [0x30888888, 0xff6c33d6, 0xff559e2f];

class Overview extends Directive {
  render(_cols: number, _contents: ArrayLike<number>): void {}

  override update({ element }: ElementPart, [cols, contents]: Parameters<this['render']>): void {
    const canvas = element as HTMLCanvasElement;
    const image = new ImageData(cols, contents.length / cols);
    if (canvas.width !== image.width) canvas.width = image.width;
    if (canvas.height !== image.height) canvas.height = image.height;

    const pixels = new Uint32Array(image.data.buffer);
    for (let index = 0; index < pixels.length; index++) pixels[index] = COLOURS[contents[index] ?? 0] ?? 0;
    present(canvas.getContext('2d')).putImageData(image, 0, 0);
  }
}

/** Paints a whole array on a canvas, one pixel to an element: `<canvas ${overview(cols, contents)}>`. */
export const overview = directive(Overview);

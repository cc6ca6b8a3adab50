import type { ScreenView } from '../../ui/views/screen.js';
import { Painter } from './painter.js';

/** Browsers refuse very large canvases. */
const MAX_PIXELS_A_SIDE = 4096;

interface AvailableSize {
  width: number;
  height: number;
}

/** The size of a cell in whole device pixels, so that there are no seams between cells. */
function cellSizeIn(room: AvailableSize, { screen, aspect }: ScreenView): AvailableSize {
  const fit = (length: number, cells: number) =>
    Math.max(1, Math.floor(Math.min(MAX_PIXELS_A_SIDE, length * devicePixelRatio + 0.1) / cells));
  const widest = fit(room.width, screen.cols);
  const tallest = fit(room.height, screen.rows);
  const shape = aspect ?? room.height / screen.rows / (room.width / screen.cols);

  const height = Math.min(tallest, Math.max(1, Math.round(widest * shape)));
  // A cell may be a pixel wider than its true shape: on a small screen every pixel helps.
  const width = Math.min(widest, Math.floor(height / shape) + 1);
  return { width, height };
}

/** The canvas of a console, kept as large as its room allows. */
export class ScreenCanvas {
  #painter?: Painter;
  /** All that the painter was made for. */
  #painterKey = '';
  #canvas?: HTMLCanvasElement;

  paint(canvas: HTMLCanvasElement, view: ScreenView, room: AvailableSize, language: string): void {
    if (room.width === 0) return;
    const { screen } = view;
    const cell = cellSizeIn(room, view);
    const key = [screen.cols, screen.rows, cell.width, cell.height, devicePixelRatio, language].join();
    if (!this.#painter || key !== this.#painterKey || canvas !== this.#canvas) {
      this.#canvas = canvas;
      this.#painterKey = key;
      this.#painter = new Painter(canvas, screen, cell.width, cell.height, language);
      canvas.style.width = `${canvas.width / devicePixelRatio}px`;
      canvas.style.height = `${canvas.height / devicePixelRatio}px`;
    }
    this.#painter.paint(screen);
  }
}
